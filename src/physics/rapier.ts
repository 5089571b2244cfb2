import type Rapier from '@dimforge/rapier3d-compat';

export type Engine = typeof Rapier;

const LOAD_FAILED =
  "physics needs the package @dimforge/rapier3d-compat, and 'wasm-unsafe-eval' in the page's security policy.";

let loading: Promise<Engine> | undefined;

/** Fetches and starts Rapier, once. Rejects with a message for the author of the page. */
export function loadEngine(): Promise<Engine> {
  loading ??= import('@dimforge/rapier3d-compat')
    .then(async ({ default: engine }) => engine.init().then(() => engine))
    .catch((cause: unknown) => Promise.reject(new Error(LOAD_FAILED, { cause })));
  return loading;
}
