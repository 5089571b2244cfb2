import { mkdirSync } from 'node:fs';

/** For temporary files that must be inside the project. Not in `dist`, which other tests pack and copy meanwhile. */
export const SCRATCH = '.scratch';

mkdirSync(SCRATCH, { recursive: true });
