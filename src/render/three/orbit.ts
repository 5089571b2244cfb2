import { MathUtils, Spherical, Vector3 } from 'three';

/** In radians. */
const POLE_MARGIN = 0.02;
const MIN_ZOOM = 0.05;
const MAX_ZOOM = 8;

/**
 * How the operator has turned, panned and zoomed the view, relative to the camera's own position.
 */
export class Orbit {
  #azimuth = 0;
  #tilt = 0;
  /** Multiplies the distance from the camera to its target. */
  #zoom = 1;
  readonly #panOffset = new Vector3();

  get zoom(): number {
    return this.#zoom;
  }

  get atRest(): boolean {
    return !this.#azimuth && !this.#tilt && this.#zoom === 1 && !this.#panOffset.lengthSq();
  }

  /** In radians. */
  turn(right: number, up: number): void {
    this.#azimuth += right;
    this.#tilt -= up;
  }

  zoomIn(factor: number): void {
    this.#zoom = MathUtils.clamp(this.#zoom / factor, MIN_ZOOM, MAX_ZOOM);
  }

  shift(by: Vector3): void {
    this.#panOffset.add(by);
  }

  reset(): void {
    this.#azimuth = 0;
    this.#tilt = 0;
    this.#zoom = 1;
    this.#panOffset.set(0, 0, 0);
  }

  /**
   * Applies the orbit to an eye and its target. The tilt stops short of the poles, so the view
   * never turns upside down.
   */
  apply(eye: Vector3, target: Vector3): void {
    const offset = new Spherical().setFromVector3(eye.sub(target));
    this.#tilt =
      MathUtils.clamp(offset.phi + this.#tilt, POLE_MARGIN, Math.PI - POLE_MARGIN) - offset.phi;
    offset.set(offset.radius * this.#zoom, offset.phi + this.#tilt, offset.theta + this.#azimuth);
    eye.setFromSpherical(offset).add(target.add(this.#panOffset));
  }
}
