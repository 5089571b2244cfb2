import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';

const ONLY_TYPES = 'three.ts';

const entries = readdirSync('src/entries')
  .filter((file) => file !== ONLY_TYPES)
  .map((file) => `/${file}`.replace(/\/index|\.ts/g, ''));

describe('on a server', () => {
  for (const entry of entries) {
    it(`cgi-elements${entry} imports, and makes no DOM`, async () => {
      expect(Object.keys(await import(`cgi-elements${entry}`))).not.to.be.empty;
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
