#!/usr/bin/env node
/// <reference types="node" />
import { parseArgs } from 'node:util';
import { messageOf } from '../../core/problem.js';
import { plural } from '../plural.js';
import { format } from './finding.js';

const USAGE = `Usage: cgi-elements check [options] FILE...

Reports the mistakes in pages of HTML, and in the local files that they load.

  --import MODULE  Learn the project's own behaviors, sources and nodes from a module.
  --allow NAME     Accept an element, or a type of behavior or source, without checking it.
  --root FOLDER    The folder in which addresses that start with "/" are looked up.
  --strict         Fail on warnings too.
  --json           Print the findings as a JSON array.`;

/** Returns the exit status. */
async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      import: { type: 'string', multiple: true },
      allow: { type: 'string', multiple: true },
      root: { type: 'string' },
      strict: { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command, ...files] = positionals;
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (command !== 'check' || !files.length) throw new Error(USAGE);

  // This imports the whole library, which `--help` need not wait for.
  const { check } = await import('./check.js');
  const findings = await check(files, {
    modules: values.import,
    allowed: values.allow,
    root: values.root,
  });
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const summary = `${plural(errors, 'error')} and ${plural(findings.length - errors, 'warning')}.`;
  console.log(
    values.json ? JSON.stringify(findings, null, 2) : [...findings.map(format), summary].join('\n'),
  );
  return (values.strict ? findings.length : errors) ? 1 : 0;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
