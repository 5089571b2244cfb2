import type { SceneNode } from '../../core/node.js';
import type { Sample } from '../../input/sample.js';
import type { TouchSession } from '../../input/touch-session.js';
import type { SceneFrame } from './scene-frame.js';

/** Passes the pointer events of a scene's element to its touch session. */
export class PointerInput {
  /** For each pointer that is down, whether it came down on a touchable node. */
  readonly #down = new Map<number, boolean>();
  #scrollGuard: AbortController | undefined;

  constructor(
    readonly host: HTMLElement,
    readonly session: TouchSession,
    readonly frame: SceneFrame,
    readonly focus: (node: SceneNode) => void,
    signal: AbortSignal,
  ) {
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) => host.addEventListener(type, listener, { signal });
    on('pointerdown', (event) => this.#onPointerDown(event));
    // While another button is held, the release of the primary button arrives as a move.
    on('pointermove', (event) =>
      this.#forward(event, event.button === 0 && !(event.buttons & 1) ? 'up' : 'move'),
    );
    on('pointerup', (event) => this.#forward(event, 'up'));
    on('pointercancel', (event) => this.#forward(event, 'cancel'));
    on('lostpointercapture', (event) => {
      if (event.composedPath()[0] === host && this.#down.has(event.pointerId))
        this.#forward(event, 'cancel');
    });
    on('pointerleave', (event) => this.#forward(event, 'leave'));
    on('contextmenu', (event) => this.#isPressingNode && event.preventDefault());
    // The focus follows the shape of a node, and not the box of the node's invisible button.
    on('mousedown', (event) => {
      if (this.#isPressingNode || frame.layer.contains(event.composedPath()[0] as Node))
        event.preventDefault();
    });
    signal.onabort = () => this.guardScrolling(false);
  }

  /**
   * A listener that may cancel a touch slows all scrolling, so only scenes with touchable nodes
   * have such a listener.
   */
  guardScrolling(needed: boolean): void {
    if (needed === !!this.#scrollGuard) return;
    this.#scrollGuard?.abort();
    this.#scrollGuard = needed ? new AbortController() : undefined;
    if (!this.#scrollGuard) return;
    const preventScrolling = (event: Event) =>
      this.#isPressingNode && event.cancelable && event.preventDefault();
    this.host.addEventListener('touchstart', preventScrolling, {
      passive: false,
      signal: this.#scrollGuard.signal,
    });
  }

  cancelAll(): void {
    this.#down.clear();
    this.session.cancelAll();
  }

  get #isPressingNode(): boolean {
    return [...this.#down.values()].includes(true);
  }

  /** False for slotted HTML, which handles its own input. */
  #isOnCanvas(event: Event): boolean {
    const target = event.composedPath()[0] as Node;
    return target === this.host || target.getRootNode() === this.host.shadowRoot;
  }

  #onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !this.#isOnCanvas(event)) return;
    const sample = this.#toSample(event, 'down');
    const [area] = this.session.areasAt(sample);
    this.#down.set(event.pointerId, !!area);
    if (event.isTrusted) this.host.setPointerCapture(event.pointerId);
    if (area) this.focus(area);
    this.session.input(sample);
  }

  #forward(event: PointerEvent, phase: Sample['phase']): void {
    // With nothing to hover over, a moving mouse costs nothing.
    if (!this.#down.has(event.pointerId) && !this.#scrollGuard) return;
    if (phase === 'up' || phase === 'cancel') this.#down.delete(event.pointerId);
    const hasLeftCanvas = phase === 'move' && !this.#isOnCanvas(event);
    this.session.input(this.#toSample(event, hasLeftCanvas ? 'leave' : phase));
    this.frame.layer.classList.toggle('hovering', this.session.hovering);
  }

  #toSample(event: PointerEvent, phase: Sample['phase']): Sample {
    const { pointerId, pointerType } = event;
    return { phase, pointerId, pointerType, ...this.frame.toScene(event) };
  }
}
