// Two new kinds of node, made of public exports only.
import { Behavior, defineRepresentation, nodeElement, SceneNode } from 'cgi-elements';
import { CylinderGeometry, Group, Mesh, MeshStandardMaterial, Vector3 } from 'three';

const AXES = 'xyzw';
const PLANES = ['xy', 'xz', 'xw', 'yz', 'yw', 'zw'];
/** How far along w the eye is. */
const EYE = 4;

/** A group with a fourth axis, and six planes to turn in. */
class Frame extends SceneNode.with({
  kind: 'frame-4d',
  properties: {
    w: { type: 'length', default: 0, description: 'Position along the fourth axis.' },
    ...Object.fromEntries(
      PLANES.map((plane) => [
        plane,
        { type: 'angle', default: 0, description: `Degrees in the ${plane} plane.` },
      ]),
    ),
  },
}) {
  changed() {
    this.dispatch('frame-moved', { strategy: 'broadcast' });
  }

  /** Takes a point from its own space to that of the frame around it. */
  transform(point) {
    const moved = [...point];
    for (const plane of PLANES) {
      const [a, b] = [...plane].map((axis) => AXES.indexOf(axis));
      const angle = (this.props[plane] * Math.PI) / 180;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      [moved[a], moved[b]] = [cos * moved[a] - sin * moved[b], sin * moved[a] + cos * moved[b]];
    }
    return moved.with(3, moved[3] + this.props.w);
  }
}

const CORNERS = Array.from({ length: 16 }, (_, bits) =>
  [0, 1, 2, 3].map((axis) => (bits & (1 << axis) ? 1 : -1)),
);
const EDGES = CORNERS.flatMap((_, from) =>
  [1, 2, 4, 8].filter((bit) => !(from & bit)).map((bit) => [from, from | bit]),
);

/** Works out the corners in 3D, once in a frame, however many angles have changed. */
class Projection extends Behavior.with({
  name: 'Projection',
  role: 'control',
  inputs: ['frame-moved'],
}) {
  init() {
    this.requestCompute();
  }

  rebind() {
    this.requestCompute();
  }

  onEvent() {
    this.requestCompute();
  }

  compute() {
    let corners = CORNERS;
    for (let node = this.node; node; node = node.parent)
      if (node instanceof Frame) corners = corners.map((corner) => node.transform(corner));
    this.node.corners = corners.map(([x, y, z, w]) =>
      new Vector3(x, y, z).multiplyScalar(EYE / (EYE - w) / 1.4),
    );
    this.node.invalidate();
  }
}

class Tesseract extends SceneNode.with({
  kind: 'tesseract',
  properties: {
    color: { type: 'color', default: 'var(--cgi-value)', description: 'A CSS colour.' },
  },
}) {
  corners = [];

  constructor() {
    super();
    this.append(new Projection());
  }
}

defineRepresentation('three', Tesseract, (node) => {
  const [geometry, material] = [
    new CylinderGeometry(0.03, 0.03, 1, 12),
    new MeshStandardMaterial(),
  ];
  const rods = EDGES.map(() => new Mesh(geometry, material));
  return {
    object: new Group().add(...rods),
    draw(look) {
      material.color = look.color(node.props.color) ?? material.color;
      rods.forEach((rod, i) => {
        const [from, to] = EDGES[i].map((corner) => node.corners[corner] ?? new Vector3());
        rod.position.lerpVectors(from, to, 0.5);
        rod.scale.y = from.distanceTo(to);
        rod.quaternion.setFromUnitVectors(rod.up, to.clone().sub(from).normalize());
      });
    },
    dispose() {
      geometry.dispose();
      material.dispose();
    },
  };
});

customElements.define('frame-4d', nodeElement(Frame));
customElements.define('four-cube', nodeElement(Tesseract));
