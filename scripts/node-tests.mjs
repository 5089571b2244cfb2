// Runs the tests in a folder, or those named after it.
// `node --test` takes a folder in Node 20, but only patterns after that.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...named] = process.argv.slice(2);
const all = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
const files = named.length ? named.map((name) => `${name}.test.js`) : all;
const options = ['--test', '--test-concurrency=1', '--test-reporter=spec'];
const { status } = spawnSync(
  process.execPath,
  [...options, ...files.map((name) => join(folder, name))],
  { stdio: 'inherit' },
);
process.exit(status ?? 1);
