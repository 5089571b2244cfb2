import { expect } from 'chai';
import { settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import { defineExamplesOf } from './guides.js';
import {
  ALARM,
  difference,
  paintedText,
  picture,
  points,
  QUALITY,
  WARNING,
  words,
} from './pixels.js';
import {
  accessible,
  chain,
  countCalls,
  expectError,
  frames,
  manualClock,
  mount,
  takeErrors,
  unique,
} from './support.js';

const DASHES = '– – –';
const STATES = 'no-data bad uncertain stale over-range under-range warning alarm'.split(' ');
const RANGE = 'min="0" max="100" unit="bar" decimals="1"';
const LIMITS = 'low-alarm="5" low-warning="10" high-warning="80" high-alarm="90"';

const BUILT_IN = [
  ...['gauge', 'gauge variant="needle"', 'bar', 'bar vertical', 'bar variant="segments"'],
  ...['bar variant="indicator"', 'readout', 'tank', 'compass', 'compass variant="card"'],
  ...['sparkline', 'trend', 'lamp', 'pump', 'valve', 'motor', 'fan', 'pipe'],
];

await defineExamplesOf('writing-an-instrument', 'writing-a-symbol');
const INSTRUMENTS = [
  ...BUILT_IN.map((start) => `cgi-${start}`),
  'my-thermometer',
  'my-arc',
  'my-blower',
];

const statesOf = (element) => STATES.filter((state) => element.matches(`:state(${state})`));
const isTrend = (element) => element.localName === 'cgi-trend';
const meterOf = (element) => element.shadowRoot?.querySelector('[role=meter]') ?? element;
const tagOf = (start, attributes, content = '') =>
  `<${start} id="it" ${attributes}>${content}</${start.split(' ')[0]}>`;

/** All that it says to the eye. */
const shown = (element) =>
  isTrend(element)
    ? element.shadowRoot.querySelector('.trend').textContent.replace(/\s+/g, ' ')
    : words(element).join(' ');

for (const start of INSTRUMENTS) {
  for (const place of ['alone', 'in a scene']) {
    async function instrument(attributes, content) {
      const markup = tagOf(start, `label="Pressure" ${attributes}`, content);
      const page = await mount(
        place === 'alone' ? markup : `<cgi-scene width="560" height="300">${markup}</cgi-scene>`,
      );
      return [page.it, page.first, page.wrapper];
    }

    describe(`<${start}> ${place}`, () => {
      it('reads numbers as people write them, and nothing else as one', async () => {
        const [element] = await instrument(RANGE);
        for (const [value, number, text] of [
          [0, 0, '0.0'],
          [-0, 0, '0.0'],
          ['12.5', 12.5, '12.5'],
          [' 1e1 ', 10, '10.0'],
          ['12,5', 12.5, '12.5'],
        ]) {
          element.value = value;
          await settled();
          expect(element.reading).to.include({ value: number, quality: 'good' });
          expect(statesOf(element)).to.be.empty;
          expect(shown(element)).to.include(text).and.not.include('-0');
          expect(meterOf(element).ariaValueText).to.equal(`${text} bar`);
        }
        for (const [quality, word, values] of [
          ['no-data', 'No data', [undefined, null, '']],
          ['bad', 'Bad value', ['1,234', NaN, Infinity, 'abc', '12abc', {}]],
        ]) {
          for (const value of values) {
            element.value = 50;
            element.value = value;
            await settled();
            expect(element.reading).to.include({ value: null, quality });
            expect(statesOf(element)).to.deep.equal([quality]);
            expect(shown(element)).to.include(DASHES).and.include(word).and.not.include('50');
            expect(meterOf(element).ariaValueText).to.equal(word);
          }
        }
        await expectError('bad-value', 'comma', 'ambiguous');
      });

      it('says each abnormal state in words, in colour, and as a CSS state', async () => {
        const name = unique();
        const [element, drawing] = await instrument(`${RANGE} ${LIMITS} tag="${name}" ease="0"`);
        for (const [value, quality, states, text, color] of [
          [85, 'good', ['warning'], '85.0 bar, High warning', WARNING],
          [7, 'good', ['warning'], '7.0 bar, Low warning', WARNING],
          [90, 'good', ['alarm'], '90.0 bar, High alarm', ALARM],
          [150, 'good', ['over-range', 'alarm'], '150.0 bar, Over range, High alarm', ALARM],
          [-20, 'good', ['under-range', 'alarm'], '-20.0 bar, Under range, Low alarm', ALARM],
          [50, 'uncertain', ['uncertain'], '50.0 bar, Uncertain', QUALITY],
          [50, 'good', [], '50.0 bar'],
        ]) {
          tags.set(name, value, { quality });
          expect(statesOf(element)).to.deep.equal(states);
          await settled();
          expect(meterOf(element).ariaValueText).to.equal(text);
          for (const part of text.split(/ bar,? ?|, /).slice(0, 2))
            expect(shown(element)).to.include(part);
          // These keep the marks of what has been.
          if (/trend|sparkline/.test(start)) continue;
          for (const strong of [WARNING, ALARM, QUALITY]) {
            expect(points(drawing, strong).length > 0, `${text} in ${strong}`).to.equal(
              strong === color,
            );
          }
        }
      });

      it('goes stale on a timer, keeps its value and its alarm, and shows the age', async () => {
        const clock = manualClock();
        const [element] = await instrument(`${RANGE} ${LIMITS} value="95" stale-after="5s"`);
        clock.advance(4990);
        expect(statesOf(element)).to.deep.equal(['alarm']);
        clock.advance(37_010);
        await settled();
        expect(statesOf(element)).to.deep.equal(['stale', 'alarm']);
        expect(shown(element)).to.include('95.0').and.include('Stale 42 s');
        element.value = 95;
        expect(element.reading.quality).to.equal('good');
      });

      it('takes from its tag what it does not give, and converts it all together', async () => {
        const name = unique();
        const [element] = await instrument(`tag="${name}" display-unit="°F" high-warning="50"`);
        await mount(
          `<cgi-tag name="${name}" value="50" min="0" max="100" unit="°C" decimals="1" high-alarm="90"></cgi-tag>`,
        );
        const meter = meterOf(element);
        expect([meter.ariaValueMin, meter.ariaValueMax]).to.deep.equal(['32', '212']);
        expect(meter.ariaValueText).to.equal('122.0 °F, High warning');
        tags.set(name, 90);
        expect(element.reading.value).to.equal(194);
        expect(statesOf(element)).to.deep.equal(['alarm']);
        element.displayUnit = 'mph';
        await expectError('bad-value', '"°C" can\'t be converted to "mph"', '°F');
        expect(statesOf(element)).to.deep.equal(['bad']);
      });

      it('takes the quality of a chain, and shows no value under a mistake', async () => {
        const [fed] = await instrument(
          RANGE,
          chain('value value="5" quality="uncertain"', 'set property="value"'),
        );
        expect(fed.reading).to.include({ value: 5, quality: 'uncertain' });
        const [misspelt] = await instrument(`${RANGE} value="5" high-alrm="3"`);
        await expectError('unknown-attribute', 'high-alarm');
        expect(shown(misspelt)).to.include(DASHES).and.include('Bad value');
      });

      it('is a meter that follows its language, with text that stays text', async () => {
        const [element, , wrapper] = await instrument(
          'min="0" max="2000" unit="<b>" decimals="1" value="234.5" lang="de"',
        );
        const meters = await accessible('meter');
        expect(meters).to.have.length(1);
        expect(meters[0]).to.include({ name: 'Pressure', valuemin: 0, valuemax: 2000 });
        expect(meterOf(element).ariaValueText).to.equal('234,5 <b>');
        await expectNoViolations(wrapper);
      });

      if (start === 'cgi-trend') return;

      it('looks as a fresh one would after a move', async () => {
        manualClock();
        const [element, drawing] = await instrument(`${RANGE} value="40" ease="0"`);
        const fresh = picture(drawing);
        const { parentNode } = element;
        element.remove();
        await settled();
        parentNode.append(element);
        await settled();
        expect(difference(picture(drawing), fresh)).to.be.below(4);
      });
    });
  }

  if (start === 'cgi-trend') continue;

  describe(`<${start}>`, () => {
    it('requests no frames while nothing changes', async () => {
      await mount(
        tagOf(start, `${RANGE} value="40" ${start === 'cgi-sparkline' ? 'span="1h"' : ''}`),
      );
      await frames();
      const requests = countCalls(window, 'requestAnimationFrame');
      await document.body.animate([], 100).finished;
      expect(requests.calls).to.equal(0);
    });

    it('keeps its text apart, and all inside its box, at any size', async () => {
      const { it: usual } = await mount(tagOf(start, ''));
      const sizes = [64, 200, 600].flatMap((side) => [
        [side, side],
        [side, Math.max(48, Math.round((side * usual.offsetHeight) / usual.offsetWidth))],
      ]);
      const label = 'label="Discharge pressure of the second booster pump"';
      for (const [width, height] of sizes) {
        for (const more of [
          'value="-1234567.8" min="-2e6" max="2e6" unit="kWh/m³" decimals="1" high-alarm="-2e6"',
          `value="150" ${RANGE} ${LIMITS} setpoint="50"`,
          RANGE,
        ]) {
          const markup = tagOf(start, `width="${width}" height="${height}" ${label} ${more}`);
          const { it: element, wrapper } = await mount(
            `<cgi-scene width="${width}" height="${height}">${markup}</cgi-scene>`,
          );
          const texts = paintedText(element.node);
          const where = `${width} × ${height}, ${more}`;
          expect(texts).not.to.be.empty;
          for (const { left, top, right, bottom, text } of texts) {
            expect(
              Math.min(left, top, width - right, height - bottom),
              `${text} at ${where}`,
            ).to.be.above(-0.01 * width - 0.6);
          }
          for (const a of texts) {
            for (const b of texts.filter((other) => other !== a)) {
              const shared = Math.min(
                Math.min(a.right, b.right) - Math.max(a.left, b.left),
                Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
              );
              expect(shared, `${a.text} and ${b.text} at ${where}`).to.be.below(0.01 * width + 0.6);
            }
          }
          wrapper.remove();
        }
      }
      expect(await takeErrors()).to.be.empty;
    });
  });
}
