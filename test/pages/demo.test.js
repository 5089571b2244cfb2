import { describe, it } from 'node:test';
import { expect } from 'chai';
import { open, untilDrawn } from './support.js';

describe('the demo', { timeout: 60_000 }, () => {
  it('draws under a strict policy, and requests no frames once its data is at rest', async () => {
    const { page, expectNoErrors } = await open('demo', 'dist');
    await untilDrawn(page);
    expect(await page.getByRole('meter').count()).to.equal(4);
    const requested = await page.evaluate(async () => {
      const { settled } = await import('/cgi.js');
      const rendered = () => document.body.animate([], 300).finished;
      document.querySelector('cgi-source').setAttribute('interval', '1h');
      await settled();
      await rendered();
      const before = window.framesRequested;
      await rendered();
      return window.framesRequested - before;
    });
    expect(requested).to.equal(0);
    expectNoErrors();
  });

  it('has fans that are found by role, and start on a click', async () => {
    const { page, expectNoErrors } = await open('demo', 'dist');
    await page.getByRole('button', { name: 'Fan B' }).click();
    const states = await page.locator('#state').evaluateAll((all) => all.map(({ text }) => text));
    expect(states).to.deep.equal(['Stopped', 'Running']);
    expectNoErrors();
  });
});
