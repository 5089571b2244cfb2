import type { DispatchOptions, DispatchResult } from '../core/event.js';
import type { NodeMeta, SceneNode } from '../core/node.js';
import { attributeName } from '../core/property.js';
import { BaseElement } from './define.js';
import { focusNode } from './input/scene-input.js';
import { NodeBinding } from './binding/node-binding.js';
import { flush } from './binding/reconcile.js';

/** The members that the element of every node has. */
export interface NodeElementApi<N extends SceneNode> {
  /** The core object, up to date. */
  readonly node: N;
  /** Sends an event to behaviors and page listeners, at once. */
  dispatch(name: string, options?: DispatchOptions): DispatchResult;
  /** @internal */
  readonly binding: NodeBinding<N>;
  /** @internal */
  createBinding(node: N): NodeBinding<N>;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

/** An element has the properties of its node, except `hidden`, which `HTMLElement` already has. */
type Properties<N extends SceneNode> = Writable<Omit<N['props'], 'hidden'>>;
type Writable<T> = { -readonly [Name in keyof T]: T[Name] };

/** An element class that may have life cycle callbacks of its own, as `LitElement` has. */
type ElementClass = new () => HTMLElement & {
  connectedCallback?(): void;
  disconnectedCallback?(): void;
};

/**
 * Makes the element class for a kind of node, with an attribute and a property for each property of
 * the node.
 */
export function nodeElement<N extends SceneNode, B extends ElementClass = typeof HTMLElement>(
  kind: (new () => N) & { readonly meta: NodeMeta },
  base?: B,
): Omit<B, 'prototype'> & (new () => InstanceType<B> & NodeElementApi<N> & Properties<N>) {
  const Base: ElementClass = base ?? BaseElement;
  class NodeElement extends Base implements NodeElementApi<N> {
    /** The kind of node, for tools that list attributes. A subclass may name another. */
    static readonly kind = kind;
    readonly binding = this.createBinding(new (this.constructor as typeof NodeElement).kind());

    get node(): N {
      return this.binding.current()!;
    }

    dispatch(name: string, options?: DispatchOptions): DispatchResult {
      return this.node.dispatch(name, options);
    }

    override dispatchEvent(event: Event): boolean {
      // A behavior that was just added must already receive the event.
      flush();
      return super.dispatchEvent(event);
    }

    override removeAttribute(name: string): void {
      super.removeAttribute(name);
      this.binding.attributeRemoved(name);
    }

    override focus(options?: FocusOptions): void {
      if (!focusNode(this.node, options)) super.focus(options);
    }

    createBinding(node: N): NodeBinding<N> {
      return new NodeBinding(this, node);
    }

    override connectedCallback(): void {
      // This comes first, so that the node is in the tree when Lit renders.
      this.binding.moved();
      super.connectedCallback?.();
    }

    override disconnectedCallback(): void {
      this.binding.moved();
      super.disconnectedCallback?.();
    }
  }

  defineNodeProperties(NodeElement.prototype, Object.keys(kind.meta.properties));
  return NodeElement as never;
}

/** Gives the prototype of an element class an accessor for each of these properties of its node. */
export function defineNodeProperties(
  prototype: NodeElementApi<SceneNode>,
  names: readonly string[],
): void {
  for (const name of names) {
    if (name === 'hidden') continue;
    const attribute = attributeName(name);
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: NodeElementApi<SceneNode>) {
        return this.node.props[name as 'x'];
      },
      set(this: NodeElementApi<SceneNode>, value: unknown) {
        this.binding.propertyAssigned(attribute, value);
      },
    });
  }
}
