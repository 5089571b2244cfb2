import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { behaviorTypes } from 'cgi-elements';
import { definedElements } from '../../dist/lib/markup/define.js';
import { check } from '../../dist/lib/tools/check/check.js';
import { eventNames } from '../../dist/lib/tools/events.js';
import {
  behavior,
  casesOf,
  component,
  FILES,
  handler,
  rect,
  REPORTED,
  scene,
  SILENT,
} from './wrong-markup.js';
import { SCRATCH } from '../scratch.js';

const CLI = resolve('dist/lib/tools/check/cli.js');

// Inside the project, where a module can import the package by name.
const scratch = mkdtempSync(join(SCRATCH, 'check-'));
after(() => rmSync(scratch, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const findingsIn = (html, options) =>
  check([join(folderWith({ ...FILES, 'page.html': html }), 'page.html')], options);

const run = (files, ...args) =>
  new Promise((done) =>
    execFile(
      process.execPath,
      [CLI, ...args],
      { cwd: folderWith(files) },
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Each finding as "file:line:column code". */
async function places(files, names = ['page.html'], { root } = {}) {
  const folder = folderWith(files);
  const findings = await check(
    names.map((name) => join(folder, name)),
    { root: root && join(folder, root) },
  );
  return findings.map(
    ({ file, line, column, code }) => `${file.slice(folder.length + 1)}:${line}:${column} ${code}`,
  );
}

const CASES = [...casesOf(REPORTED), ...casesOf(SILENT)];

describe('the checker points at', () => {
  for (const { code, phrase, html, line, column } of CASES) {
    it(`${code}: ${phrase}`, async () => {
      const findings = await findingsIn(html);
      expect(findings, JSON.stringify(findings)).to.have.length(1);
      expect(findings[0], findings[0].message).to.include({ code, line, column });
      expect(findings[0].message).to.include(phrase);
    });
  }
});

it("the checker does not take a framework's file for HTML", async () => {
  const found = await places({ 'App.vue': '<template><cgi-gauge /></template>' }, ['App.vue']);
  expect(found).to.deep.equal(['App.vue:1:1 load-failed']);
});

it('the checker finds a sound file that is missing', async () => {
  const play = (src) => `<cgi-behavior type="play-sound" src="${src}"></cgi-behavior>`;
  const sounds = ['horn.wav', 'hron.wav', '/sounds/horn.wav'].map(play).join('\n');
  const page = `<button><cgi-behavior type="event-handler" event="click">\n${sounds}</cgi-behavior></button>`;
  const found = await places({ 'page.html': page, 'horn.wav': '' });
  expect(found).to.deep.equal(['page.html:3:33 load-failed']);
});

describe('the checker passes', () => {
  const pump = '<cgi-property name="pump" required></cgi-property>';
  const view = (name, content) =>
    `<cgi-view name="${name}"><template>${content}</template></cgi-view>`;
  const click = behavior('event-handler event="click"');
  const mqtt = (tag) =>
    `<cgi-source type="mqtt" url="ws://127.0.0.1:9"><cgi-tag name="t" ${tag}></cgi-tag></cgi-source>`;
  const toggle = '<cgi-switch label="Run" tag="t"></cgi-switch>';
  const SOUND = {
    'a read-only tag on a control in a disabled fieldset': `${mqtt('')}<fieldset disabled>${toggle}</fieldset>`,
    'a read-only tag on a control in a disabled node':
      mqtt('') + scene(`<cgi-node disabled>${toggle}</cgi-node>`),
    'a tag that only one of two views may write':
      view('a', mqtt('')) + view('b', mqtt('write-topic="set"') + toggle),
    "a limit in a reversed range, one end of which is the tag's": `${mqtt('min="200" max="0"')}<cgi-gauge tag="t" min="100" high-alarm="90"></cgi-gauge>`,
    'a relative address': '<cgi-source type="websocket" url="/live"></cgi-source>',
    'colours by name': scene(
      rect('', behavior('value', behavior('map from="0 1" to="red Canvas"'))),
    ),
    "a tag beside a source's, on a page with a script of its own": `<script src="cgi.js"></script><script src="own.js"></script>
      <cgi-source type="simulator"></cgi-source><cgi-bar tag="flow"></cgi-bar>`,
    'a tag that only a script sets':
      '<cgi-tag name="level"></cgi-tag><cgi-bar tag="flow"></cgi-bar>',
    'one tag in two views that take turns': ['a', 'b']
      .map((name) => view(name, '<cgi-tag name="t"></cgi-tag>'))
      .join(''),
    'an id in a view that is not active': scene(
      view('a', '<p></p>') +
        view('b', rect('id="r"')) +
        handler(behavior('dispatch event="on" target="#r"')),
    ),
    'a parameter that is yet to be given': `<cgi-view name="v" popup>${pump}<template><cgi-tag name="{pump}"></cgi-tag></template></cgi-view>`,
    'a list that a script gives': scene(
      `<cgi-repeat><template>${rect('x="{item.x}"')}</template></cgi-repeat>`,
    ),
    'a component that is defined after its use': `<a-b pump="1"></a-b>${component('a-b', '{pump}', pump)}`,
    'an unused component of nodes': component('a-b', rect('id="{pump}"', click), pump),
    'the same definition twice': component('a-b', 'same').repeat(2),
    'a click that bubbles up': scene(`<cgi-node>${rect('touchable') + click}</cgi-node>`),
    'a click on the scene itself': scene(rect('') + click),
    'a condition that an action changes': scene(
      handler(
        behavior('check-value id="c" equals="1"'),
        behavior('check-value equals="2"'),
        behavior('set target="#c" property="equals" value="2"'),
      ),
    ),
    'a condition that a chain changes': scene(
      handler(behavior('check-value id="c" above="9" below="1"')) +
        behavior('bind value="20" target="#c" property="below"'),
    ),
    'a click in an HTML button': `<button>${click}</button>`,
    'a node that a chain makes touchable': scene(
      rect('', click + behavior('bind tag="t" property="touchable"')),
    ),
    'rival conditions under "any"': scene(
      handler(
        behavior('any', behavior('check-value equals="1"'), behavior('check-value equals="2"')),
      ),
    ),
    'an event that a condition stops from looping': scene(
      handler(behavior('check-value tag="n" below="3"'), behavior('dispatch event="go"')),
    ),
  };
  for (const [name, html] of Object.entries(SOUND)) {
    it(name, async () => expect(await findingsIn(html)).to.deep.equal([]));
  }

  it('the demos', async () => {
    const pages = readdirSync('demo').filter((name) => name.endsWith('.html'));
    expect(pages).not.to.be.empty;
    expect(await check(pages.map((name) => `demo/${name}`))).to.deep.equal([]);
  });

  const manual = readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`);
  const served = ['demo', 'stories/files'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.(html|csv)$/.test(name))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
  for (const path of ['README.md', ...manual].filter((name) => name.endsWith('.md'))) {
    for (const section of readFileSync(path, 'utf8').split(/^(?=##? )/m)) {
      const html = [...section.matchAll(/^```html\n(.*?)^```/gms)].map(([, code]) => code).join('');
      if (!html) continue;
      it(`${path}: ${section.split('\n')[0]}`, async () => {
        // The examples' scripts need a page, so what they define is taken on trust.
        const named = (pattern) => [...section.matchAll(pattern)].map(([, name]) => name);
        const allowed = named(
          /(?:defineBehavior|defineSource|customElements\.define)\(\s*'(.+?)'/g,
        );
        const folder = folderWith({ ...Object.fromEntries(served), 'example.html': html });
        expect(await check([join(folder, 'example.html')], { allowed })).to.deep.equal([]);
      });
    }
  }
});

it('builds every element and behavior with no browser', async () => {
  const kinds = [
    ...[...definedElements.keys()].map((name) => `<${name} tag="t" name="n"></${name}>`),
    ...behaviorTypes().map(({ type }) => behavior(type)),
  ].join('');
  const tag = '<cgi-source type="simulator"><cgi-tag name="t"></cgi-tag></cgi-source>';
  const findings = await findingsIn(
    `${tag}${kinds}${scene(kinds)}<cgi-scene mode="3d"><cgi-mesh>${kinds}</cgi-mesh></cgi-scene>`,
  );
  expect(findings).not.to.be.empty;
  expect(findings.filter(({ code }) => code === 'exception')).to.deep.equal([]);
});

it('knows just the events that the manifest lists', () => {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const listed = modules
    .flatMap(({ declarations }) => declarations.flatMap(({ events = [] }) => events))
    .flatMap(({ name }) => name.match(/(?<=^cgi-).+/) ?? []);
  expect(eventNames()).to.have.members([...new Set(listed)]);
});

describe('the checker follows', () => {
  const include = (src) => `<cgi-include src="${src}"></cgi-include>`;
  const WRONG = '\n<cgi-bar max="x"></cgi-bar>';

  it('includes, whose addresses count from the page', async () => {
    const files = {
      'page.html': include('a/one.html?v=2'),
      'a/one.html': include('a/t wo.html'),
      'a/t wo.html': WRONG,
    };
    expect(await places(files)).to.deep.equal(['a/t wo.html:2:10 bad-value']);
  });

  it('search locations, <base> and the root', async () => {
    for (const html of [
      `${include('x.html')}<cgi-location base="lib"></cgi-location>`,
      `<base href="lib/">${include('x.html')}`,
      include('/lib/x.html'),
    ]) {
      const files = { 'site/page.html': html, 'site/lib/x.html': WRONG };
      expect(await places(files, ['site/page.html'], { root: 'site' })).to.deep.equal([
        'site/lib/x.html:2:10 bad-value',
      ]);
    }
  });

  it('a definition in a file, and names the use that goes wrong', async () => {
    const library = component(
      'a-b',
      '<cgi-bar max="{top}"></cgi-bar>',
      '<cgi-property name="top"></cgi-property>',
    );
    const page = `<a-b top="1"></a-b>\n <a-b top="x"></a-b>${include('lib.html')}`;
    const { stdout } = await run({ 'page.html': page, 'lib.html': library }, 'check', 'page.html');
    expect(stdout).to.match(
      /^lib.html:2:20: error: .* Used at page.html:2:2. \[bad-value\]\n1 error/,
    );
  });

  it('a file only as a part of the page that loads it', async () => {
    const files = { 'page.html': scene(include('part.html')), 'part.html': rect('') };
    expect(await places(files, ['part.html', 'page.html'])).to.deep.equal([]);
    expect(await places(files, ['part.html'])).to.deep.equal(['part.html:1:1 wrong-nesting']);
  });

  it('files that include each other, once round', async () => {
    const files = { 'page.html': include('b.html'), 'b.html': include('page.html') };
    expect(await places(files)).to.deep.equal(['page.html:1:1 cycle']);
  });

  it('no address, connects to no source, and waits for no timer', async () => {
    let connections = 0;
    const server = createServer((socket) => (connections++, socket.destroy()));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const host = `127.0.0.1:${server.address().port}`;
    const sources = ['mqtt', 'sparkplug', 'websocket', 'sse'].map(
      (type) => `<cgi-source type="${type}" url="ws://${host}"></cgi-source>`,
    );
    const timer = scene(
      behavior('timer duration="10ms" loop running') +
        '<cgi-behavior type="theirs"></cgi-behavior>',
    );
    const files = {
      'page.html':
        sources.join('') +
        include(`http://${host}/a.html`) +
        timer +
        '<cgi-bar value="1"></cgi-bar>',
      'spy.mjs': `for (const name of ['setTimeout', 'setInterval', 'fetch', 'WebSocket'])
        globalThis[name] = () => console.error(name);`,
    };
    const { status, stdout, stderr } = await run(
      files,
      'check',
      '--json',
      '--import',
      'spy.mjs',
      'page.html',
    );
    await new Promise((closed) => server.close(closed));
    expect({ status, stderr, connections }).to.deep.equal({
      status: 0,
      stderr: '',
      connections: 0,
    });
    expect(JSON.parse(stdout).map(({ severity, code }) => `${severity} ${code}`)).to.deep.equal([
      'warning not-followed',
      'warning unknown-type',
    ]);
  });
});

describe('the checker refuses', () => {
  const bomb = Array.from({ length: 9 }, (_, n) =>
    component(`a-${n}`, `<a-${n + 1}></a-${n + 1}>`.repeat(10)),
  );
  for (const [name, content, phrase] of [
    ['a file past 5 MB', ' '.repeat(5_000_001), 'larger than 5 MB'],
    ['UTF-16', Buffer.from('\ufeff<p>', 'utf16le'), 'not UTF-8'],
    [
      'templates past 500,000 elements in all',
      '<cgi-repeat count="99999"><template>a</template></cgi-repeat>'.repeat(200),
      '500000 elements',
    ],
    [
      'components past 512 deep',
      Array.from({ length: 3000 }, (_, n) => component(`a-${n}`, `<a-${n + 1}></a-${n + 1}>`))
        .join('')
        .replaceAll('a-3000', 'b') + '<a-0></a-0>',
      '512 deep',
    ],
    ['markup past 512 deep', '<div>'.repeat(100_000), '512 deep'],
    [
      'components that multiply',
      `${bomb.join('')}<a-0></a-0>`.replaceAll('a-9', 'b'),
      '100000 nodes',
    ],
  ]) {
    it(name, async () => {
      const findings = await findingsIn(content);
      expect(findings.map(({ severity }) => severity)).to.deep.equal(['error']);
      expect(findings[0].message).to.include(phrase);
    });
  }
});

describe('the command', () => {
  const files = {
    'good.html': '<cgi-gauge value="1"></cgi-gauge>',
    'bad.html': '\n<cgi-gauge mxa="1"></cgi-gauge>',
    'odd.html': '<cgi-tag name="speed"></cgi-tag><cgi-bar tag="sped"></cgi-bar>',
  };

  it('prints each finding, and fails on an error', async () => {
    expect(await run(files, 'check', 'good.html', 'bad.html', 'gone.html')).to.deep.equal({
      status: 1,
      stderr: '',
      stdout: `bad.html:2:12: error: <cgi-gauge>: Unknown attribute "mxa". Did you mean "max"? [unknown-attribute]
gone.html:1:1: error: the file could not be read: the file was not found. [load-failed]
2 errors and 0 warnings.\n`,
    });
  });

  it('fails on a warning only when strict', async () => {
    expect(await run(files, 'check', 'odd.html')).to.include({ status: 0 });
    expect(await run(files, 'check', '--strict', 'odd.html')).to.include({ status: 1 });
  });

  it('says how it is used', async () => {
    for (const [args, phrase] of [
      [['check'], 'Usage'],
      [['check', '--jsno', 'good.html'], '--jsno'],
      [['check', '--import', 'gone.js', 'good.html'], 'gone.js could not be imported'],
    ]) {
      const { status, stderr } = await run(files, ...args);
      expect(status).to.equal(2);
      expect(stderr).to.include(phrase);
    }
  });

  it('knows the control of the guide, and applies its rules and those of every control', async () => {
    const guide = readFileSync('docs/writing-a-control.md', 'utf8');
    const [module, example] = ['js', 'html'].map(
      (language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms').exec(guide)[1],
    );
    const project = {
      'presets.mjs': module,
      'right.html': example,
      'wrong.html': `<my-presets valeus="1"></my-presets>
        <my-presets values="low"></my-presets>
        <my-presets values="1 2 3 4 5 6 7 8 9"></my-presets>
        <my-presets min="5" max="5"></my-presets>
        <my-presets tag="flow"></my-presets>
        <cgi-source type="mqtt" url="ws://localhost"><cgi-tag name="flow" topic="f"></cgi-tag></cgi-source>`,
    };
    const args = ['check', '--json', '--import', 'presets.mjs', 'right.html', 'wrong.html'];
    const { stdout, stderr } = await run(project, ...args);
    expect(stderr).to.equal('');
    const findings = JSON.parse(stdout);
    expect(findings.map(({ file, line, code }) => `${file}:${line} ${code}`)).to.deep.equal([
      'wrong.html:1 unknown-attribute',
      'wrong.html:2 bad-value',
      'wrong.html:3 bad-value',
      'wrong.html:4 bad-value',
      'wrong.html:5 read-only',
    ]);
    expect(findings[2].message).to.include('at most 8');
  });

  it("checks a project's own kinds by their meta, and runs none of their hooks", async () => {
    const project = {
      'own.mjs': `import { Behavior, defineBehavior, defineSource, nodeElement, SceneNode } from 'cgi-elements';
        const properties = { pitch: { type: 'number' } };
        defineBehavior('beep', class extends Behavior.with({ name: 'Beep', role: 'action', properties }) {
          init() { document.title = 'Beep'; }
        });
        defineSource('radio', { properties, connect: () => console.error('connected') });
        customElements.define('my-led', nodeElement(SceneNode.with({ kind: 'led', properties })));`,
      'page.html': `<cgi-source type="radio" pitch="a"></cgi-source>
        ${scene(handler(behavior('beep ptich="1"'), behavior('trusted')) + '<my-led pitch="b"></my-led>')}`,
    };
    const { stdout, stderr } = await run(
      project,
      'check',
      '--json',
      '--import',
      'own.mjs',
      '--allow',
      'trusted',
      'page.html',
    );
    expect(stderr).to.equal('');
    expect(JSON.parse(stdout).map(({ code }) => code)).to.deep.equal([
      'bad-value',
      'unknown-attribute',
      'bad-value',
    ]);
  });

  it("suggests the name of a project's own element for a misspelt one", async () => {
    const project = {
      'own.mjs': `import { defineInstrument } from 'cgi-elements';
        defineInstrument('my-thermometer', { size: [80, 200], paintValue() {} });
        customElements.define('my-logo', class extends HTMLElement {});`,
      'page.html': `<my-thermometr></my-thermometr> <my-lgoo></my-lgoo> <site-menuu></site-menuu>
        <my-thermometer></my-thermometer> <my-logo></my-logo> <site-menu></site-menu>
        <my-lego></my-lego> <other-widget></other-widget>`,
    };
    const options = ['--import', 'own.mjs', '--allow', 'site-menu', '--allow', 'my-lego'];
    const { stdout, stderr } = await run(project, 'check', '--json', ...options, 'page.html');
    expect(stderr).to.equal('');
    const findings = JSON.parse(stdout);
    expect(findings.map(({ line, code }) => `${line} ${code}`)).to.deep.equal(
      Array(3).fill('1 unknown-type'),
    );
    expect(findings.map(({ message }) => /Did you mean "(.+)"/.exec(message)[1])).to.deep.equal([
      'my-thermometer',
      'my-logo',
      'site-menu',
    ]);
  });

  it('checks the instrument and the symbol that the manual shows', async () => {
    const firstExample = (page) =>
      /^```js\n(.*?)\n\n(console|const \{ x)/ms.exec(readFileSync(`docs/${page}.md`, 'utf8'))[1];
    const project = {
      'instrument.mjs': firstExample('writing-an-instrument'),
      'symbol.mjs': firstExample('writing-a-symbol'),
      'page.html': `<my-thermometer value="1" tube="20" max="5"></my-thermometer>
        <my-thermometer tube="wide"></my-thermometer>
        <my-thermometer high-alram="3"></my-thermometer>
        <my-blower value="on" direction="up"><cgi-case value="1" label="Ein"></cgi-case></my-blower>
        <my-blower direction="north"></my-blower>`,
    };
    const imports = ['--import', 'instrument.mjs', '--import', 'symbol.mjs'];
    const { stdout, stderr } = await run(project, 'check', '--json', ...imports, 'page.html');
    expect(stderr).to.equal('');
    expect(JSON.parse(stdout).map(({ line, code }) => `${line} ${code}`)).to.deep.equal([
      '2 bad-value',
      '3 unknown-attribute',
      '5 bad-value',
    ]);
  });
});

it('gives the same findings however an editor saves a file', async () => {
  const SAVINGS = {
    capitals: (html) =>
      html.replace(/<\/?[\w-]+|(?<=\s)[\w-]+(?==")/g, (name) => name.toUpperCase()),
    // Spaces take the place of the quotes, so that columns stay.
    unquoted: (html) => html.replace(/="([\w#./-]+)"(?! \/)/g, '=$1  '),
    crlf: (html) => html.replaceAll('\n', '\r\n'),
    bom: (html) => `\ufeff${html}`,
  };
  const file = join(folderWith(FILES), 'page.html');
  const findings = (html) => (writeFileSync(file, html), check([file]));
  const pages = fc.array(fc.constantFrom(...CASES.filter(({ code }) => code !== 'limit')), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(
      pages,
      fc.subarray(Object.keys(SAVINGS), { minLength: 1 }),
      async (cases, ways) => {
        const clean = cases.map(({ html }) => html.replace('\n', '')).join('\n');
        const expected = await findings(clean);
        expect(expected).not.to.be.empty;
        expect(await findings(ways.reduce((html, way) => SAVINGS[way](html), clean))).to.deep.equal(
          expected,
        );
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
