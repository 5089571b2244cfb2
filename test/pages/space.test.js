import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { launchChrome } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { arm, withPicture } from '../browser/gltf.js';
import { afterTest, folderWith, openUnder, pageWith, POLICY, untilDrawn } from './support.js';

const LIBRARY = '<script type="module" src="cgi.js"></script>';
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const siteWith = (content, files = {}, head = LIBRARY) => [
  folderWith({
    'index.html': pageWith(`${head}<cgi-scene mode="3d">${content}</cgi-scene>`),
    ...files,
  }),
  'dist',
  'test/browser/files',
];

async function faultOfModel(page) {
  await page.evaluate(async () => (await import('/cgi.js')).settled());
  return page.locator('cgi-model').evaluate(({ node }) => node.fault?.message);
}

describe('3D on a page', { timeout: 180_000 }, () => {
  it('loads embedded data and pictures under the strict policy', async () => {
    const file = JSON.stringify(withPicture(arm(), `data:image/png;base64,${PIXEL}`));
    const { page, expectNoErrors } = await openUnder(
      POLICY,
      ...siteWith('<cgi-model src="arm.gltf"></cgi-model>', { 'arm.gltf': file }),
    );
    expect(await faultOfModel(page)).to.equal(undefined);
    await untilDrawn(page);
    expectNoErrors();
  });

  const workers = "default-src 'self'; worker-src blob:; script-src 'self'";
  for (const [codec, enough] of Object.entries({
    meshopt: `${POLICY}; script-src 'self' 'wasm-unsafe-eval'`,
    draco: `${workers} 'wasm-unsafe-eval'`,
    ktx2: `${workers} 'unsafe-eval'`,
  })) {
    it(`decodes ${codec} from its own site under the policy that the manual gives, and else says why not`, async () => {
      const site = siteWith(`<cgi-model src="square-${codec}.glb"></cgi-model>`);
      const { page, expectNoErrors } = await openUnder(enough, ...site);
      expect(await faultOfModel(page)).to.equal(undefined);
      expectNoErrors();
      expect(await faultOfModel((await openUnder(POLICY, ...site)).page)).to.include(
        'security policy must allow',
      );
    });
  }

  it('shows how much of a model has come, and says so if the rest never does', async () => {
    const bytes = readFileSync('demo/arm.glb');
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    afterTest(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/arm.glb`;
    const asked = once(server, 'request');
    const { page } = await openUnder(
      `${POLICY} ${url}`,
      ...siteWith(`<cgi-model src="${url}"></cgi-model>`),
    );
    const [, response] = await asked;
    response.writeHead(200, { 'Content-Length': bytes.length, 'Access-Control-Allow-Origin': '*' });
    response.write(bytes.subarray(0, bytes.length / 2));
    await page.getByText('Loading 50 %').waitFor();
    response.destroy();
    expect(await faultOfModel(page)).to.include('the download was interrupted');
  });

  it('has physics with no bundler', async () => {
    const map =
      '<script type="importmap">{"imports": {"@dimforge/rapier3d-compat": "./rapier.mjs"}}</script>';
    const site = siteWith(
      '<cgi-mesh><cgi-behavior type="body"></cgi-behavior></cgi-mesh>',
      {},
      `${map}${LIBRARY}<script type="module" src="physics.js"></script>`,
    );
    const { page, expectNoErrors } = await openUnder(
      '',
      ...site,
      'node_modules/@dimforge/rapier3d-compat/dist',
    );
    await page.waitForFunction(() => document.querySelector('cgi-mesh').y < -1);
    expectNoErrors();
  });

  it('says that there is no WebGL, and its 2D nodes still work', async () => {
    const content =
      '<cgi-mesh><cgi-readout label="Load" value="7"></cgi-readout></cgi-mesh><cgi-switch label="Light"></cgi-switch>';
    const [browser, site] = await Promise.all([
      launchChrome(['--disable-3d-apis']),
      serve(siteWith(content)),
    ]);
    afterTest(() => browser.close().then(site.close));
    const page = await browser.newPage();
    const logged = page.waitForEvent('console', (message) => message.type() === 'error');
    await page.goto(site.url);
    await page.getByText('No 3D view: this browser has no WebGL').waitFor();
    expect((await logged).text()).to.include('needs WebGL 2');
    await page.getByRole('switch', { name: 'Light' }).click();
    await page.getByRole('switch', { checked: true }).waitFor();
    expect(await page.getByRole('meter', { name: 'Load' }).getAttribute('aria-valuetext')).to.match(
      /^7/,
    );
  });
});
