import { join } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bundle, folderWith, open, pageWith } from './support.js';

const LANGUAGE_FILE = /\/cgi-(de|es|fr|ja|pt|zh)-/;

/** Opens a page. The files of languages cannot be fetched while `network.isDown`. */
async function openWith(markup, { files, isDown = false } = {}) {
  const index = pageWith(`<script type="module" src="cgi.js"></script>${markup}`);
  const folder = folderWith({ 'index.html': pageWith(''), 'page.html': index, ...files });
  const opened = await open(folder, 'dist');
  const { page } = opened;
  const network = { isDown };
  const fetched = [];
  await page.route(LANGUAGE_FILE, (route) => {
    fetched.push(LANGUAGE_FILE.exec(route.request().url())[1]);
    return network.isDown ? route.abort() : route.continue();
  });
  await page.clock.install();
  await page.goto(`${page.url()}page.html`);
  const settled = () => page.evaluate(async () => (await import('/cgi.js')).settled());
  await settled();
  return { ...opened, network, fetched, settled };
}

const untilPumpSays = (page, text) =>
  page.locator(`cgi-pump[aria-valuetext="${text}"]`).waitFor({ state: 'attached' });

describe('a shipped language', { timeout: 60_000 }, () => {
  it('is fetched at start-up if the markup names it, also in a template or a file, and no other is', async () => {
    const { page, fetched, expectNoErrors } = await openWith(
      `<cgi-pump lang="de-CH" value="on"></cgi-pump><p lang="zh-TW">泵</p><template><p lang="es"></p></template>
      <cgi-view name="first"></cgi-view><cgi-view name="far" src="far.html"></cgi-view>
      <cgi-view name="near"><template><cgi-gauge lang="ja"></cgi-gauge></template></cgi-view>`,
      { files: { 'far.html': '<cgi-gauge lang="fr"></cgi-gauge>' } },
    );
    await untilPumpSays(page, 'Läuft');
    if (!fetched.includes('fr')) await page.waitForResponse(/cgi-fr-/);
    expect(fetched.sort()).to.deep.equal(['de', 'es', 'fr', 'ja']);
    expectNoErrors();
  });

  it('leaves English while its fetch fails, and is fetched again', async () => {
    const { page, network, errors } = await openWith('<cgi-pump lang="de" value="on"></cgi-pump>', {
      isDown: true,
    });
    await untilPumpSays(page, 'Running');
    expect(
      errors.filter((error) => error.includes('the language German did not load')),
    ).to.have.length(1);
    network.isDown = false;
    await page.clock.fastForward(16_000);
    await untilPumpSays(page, 'Läuft');
  });

  it('is chosen by a control with no script, also during an outage, and is remembered', async () => {
    const { page, network, settled, expectNoErrors } = await openWith(
      `<body><cgi-tag name="language" type="string" value="en" remember></cgi-tag>
      <cgi-behavior type="bind" tag="language" property="lang"></cgi-behavior>
      <cgi-labels src="labels.csv"></cgi-labels>
      <cgi-select label="Language" tag="language" options="en: English; pt: Português; ja: 日本語"></cgi-select>
      <cgi-pump label="Pump 1" value="on"></cgi-pump>`,
      { files: { 'labels.csv': 'text,pt,ja\nPump {n},Bomba {n},ポンプ {n}' } },
    );
    network.isDown = true;
    await page.context().setOffline(true);
    for (const [name, label, word] of [
      ['Português', 'Bomba 1', 'Em operação'],
      ['English', 'Pump 1', 'Running'],
      ['日本語', 'ポンプ 1', '運転'],
    ]) {
      await page.getByRole('radio', { name }).click();
      await untilPumpSays(page, word);
      expect(await page.locator('cgi-pump').getAttribute('aria-label')).to.equal(label);
    }
    network.isDown = false;
    await page.context().setOffline(false);
    await page.reload();
    await settled();
    await untilPumpSays(page, '運転');
    expectNoErrors();
  });

  it("comes through a user's bundler", async () => {
    const folder = folderWith({
      'index.html': pageWith(
        '<script type="module" src="app.js"></script><cgi-gauge lang="es"></cgi-gauge>',
      ),
    });
    await bundle('dist/lib/entries/gauge.js', join(folder, 'app.js'));
    const { page, expectNoErrors } = await open(folder);
    await page.locator('[aria-valuetext="Sin datos"]').waitFor();
    expectNoErrors();
  });
});
