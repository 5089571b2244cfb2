import { MathUtils, Spherical, Vector3 } from 'three';

const POLE = 0.02;
const [NEAREST, FURTHEST] = [0.05, 8];

/**
 * How the operator has turned, panned and zoomed the view, relative to the camera's own position.
 */
export class Orbit {
  #turn = 0;
  #tilt = 0;
  /** A factor on the distance. */
  #zoom = 1;
  readonly #shift = new Vector3();

  get zoom(): number {
    return this.#zoom;
  }

  get atRest(): boolean {
    return !this.#turn && !this.#tilt && this.#zoom === 1 && !this.#shift.lengthSq();
  }

  /** In radians. */
  turn(right: number, up: number): void {
    this.#turn += right;
    this.#tilt -= up;
  }

  zoomIn(factor: number): void {
    this.#zoom = MathUtils.clamp(this.#zoom / factor, NEAREST, FURTHEST);
  }

  shift(by: Vector3): void {
    this.#shift.add(by);
  }

  reset(): void {
    this.#turn = 0;
    this.#tilt = 0;
    this.#zoom = 1;
    this.#shift.set(0, 0, 0);
  }

  /**
   * Applies the orbit to an eye and its target. The tilt stops short of the poles, so the view
   * never turns upside down.
   */
  apply(eye: Vector3, target: Vector3): void {
    const offset = new Spherical().setFromVector3(eye.sub(target));
    this.#tilt = MathUtils.clamp(offset.phi + this.#tilt, POLE, Math.PI - POLE) - offset.phi;
    offset.set(offset.radius * this.#zoom, offset.phi + this.#tilt, offset.theta + this.#turn);
    eye.setFromSpherical(offset).add(target.add(this.#shift));
  }
}
