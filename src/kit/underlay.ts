import { css, unsafeCSS } from 'lit';
import type { SceneNode } from '../core/node.js';
import type { Binding } from '../markup/binding/binding.js';
import { sheetFor } from '../markup/styles.js';
import { PALETTE, pageColor, type Token } from '../nodes/tokens.js';
import { cssPlace } from '../render/page/css-place.js';

const TOKENS = Object.keys(PALETTE) as Token[];

/** Gives the colour tokens their defaults, and keeps the content from inheriting the page's text styles. */
const styles = css`
  :host {
    ${unsafeCSS(TOKENS.map((name) => `--_${name}: ${pageColor(name)};`).join(''))}
  }
  :host > * {
    ${unsafeCSS(TOKENS.map((name) => `--cgi-${name}: var(--_${name});`).join(''))}
    display: block;
    direction: ltr;
    font: initial;
    font-family: var(--cgi-font, system-ui, sans-serif);
    letter-spacing: normal;
    text-transform: none;
    forced-color-adjust: none;
  }
`;

const nodesWithUnderlay = new WeakSet<SceneNode>();

/** Shows DOM content under a scene's canvas, at the position of a node. A shadow root isolates its ids and styles. */
export class Underlay {
  readonly #node: SceneNode;
  /** Clips the content, whatever the content's own styles say. */
  readonly #container = document.createElement('span');
  readonly #host = document.createElement('span');
  readonly #root = this.#host.attachShadow({ mode: 'open' });

  constructor(node: SceneNode) {
    this.#node = node;
    this.#container.append(this.#host);
    nodesWithUnderlay.add(node);
  }

  /** Replaces the content. The new content is shown after the next call of `position`. */
  setContent(content: Element | undefined, sheets: readonly CSSStyleSheet[] = []): void {
    this.#container.remove();
    this.#root.adoptedStyleSheets = [sheetFor(document, styles.cssText), ...sheets];
    this.#root.replaceChildren(...(content ? [content] : []));
  }

  /** Puts the content where the node is now. The size is in the node's units. */
  position(width: number, height: number): void {
    const { scene } = this.#node;
    const sceneElement = (scene?.root.host as Binding | undefined)?.element;
    const picture = sceneElement?.shadowRoot?.querySelector<HTMLElement>('.picture');
    if (!scene || !picture) return;
    const stack = nodesWithUnderlayIn(scene.root);
    const zIndex = stack.indexOf(this.#node) - stack.length;
    this.#container.style.cssText = `position: absolute; inset: 0; contain: strict; pointer-events: none; z-index: ${zIndex}`;
    this.#host.style.cssText = `${cssPlace(this.#node, scene)} width: ${width}px; height: ${height}px`;
    picture.style.isolation = 'isolate';
    if (this.#container.parentNode !== picture) picture.prepend(this.#container);
  }

  /** Runs a function while the content is laid out, so that it can be measured even if the scene is hidden. */
  measure(callback: () => void): void {
    const container = this.#container;
    if (container.getClientRects().length) return callback();
    const { parentNode } = container;
    const { cssText } = container.style;
    container.style.cssText = 'position: fixed; left: 0; top: 0; contain: strict';
    document.documentElement.append(container);
    try {
      callback();
    } finally {
      container.remove();
      container.style.cssText = cssText;
      parentNode?.prepend(container);
    }
  }
}

/** The nodes that have an underlay, in document order, which is also the stacking order. */
const nodesWithUnderlayIn = (node: SceneNode): SceneNode[] => [
  ...(nodesWithUnderlay.has(node) ? [node] : []),
  ...node.children.flatMap(nodesWithUnderlayIn),
];
