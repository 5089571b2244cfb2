import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));

describe('on a server', () => {
  for (const entry of Object.keys(entries).filter((name) => !/\.js(on)?$/.test(name))) {
    it(`cgi-elements${entry.slice(1)} imports, and makes no DOM`, async () => {
      expect(Object.keys(await import(`cgi-elements${entry.slice(1)}`))).not.to.be.empty;
      expect(globalThis.document).to.equal(undefined);
    });
  }

  it('a gauge judges its value', async () => {
    const { Gauge, Scene } = await import('cgi-elements');
    const [scene, gauge] = [new Scene(), new Gauge({ value: '150' })];
    scene.root.append(gauge);
    expect(gauge.reading).to.include({ value: 150, quality: 'good', range: 'over' });
    scene.dispose();
  });
});
