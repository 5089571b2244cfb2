import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'chai';

/** Runs a command. In development, frameworks warn of more, and React's strict mode takes effect. */
export const run = (command, cwd) =>
  new Promise((resolve) => {
    const env = { ...process.env, NODE_ENV: 'development' };
    exec(command, { cwd, env }, (error, ...output) =>
      resolve({ failed: !!error, output: stripVTControlCharacters(output.join('\n')) }),
    );
  });

export async function succeed(command, cwd) {
  const { failed, output } = await run(command, cwd);
  expect(failed, output).to.equal(false);
}

// Away from this project's node_modules, which could stand in for what the package lacks.
const root = mkdtempSync(join(tmpdir(), 'cgi-elements-'));
after(() => rmSync(root, { recursive: true }));
await succeed(`npm pack --ignore-scripts --pack-destination "${root}"`);

/** Installs a copy of an example, with the packed library, and gives its folder. */
export async function install(name) {
  const folder = join(root, 'examples', name);
  const filter = (path) => !/^(node_modules|dist|\.angular)$/.test(basename(path));
  cpSync(join('examples', name), folder, { recursive: true, filter });
  // The lockfile has no checksum for the library, so that any build of it installs.
  await succeed('npm ci --ignore-scripts --no-audit --no-fund --prefer-offline', folder);
  return folder;
}
