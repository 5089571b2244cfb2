import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { gpu } from '../gpu.js';

type DecoderSetup = (
  loader: GLTFLoader,
  folder: string | undefined,
) => Promise<{ dispose(): void } | void>;

/** The smallest valid WebAssembly module. */
const EMPTY_WASM = [0, 97, 115, 109, 1, 0, 0, 0];

const policyError = (name: string, permission: string) =>
  new Error(
    `the file is compressed with ${name}, and the page's security policy must allow ${permission}`,
  );

/**
 * A decoder hangs if the security policy blocks its worker, so a small test worker is run first.
 */
async function testWorker(name: string, permission: string, code: string): Promise<void> {
  const url = URL.createObjectURL(
    new Blob([`${code}; postMessage(0)`], { type: 'text/javascript' }),
  );
  let worker: Worker | undefined;
  try {
    await new Promise((resolve, reject) => {
      worker = Object.assign(new Worker(url), { onmessage: resolve });
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error());
      };
    });
  } catch {
    throw policyError(name, `workers from blob:, with no Trusted Types, and ${permission}`);
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}

const COMPILE_WASM = `new WebAssembly.Module(new Uint8Array([${EMPTY_WASM.join()}]))`;

const notFoundError = (name: string) =>
  new Error(`the ${name} decoder was not found. Serve it, and set "decoders" to its folder`);

const draco: DecoderSetup = async (loader, folder) => {
  await testWorker('Draco', "'wasm-unsafe-eval'", COMPILE_WASM);
  const { DRACOLoader } = await import('three/addons/loaders/DRACOLoader.js');
  const decoder = new DRACOLoader().setWorkerLimit(2);
  if (folder) decoder.setDecoderPath(`${folder}draco/`);
  const { decoderPending } = decoder.preload() as unknown as { decoderPending: Promise<void> };
  await decoderPending.catch(() => Promise.reject(notFoundError('Draco')));
  loader.setDRACOLoader(decoder);
  return decoder;
};

const meshopt: DecoderSetup = async (loader) => {
  await WebAssembly.compile(new Uint8Array(EMPTY_WASM)).catch(() =>
    Promise.reject(policyError('meshopt', "'wasm-unsafe-eval'")),
  );
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  loader.setMeshoptDecoder(MeshoptDecoder);
};

const basis: DecoderSetup = async (loader, folder) => {
  await testWorker('KTX2', "'unsafe-eval'", `${COMPILE_WASM}; new Function('')`);
  const { KTX2Loader } = await import('three/addons/loaders/KTX2Loader.js');
  const { renderer } = gpu();
  if (!renderer) throw new Error('the KTX2 textures in the file need WebGL');
  const decoder = new KTX2Loader().setWorkerLimit(2).detectSupport(renderer);
  if (folder) decoder.setTranscoderPath(`${folder}basis/`);
  await decoder.init().catch(() => {
    decoder.dispose();
    throw notFoundError('KTX2');
  });
  loader.setKTX2Loader(decoder);
  return decoder;
};

const DECODERS_BY_EXTENSION = new Map([
  ['KHR_draco_mesh_compression', draco],
  ['EXT_meshopt_compression', meshopt],
  ['KHR_meshopt_compression', meshopt],
  ['KHR_texture_basisu', basis],
]);

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs a job with the decoders that a file needs. Decoders use much memory, so files are decoded
 * one at a time.
 */
export function withDecoders<T>(
  loader: GLTFLoader,
  extensions: readonly string[],
  folder: string | undefined,
  job: () => Promise<T>,
): Promise<T> {
  const needed = new Set(
    extensions.map((name) => DECODERS_BY_EXTENSION.get(name)).filter((setUp) => !!setUp),
  );
  if (!needed.size) return job();
  const base = folder && new URL(folder.replace(/\/?$/, '/'), document.baseURI).href;
  const run = async () => {
    const decoders = [];
    try {
      for (const setUp of needed) decoders.push(await setUp(loader, base));
      return await job();
    } finally {
      for (const decoder of decoders) decoder?.dispose();
    }
  };
  const result = queue.then(run, run);
  queue = result;
  return result;
}
