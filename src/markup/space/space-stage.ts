import type { SceneNode } from '../../core/node.js';
import { defineRepresentation } from '../../core/representation.js';
import { localize } from '../../i18n/message.js';
import { Camera } from '../../nodes/spatial.js';
import { pageColor } from '../../nodes/tokens.js';
import { representGroup } from '../../render/three/dimensions.js';
import { gpu } from '../../render/three/gpu.js';
import { SpacePicker } from '../../render/three/picker.js';
import { createRootRepresentation, SpaceRenderer } from '../../render/three/renderer.js';
import type { SceneInput } from '../input/scene-input.js';
import { SceneRoot } from '../scene-element.js';
import type { Stage } from '../stage/stage.js';
import { adoptStyles } from '../styles.js';
import { ViewFrames } from './view-frames.js';

defineRepresentation('three', SceneRoot, createRootRepresentation);
defineRepresentation('three', Camera, representGroup);

const STYLES = `
div, p { position: absolute; inset: 0; margin: 0 }
div { z-index: -1; outline: none }
div.viewport { border: 1px solid ${pageColor('line')} }
canvas { display: block; width: 100%; height: 100% }
div:focus-visible::after { content: ''; position: absolute; inset: 0; outline: 2px solid ${pageColor('value')}; outline-offset: -2px }
p { z-index: -1; display: grid; place-content: center; padding: 8px; overflow: hidden; text-align: center;
  font: 600 13px var(--cgi-font, system-ui, sans-serif); color: ${pageColor('muted')} }
p.fault { color: ${pageColor('quality')}; border: 1px dashed }`;

const NOTICES = {
  lost: '3D view interrupted',
  missing: 'No 3D view: this browser has no WebGL',
};

const NO_WEBGL = {
  code: 'load-failed',
  message:
    'mode="3d" needs WebGL 2, which this browser lacks or has switched off. The 2D nodes still work.',
} as const;

/** Adds 3D to the element of a scene: a WebGL canvas under the 2D canvas, notices, and orbiting. */
export class SpaceStage {
  readonly #container = document.createElement('span');
  readonly #canvasHolder = document.createElement('div');
  readonly #notice = Object.assign(document.createElement('p'), { role: 'status' });
  readonly #renderer: SpaceRenderer;
  readonly #views: ViewFrames;
  readonly #root: SceneNode;
  readonly #visibilityObserver: MutationObserver;
  #lastCameraView = '';

  constructor(
    { scene, surface }: Stage,
    layer: HTMLElement,
    readonly input: SceneInput,
  ) {
    const shadow = this.#container.attachShadow({ mode: 'open' });
    adoptStyles(shadow, STYLES);
    shadow.append(this.#canvasHolder, this.#notice);
    surface.canvas.before(this.#container);
    surface.canvas.parentElement!.style.isolation = 'isolate';
    // Off screen, the surface hides its 2D canvas when that is out of date. The 3D canvas must be hidden with it.
    this.#visibilityObserver = new MutationObserver(() => {
      this.#container.style.visibility = surface.canvas.style.visibility;
    });
    this.#visibilityObserver.observe(surface.canvas, { attributeFilter: ['style'] });
    this.#root = scene.root;
    const renderer = new SpaceRenderer(scene, surface, this.#canvasHolder, () => this.#refresh());
    this.#renderer = renderer;
    surface.replaceRenderer(renderer);
    scene.picker = new SpacePicker(renderer.space, scene.picker!);
    const cancelTouches = () => input.cancelAll();
    this.#views = new ViewFrames(renderer, {
      layer,
      mainElement: this.#canvasHolder,
      cancelTouches,
    });
    this.#refresh();
    // The scene's observers can now get the three.js objects of its nodes.
    scene.treeChanged();
  }

  dispose(): void {
    this.#views.dispose();
    this.#visibilityObserver.disconnect();
    this.#container.remove();
  }

  #refresh(): void {
    const { lang } = this.#root;
    const { state } = gpu();
    const { progress, framings, viewpoints } = this.#renderer.space;
    const cameraView = JSON.stringify([framings, viewpoints.all.map(({ shown }) => shown)]);
    if (cameraView !== this.#lastCameraView) this.input.targets.resized();
    this.#lastCameraView = cameraView;
    const percent = progress ? ` ${Math.floor(100 * progress)} %` : '';
    const loading = progress === undefined ? '' : localize('Loading', lang) + percent;
    const text = state === 'ready' ? loading : localize(NOTICES[state], lang);
    if (text !== this.#notice.textContent) this.#notice.textContent = text;
    this.#notice.classList.toggle('fault', state !== 'ready');
    if (state === 'missing') this.#root.report(NO_WEBGL);
    this.#views.refresh();
  }
}
