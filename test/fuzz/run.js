// Runs the fuzzers. docs/limits.md has the options.
import { parseArgs } from 'node:util';
import { check } from './check.js';
import { startServers } from './servers.js';
import { attributeTrials } from './trials/attributes.js';
import { domTrials } from './trials/dom.js';
import { limitTrials } from './trials/limits.js';
import { parserTrials } from './trials/parsers.js';
import { payloadTrials } from './trials/payloads.js';
import { templateTrials } from './trials/templates.js';
import { Watchdog } from './watchdog.js';
import { startPage } from './page/start.js';
import { startWorker } from './worker/start.js';

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    long: { type: 'boolean', default: false },
    rounds: { type: 'string' },
    match: { type: 'string', default: '' },
  },
});
const firstSeed = Number(options.seed);
const rounds = Number(options.rounds ?? (options.long ? 10 : 1));

const FUZZERS = {
  parsers: parserTrials,
  attributes: attributeTrials,
  templates: templateTrials,
  payloads: payloadTrials,
  dom: domTrials,
  limits: limitTrials,
};
const names = chosen.length ? chosen : Object.keys(FUZZERS);
if (!names.every((name) => name in FUZZERS) || !Number.isInteger(firstSeed) || !(rounds >= 1)) {
  const choices = Object.keys(FUZZERS).join(' | ');
  console.error(`npm run fuzz -- [${choices}] [--seed 1] [--long] [--rounds 10] [--match words]`);
  process.exit(2);
}

// The short form runs on busy machines, where only a true hang may fail it.
const patience = options.long ? 5000 : 30_000;
const servers = await startServers();
const places = {
  worker: new Watchdog(startWorker, patience),
  page: new Watchdog(() => startPage(servers), patience),
};
let [findings, tried] = [0, 0];

for (const name of names) {
  const began = performance.now();
  const tally = { cases: 0, slowest: { milliseconds: 0 } };
  const trials = FUZZERS[name]({ servers, long: options.long }).filter((trial) =>
    trial.name.includes(options.match),
  );
  for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
    for (const trial of trials) {
      if (trial.once && seed > firstSeed) continue;
      const finding = await check(trial, places[trial.place], seed, tally);
      if (!finding) continue;
      findings++;
      console.log(`FAILED ${trial.name}: ${finding.message}`);
      console.log(`  input: ${JSON.stringify(finding.input)}`);
      console.log(
        `  again: npm run fuzz -- ${name} --seed ${seed}${options.long ? ' --long --rounds 1' : ''} --match '${trial.name}'`,
      );
    }
  }
  tried += tally.cases;
  const { milliseconds, trial, input } = tally.slowest;
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${name}: ${tally.cases} cases in ${seconds} s`);
  if (trial) {
    const shown = JSON.stringify(input).slice(-160);
    console.log(`  slowest: ${Math.round(milliseconds)} ms, ${trial}, ${shown}`);
  }
}

for (const place of Object.values(places)) await place.stop();
await servers.close();
console.log(tried ? `${findings} findings` : 'No trial matches.');
process.exit(findings || !tried ? 1 : 0);
