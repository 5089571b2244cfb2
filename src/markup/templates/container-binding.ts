import type { SceneNode } from '../../core/node.js';
import type { Tree } from '../binding/binding.js';
import { bindingOf } from '../binding/bound.js';
import { composedChildren, composedParent } from '../binding/composed-tree.js';
import { NodeBinding } from '../binding/node-binding.js';
import { dress } from '../styles.js';
import { dropClonedCopies } from './copies.js';
import { NOTICE_STYLES, showNotice } from './notice.js';

/** Binds an element that is a group in a scene, and elsewhere a plain part of the page. */
export abstract class ContainerBinding<N extends SceneNode> extends NodeBinding<N> {
  protected readonly shadow =
    this.element.shadowRoot ?? this.element.attachShadow({ mode: 'open' });
  /** The CSS of its shadow root. */
  protected abstract readonly styles: readonly string[];

  override get holds(): Tree | undefined {
    for (let above = composedParent(this.element); above; above = composedParent(above)) {
      const binding = bindingOf(above);
      if (binding?.joins === 'scene') return binding.holds;
    }
    return undefined;
  }

  /** Brings its content up to date. */
  abstract refresh(): void;

  /** Its node calls this after any change. */
  nodeChanged(): void {
    if (!this.connected) return;
    this.refresh();
    showNotice(this.shadow, this.node);
  }

  protected override fit(): void {
    super.fit();
    dropClonedCopies(this.element);
    const inScene = this.parent ? ':host { display: contents !important }' : '';
    if (this.connected) dress(this.shadow, `${NOTICE_STYLES} ${inScene}`, ...this.styles);
  }

  protected override inside(): Element[] {
    return composedChildren(this.element);
  }
}

/** Makes a kind of node tell its element's binding of every change. */
export function tellingItsBinding<K extends new (...args: never[]) => SceneNode>(kind: K): K {
  const tell = ({ host }: SceneNode) => host instanceof ContainerBinding && host.nodeChanged();
  return class extends (kind as unknown as typeof SceneNode) {
    override propertyChanged(name: string): void {
      super.propertyChanged(name);
      if (this.live) tell(this);
    }

    override invalidate(): void {
      super.invalidate();
      if (this.live) tell(this);
    }

    override flow(): void {
      super.flow();
      tell(this);
    }
  } as unknown as K;
}
