import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { expect } from 'chai';
import { build } from 'vite';
import { WebSocketServer } from 'ws';
import { examplesIn } from '../../scripts/doc-examples.mjs';
import { attachBroker } from '../../scripts/plant/broker.mjs';
import { serve } from '../../scripts/serve.mjs';
import { SCRATCH } from '../scratch.js';
import { folderWith, openUnder, pageWith, POLICY, untilDrawn } from './support.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const SCRIPT_TAG = '<script type="module" src="cgi.js"></script>';

const SCRIPT_URL = './node_modules/cgi-elements/dist/cgi.js';

// What stands at the addresses that the examples name.
const [mqttSite, jsonSite] = [await serve([]), await serve([])];
const broker = await attachBroker(mqttSite.server);
new WebSocketServer({ server: jsonSite.server }).on('connection', (socket) =>
  socket.on('message', () => socket.send('{"type":"pong"}')),
);
after(() => broker.close().then(mqttSite.close).then(jsonSite.close));

const onLoopback = (html) =>
  html
    .replaceAll('ws://localhost:9001', mqttSite.url.replace('http', 'ws'))
    .replaceAll('ws://localhost:1880/', jsonSite.url.replace('http', 'ws'));

/** Makes `cgi.js` from `main.js`. The tests of the package use Rollup, which takes several times as long. */
const bundle = (folder) =>
  build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: '.',
      emptyOutDir: false,
      minify: false,
      rolldownOptions: { input: resolve(folder, 'main.js'), output: { entryFileNames: 'cgi.js' } },
    },
  });

/** Runs the examples under one heading as one page. A comment after `console.log` is its output. */
async function run({ html, css, js }) {
  const body = `<link rel="stylesheet" href="style.css">${onLoopback(html).replace(SCRIPT_TAG, '')}`;
  const module = `import 'cgi-elements';\n${js.replace(SCRIPT_URL, 'cgi-elements')}\ndocument.title = 'Done';`;
  // Bundling takes time, so only an example that imports another package or entry is bundled.
  const needsBundler = /(from|import) '(?!cgi-elements')/.test(module);
  const script = needsBundler ? SCRIPT_TAG : SCRIPT_TAG.replace('cgi.js', 'main.js');
  const files = {
    'index.html': pageWith(script + body),
    'style.css': css,
    'main.js': needsBundler ? module : module.replaceAll("'cgi-elements'", "'./cgi.js'"),
  };
  // Inside the project, where the package can import itself by name.
  const folder = folderWith(files, SCRATCH);
  if (needsBundler) await bundle(folder);
  const policy = js.includes('/physics')
    ? `${POLICY}; script-src 'self' 'wasm-unsafe-eval'`
    : POLICY;
  const { page, printed, expectNoErrors } = await openUnder(
    policy,
    folder,
    'dist',
    'demo',
    'stories/files',
  );
  await untilDrawn(page);
  await page.evaluate(async () => {
    const dialling = ({ status }) => status.state === 'connecting' && !status.reason;
    while ([...document.querySelectorAll('cgi-source')].some(dialling))
      await new Promise((resume) => setTimeout(resume, 20));
  });
  // Mistakes are reported in a task after loading.
  await page.evaluate(() => new Promise((resume) => setTimeout(resume)));
  expectNoErrors();
  if (js) expect(await page.title()).to.equal('Done');
  expect(printed).to.deep.equal(
    [...js.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => line),
  );
}

for (const { path, text } of PAGES) {
  describe(path, { timeout: 120_000 }, () => {
    for (const example of examplesIn(text)) it(`runs ${example.heading}`, () => run(example));

    it('has no broken link', () => {
      const broken = [...text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
        ([, file, anchor]) => {
          const target = file ? join(dirname(path), file) : path;
          if (!existsSync(target)) return true;
          const headings = readFileSync(target, 'utf8').match(/(?<=^#+ ).*/gm) ?? [];
          const slug = (heading) =>
            heading
              .toLowerCase()
              .replace(/[^\w -]/g, '')
              .replaceAll(' ', '-');
          return anchor && !headings.map(slug).includes(anchor);
        },
      );
      expect(broken.map(([link]) => link)).to.deep.equal([]);
    });
  });
}
