import type { SceneNode } from '../../core/node.js';
import { markStatus } from '../../nodes/status.js';
import { pageColor } from '../../nodes/tokens.js';
import { type Nesting, nestingOfContainer } from '../binding/nesting.js';
import { pageTree } from '../binding/binding-map.js';
import { composedChildren } from '../binding/composed-tree.js';
import { NodeBinding } from '../binding/node-binding.js';
import { adoptStyles } from '../styles.js';
import { removeClonedInstances } from './template-instance.js';

/** Binds an element that is a group in a scene, and elsewhere a plain part of the page. */
export abstract class ContainerBinding<N extends SceneNode> extends NodeBinding<N> {
  protected readonly shadow =
    this.element.shadowRoot ?? this.element.attachShadow({ mode: 'open' });
  /** The CSS of the shadow root. */
  protected abstract readonly styles: readonly string[];

  override get nesting(): Nesting {
    return nestingOfContainer(this.element, pageTree);
  }

  /** Brings the element's content up to date. */
  abstract refresh(): void;

  /** Called by the node after any change. */
  nodeChanged(): void {
    if (!this.connected) return;
    this.refresh();
    showNotice(this.shadow, this.node);
  }

  protected override syncObject(): void {
    super.syncObject();
    removeClonedInstances(this.element);
    const inScene = this.parent ? ':host { display: contents !important }' : '';
    if (this.connected) adoptStyles(this.shadow, `${NOTICE_STYLES} ${inScene}`, ...this.styles);
  }

  protected override inside(): Element[] {
    return composedChildren(this.element);
  }
}

/** Extends a kind of node so that it calls `nodeChanged` on its binding after every change. */
export function notifyingBinding<K extends new (...args: never[]) => SceneNode>(kind: K): K {
  const notify = ({ host }: SceneNode) => host instanceof ContainerBinding && host.nodeChanged();
  return class extends (kind as unknown as typeof SceneNode) {
    override propertyChanged(name: string): void {
      super.propertyChanged(name);
      if (this.live) notify(this);
    }

    override invalidate(): void {
      super.invalidate();
      if (this.live) notify(this);
    }

    override afterStart(): void {
      super.afterStart();
      notify(this);
    }
  } as unknown as K;
}

const NOTICE_STYLES = `
mark {
  display: inline-block; padding: 0.2em 0.5em; border: 1px dashed; border-radius: 5px; background: none;
  font: 600 0.8rem system-ui; color: ${pageColor('quality')};
}`;

const notices = new WeakMap<ShadowRoot, HTMLElement>();

/**
 * Shows a node's bad quality as text. Outside a scene there is no canvas on which to draw the
 * badge.
 */
export function showNotice(shadow: ShadowRoot, node: SceneNode): void {
  const mark = node.owner ? undefined : node.mark;
  const status = mark && markStatus(node, { ...mark, arrived: undefined });
  if (!status) return notices.get(shadow)?.remove();
  const notice = notices.get(shadow) ?? document.createElement('mark');
  notices.set(shadow, notice);
  notice.textContent = status.words;
  if (!notice.parentNode) shadow.prepend(notice);
}
