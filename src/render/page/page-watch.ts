import { type Cancel, systemClock } from '../../core/clock.js';
import { runFrame } from '../../core/loop.js';
import { onRepresentationDefined } from '../../core/representation.js';
import type { Scene } from '../../core/scene.js';
import { beforeSettling, settleAfter } from '../../core/settled.js';
import { onPixelsLost } from '../canvas/bitmaps.js';
import { forgetTypefaces } from '../canvas/typeface.js';
import { forgetComputedColors } from './page-style.js';
import { watchPrinting } from './printing.js';
import type { Surface } from './surface.js';

/** Scenes start drawing this far outside the viewport, to be ready when they scroll in. */
const INTERSECTION = { rootMargin: '100px' };
const STYLE_CHANGES = { subtree: true, attributeFilter: ['style', 'class'] };

/** Watches the page on behalf of all surfaces, with one observer of each kind. */
class PageWatch {
  readonly #surfaces = new Map<Element, Surface>();
  /** The elements that have a scene on their parent's surface. */
  readonly #children = new WeakMap<Element, { scene: Scene; surface: Surface }>();
  readonly #toCheck = new Set<Surface>();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #checkScheduled = false;

  readonly #resizeObserver = new ResizeObserver((entries) => {
    // This callback runs before the browser paints, so no frame shows an old or a stretched picture. Only
    // canvases are drawn here: rendering HTML could resize other elements, which the browser reports as an error.
    const surfaces = new Set<Surface>();
    for (const { target } of entries) {
      const surface = this.#surfaces.get(target) ?? this.#children.get(target)?.surface;
      if (surface) surfaces.add(surface);
    }
    // A theme may have changed unnoticed while a canvas was not displayed.
    this.#checkThemes([...surfaces].filter((surface) => surface.checkLayout()));
    for (const surface of surfaces) surface.draw();
  });

  readonly #intersectionObserver = new IntersectionObserver(
    (entries) => this.#applyIntersections(entries),
    INTERSECTION,
  );

  readonly #styleObserver = new MutationObserver((records) => {
    const restyled = records.filter(
      ({ type, addedNodes }) =>
        type === 'attributes' || [...addedNodes].some((node) => node instanceof Element),
    );
    for (const target of new Set(restyled.map((record) => record.target)))
      this.#checkRelatedTo(target);
  });

  constructor() {
    const checkAll = () => this.checkAll();
    const updateMotion = () => this.#surfaces.forEach((surface) => surface.updateMotion());
    // A media query fires only when the ratio leaves its current value, so each ratio needs a new query.
    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', watchPixelRatio, { once: true });
      checkAll();
    };
    watchPixelRatio();
    addEventListener('resize', checkAll);
    visualViewport?.addEventListener('resize', checkAll);
    watchPrinting({ changed: checkAll, paint: () => this.#print() });
    for (const type of ['transitionend', 'animationend']) {
      addEventListener(type, ({ target }) => this.#checkRelatedTo(target as Node), true);
    }
    this.#styleObserver.observe(document, STYLE_CHANGES);
    this.#reducedMotion.addEventListener('change', updateMotion);
    document.addEventListener('visibilitychange', updateMotion);
    document.fonts.addEventListener('loadingdone', () => this.#refreshFonts());
    onPixelsLost(() => this.#resetAll());
    onRepresentationDefined(() => this.#resetAll());
    beforeSettling(() => this.#checkBeforeSettling());
  }

  get wantsMotion(): boolean {
    return !document.hidden && !this.#reducedMotion.matches;
  }

  add(surface: Surface): void {
    const { canvas, host } = surface;
    this.#surfaces.set(canvas, surface);
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#resizeObserver.observe(canvas, {
      box: exact ? 'device-pixel-content-box' : 'content-box',
    });
    this.#intersectionObserver.observe(canvas);
    this.#styleObserver.observe(host, { ...STYLE_CHANGES, childList: true });
  }

  remove(surface: Surface): void {
    this.#surfaces.delete(surface.canvas);
    this.#toCheck.delete(surface);
    this.#resizeObserver.unobserve(surface.canvas);
    this.#intersectionObserver.unobserve(surface.canvas);
  }

  /**
   * Watches the size of an element whose scene is painted on its parent's surface, and whether the element
   * is on screen. Returns a function that ends this.
   */
  watchChild(element: Element, scene: Scene, surface: Surface): Cancel {
    this.#children.set(element, { scene, surface });
    this.#resizeObserver.observe(element);
    this.#intersectionObserver.observe(element);
    return () => {
      this.#children.delete(element);
      this.#resizeObserver.unobserve(element);
      this.#intersectionObserver.unobserve(element);
    };
  }

  /** Schedules a check of a surface's layout and theme. No frame is requested unless one of them has changed. */
  requestCheck(surface: Surface): void {
    this.#toCheck.add(surface);
    if (this.#checkScheduled) return;
    this.#checkScheduled = true;
    systemClock.after(0, () => {
      this.#checkScheduled = false;
      this.#check([...this.#toCheck]);
    });
  }

  checkAll(): void {
    for (const surface of this.#surfaces.values()) this.requestCheck(surface);
  }

  /** Makes the intersection observer report again whether a surface is on screen, even if that has not changed. */
  confirmOnScreen({ canvas }: Pick<Surface, 'canvas'>): void {
    this.#intersectionObserver.unobserve(canvas);
    this.#intersectionObserver.observe(canvas);
  }

  #checkRelatedTo(target: Node): void {
    for (const surface of this.#surfaces.values()) {
      if (target.contains(surface.host) || surface.host.contains(target))
        this.requestCheck(surface);
    }
  }

  #check(surfaces: readonly Surface[]): void {
    for (const surface of surfaces) this.#toCheck.delete(surface);
    // All layouts are checked before any theme, because reading a theme may invalidate the browser's
    // layout.
    for (const surface of surfaces) surface.checkLayout();
    this.#checkThemes(surfaces);
  }

  #checkThemes(surfaces: readonly Surface[]): void {
    if (surfaces.filter((surface) => surface.style.fontArrived()).length) this.#refreshFonts();
    forgetComputedColors();
    for (const surface of surfaces) surface.checkTheme();
  }

  #print(): void {
    // The first check gives the members of a shared canvas their own surfaces, and the second measures those.
    for (let pass = 0; pass < 2; pass++) {
      this.#check([...this.#surfaces.values()]);
      runFrame();
    }
    for (const surface of this.#surfaces.values()) surface.print();
  }

  #applyIntersections(entries: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      this.#surfaces.get(target)?.setOnScreen(isIntersecting);
      const child = this.#children.get(target);
      child?.surface.setSceneOnScreen(child.scene, isIntersecting);
    }
  }

  #refreshFonts(): void {
    forgetTypefaces();
    this.#resetAll();
  }

  #resetAll(): void {
    for (const surface of this.#surfaces.values()) surface.renderer.reset();
  }

  async #checkBeforeSettling(): Promise<void> {
    const surfaces = [...this.#surfaces.values()];
    if (document.fonts.status === 'loading') settleAfter(document.fonts.ready);
    this.#check(surfaces);
    const maybeScrolled = surfaces.filter((surface) => surface.mayHaveScrolled);
    if (document.hidden || !maybeScrolled.length) return;
    await new Promise<void>((resume) => {
      const finish = (entries: IntersectionObserverEntry[]) => {
        observer.disconnect();
        this.#applyIntersections(entries);
        resume();
      };
      const observer = new IntersectionObserver(finish, INTERSECTION);
      for (const { canvas } of maybeScrolled) observer.observe(canvas);
      // In an iframe that the browser has suspended, the observer never reports.
      systemClock.after(500, () => finish([]));
    });
  }
}

let watch: PageWatch | undefined;

export const pageWatch = (): PageWatch => (watch ??= new PageWatch());
