const [WIDTH, HEIGHT, ACROSS, DOWN] = [800, 600, 40, 25];
const COLORS = ['#2a5d94', '#a85a00', '#55616e', '#8a2bb5'];

const boxes = Array.from({ length: ACROSS * DOWN }, (_, i) => ({
  x: (i % ACROSS) - ACROSS / 2,
  y: Math.floor(i / ACROSS) - DOWN / 2,
  color: COLORS[i % COLORS.length],
}));

/** Each contestant builds the same scene, and gives the function that moves one box and the one that ends a frame. */
const contestants = {
  async three() {
    const THREE = await import('./three.module.js');
    const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
    renderer.setSize(WIDTH, HEIGHT);
    document.body.append(renderer.domElement);
    const scene = new THREE.Scene();
    const camera = new THREE.PerspectiveCamera(35, WIDTH / HEIGHT, 0.1, 1000);
    const sun = new THREE.DirectionalLight('#fff', Math.PI);
    camera.position.z = 55;
    sun.position.set(1, 2, 3);
    const geometry = new THREE.BoxGeometry(0.5, 0.5, 0.5);
    const materials = new Map(
      COLORS.map((color) => [color, new THREE.MeshStandardMaterial({ color, roughness: 0.85 })]),
    );
    const meshes = boxes.map(({ x, color }) =>
      new THREE.Mesh(geometry, materials.get(color)).translateX(x),
    );
    scene.add(sun, ...meshes);
    const move = (i, y, degrees) => {
      meshes[i].position.y = y;
      meshes[i].rotation.y = THREE.MathUtils.degToRad(degrees);
    };
    return (moveAll) =>
      renderer.setAnimationLoop(() => {
        moveAll(move);
        renderer.render(scene, camera);
      });
  },

  async 'cgi-elements'() {
    const { Behavior, settled } = await import('./cgi.js');
    const meshes = boxes.map(
      ({ x, color }) =>
        `<cgi-mesh x="${x}" width="0.5" height="0.5" depth="0.5" color="${color}"></cgi-mesh>`,
    );
    document.body.innerHTML = `<cgi-scene mode="3d" width="${WIDTH}" height="${HEIGHT}">
      <cgi-camera z="55"></cgi-camera><cgi-light x="1" y="2" z="3"></cgi-light>${meshes.join('')}</cgi-scene>`;
    await settled();
    const nodes = [...document.querySelectorAll('cgi-mesh')].map(({ node }) => node);
    const move = (i, y, degrees) => {
      nodes[i].set('y', y);
      nodes[i].set('rotationY', degrees);
    };
    return (moveAll) => {
      const mover = Object.assign(new Behavior(), { update: () => moveAll(move) });
      document.querySelector('cgi-scene').node.append(mover);
      mover.startFrames({ endless: true });
    };
  },
};

window.frames3d = 0;

window.start = async (name) => {
  const run = await contestants[name]();
  run((move) => {
    const frame = ++window.frames3d;
    boxes.forEach(({ y }, i) => move(i, y + 0.3 * Math.sin(frame / 10 + i), frame + i));
  });
};
