import { expect } from 'chai';
import { alarms, settled, tags } from 'cgi-elements';
import { expectNoViolations } from './axe.js';
import {
  ALARM,
  bounds,
  centroid,
  difference,
  INK,
  paintedText,
  picture,
  pixel,
  points,
  QUALITY,
  VALUE,
  WARNING,
  words,
} from './pixels.js';
import { chain, countCalls, expectError, frames, manualClock, mount, unique } from './support.js';

const isFilled = (element, x, y) => pixel(element, x, y).slice(0, 3).join() === VALUE.join();
const inScene = (content) => mount(`<cgi-scene width="300" height="240">${content}</cgi-scene>`);

describe('a symbol', () => {
  it('names the variants when given a wrong one, and shows no state', async () => {
    const { first } = await mount('<cgi-pump variant="centrifugl" value="on"></cgi-pump>');
    await expectError('bad-value', 'gear, screw', 'Did you mean "centrifugal"');
    expect(words(first)).to.include('Bad value');
  });

  it('turns and mirrors its ports with its drawing', async () => {
    for (const [attributes, sides] of [
      ['', 'left right bottom'],
      ['mirrored', 'right left bottom'],
      ['flipped', 'left right top'],
      ['direction="down"', 'top bottom left'],
      ['direction="down" mirrored', 'top bottom right'],
      ['direction="up"', 'bottom top right'],
    ]) {
      const { first } = await mount(`<cgi-valve variant="three-way" ${attributes}></cgi-valve>`);
      const { inlet, outlet, branch } = first.node.ports;
      expect([inlet.side, outlet.side, branch.side].join(' '), attributes).to.equal(sides);
      expect([(inlet.x + outlet.x) / 2, (inlet.y + outlet.y) / 2]).to.deep.equal([50, 48]);
    }
  });

  it('keeps its letter upright', async () => {
    const { a, b } = await mount(`<cgi-motor id="a" variant="one-line" value="on"></cgi-motor>
      <cgi-motor id="b" variant="one-line" value="on" direction="up" flipped></cgi-motor>`);
    for (let x = 38; x < 62; x++)
      for (let y = 36; y < 60; y++) expect(pixel(b, x, y)[0]).to.be.closeTo(pixel(a, x, y)[0], 4);
  });

  it('has text as large on a small vessel as on a pump', async () => {
    const page = await mount(`<cgi-scene width="300" height="140">
      <cgi-vessel id="vessel" label="T" width="120" height="130"></cgi-vessel>
      <cgi-pump id="pump" label="T" value="on" x="150"></cgi-pump>
    </cgi-scene>`);
    const [onVessel, onPump] = [page.vessel, page.pump].map(({ node }) => {
      const { top, bottom } = paintedText(node).find(({ text }) => text === 'T');
      return bottom - top;
    });
    expect(onVessel).to.be.closeTo(onPump, 0.1);
  });

  it('writes the whole of a long word beside a vertical pipe', async () => {
    const { it: valve } = await inScene(
      '<cgi-valve id="it" label="Zulaufventil" direction="down" value="off" false-label="Geschlossen"></cgi-valve>',
    );
    expect(words(valve).join('').replaceAll('-', '')).to.equal('ZulaufventilGeschlossen');
  });
});

describe('plain equipment', () => {
  it('is a picture, and a meter from its first value on', async () => {
    const { first, wrapper } = await mount('<cgi-heat-exchanger label="E-1"></cgi-heat-exchanger>');
    expect([first.role, first.ariaLabel, ...words(first)]).to.deep.equal(['img', 'E-1', 'E-1']);
    await expectNoViolations(wrapper);
    first.value = 'on';
    await settled();
    expect([first.role, first.ariaValueText]).to.deep.equal(['meter', 'On']);
    first.value = undefined;
    await settled();
    expect(words(first)).to.include('No data');
    expect(points(first, QUALITY)).not.to.be.empty;
  });

  it('is not plain while a chain or a template has no value for it', async () => {
    const { a, b } = await mount(`<cgi-filter id="a" value=""></cgi-filter>
      <cgi-busbar id="b">${chain('value', 'set property="value"')}</cgi-busbar>`);
    for (const element of [a, b]) expect(words(element)).to.include('No data');
  });
});

describe('switchgear', () => {
  for (const [attributes, look] of [
    ['value="true"', 'on'],
    ['value="Closed"', 'on'],
    ['value="Open"', 'off'],
    ['value="1" states="0: Offen; 1: Geschlossen"', 'on'],
    ['value="0" states="0: Offen; 1: Geschlossen"', 'off'],
    ['value="1" true-label="Closed"', 'on'],
  ]) {
    it(`is ${look} with ${attributes}`, async () => {
      const { a, b } = await mount(`<cgi-breaker id="a" ${attributes}></cgi-breaker>
        <cgi-disconnector id="b" ${attributes}></cgi-disconnector>`);
      expect(a.matches(`:state(${look})`)).to.equal(true);
      expect(isFilled(a, 50, 40)).to.equal(look === 'on');
      expect(isFilled(b, 50, 48), 'the blade bridges the gap').to.equal(look === 'on');
    });
  }
});

describe('a position', () => {
  it('fills the ways of a three-way valve that are open', async () => {
    const { first } = await mount('<cgi-valve variant="three-way" value="on"></cgi-valve>');
    const open = () => [isFilled(first, 28, 48), isFilled(first, 72, 48), isFilled(first, 50, 70)];
    expect(open()).to.deep.equal([true, true, false]);
    first.value = 'off';
    await settled();
    expect(open()).to.deep.equal([true, false, true]);
    first.value = 0;
    Object.assign(first, { unit: '%', ease: 0, value: 90 });
    await settled();
    expect(open()).to.deep.equal([true, true, false]);
    first.value = null;
    await settled();
    expect(points(first, VALUE)).to.be.empty;
  });

  it('turns the blade of a damper', async () => {
    const { first } = await mount(
      '<cgi-damper variant="single-blade" unit="%" ease="0"></cgi-damper>',
    );
    for (const [value, x, y] of [
      [1, 50, 36],
      [50, 58, 39],
      [100, 62, 48],
    ]) {
      first.value = value;
      await settled();
      expect(isFilled(first, x, y), `${value} %`).to.equal(false);
      expect(isFilled(first, 50 + (48 - y), 48 + (x - 50)), `across, at ${value} %`).to.equal(true);
    }
  });

  it('fills a vessel from the bottom, also when the vessel is turned', async () => {
    for (const turn of ['', 'flipped', 'direction="down"']) {
      const { first } = await mount(
        `<cgi-vessel value="25" ease="0" icon-only ${turn}></cgi-vessel>`,
      );
      const ys = Object.values(first.node.ports).map(({ y }) => y);
      const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
      for (const value of [25, 80]) {
        first.value = value;
        await settled();
        expect(centroid(points(first, VALUE)).y).to.be.closeTo(
          bottom - (value / 100) * (bottom - top),
          1,
        );
      }
    }
  });
});

describe('an instrument bubble', () => {
  for (const label of ['TIC-204', 'TIC204', 'TIC 204']) {
    it(`writes ${label} on two lines, with its live value`, async () => {
      const { first } = await mount(
        `<cgi-bubble label="${label}" value="78.4" unit="°C"></cgi-bubble>`,
      );
      first.value = 80.5;
      expect(words(first)).to.deep.equal(['TIC', '204', '80.5', '°C']);
      const [letters, number] = paintedText(first.node);
      expect([letters.bottom < 48, number.top > 48]).to.deep.equal([true, true]);
    });
  }
});

describe('a tank in a scene', () => {
  it('has no text on the lead of any port', async () => {
    for (const variant of ['dished', 'flat', 'open', 'cone', 'horizontal', 'sphere']) {
      const { it: tank } = await inScene(
        `<cgi-tank id="it" label="Mash tun number two" variant="${variant}" value="11.5" max="12" unit="m" high-alarm="11"></cgi-tank>`,
      );
      const { top, bottom, left, right } = tank.node.ports;
      expect([top, bottom, left, right].map(({ side }) => side).join()).to.equal(
        'top,bottom,left,right',
      );
      for (const line of paintedText(tank.node).filter(({ text }) => text.trim())) {
        const onVertical = line.left < top.x + 5 && line.right > top.x - 5;
        const onHorizontal = line.top < left.y + 5 && line.bottom > left.y - 5;
        expect(onVertical || onHorizontal, `${variant}: ${line.text}`).to.equal(false);
      }
    }
  });
});

for (const [tag, value, said] of [
  ['cgi-pump', 'on', 'Running'],
  ['cgi-tank', '0', '0.0'],
]) {
  describe(`the marks of <${tag}>`, () => {
    async function marked(attribute, declaration = '') {
      const name = unique();
      const { it: element } = await mount(`${declaration.replaceAll('NAME', name)}
        <${tag} id="it" value="${value}" ${attribute}="${name}"></${tag}>`);
      const pictures = [];
      async function expectMark(text) {
        await settled();
        expect(element.ariaValueText).to.equal(text ? `${said}, ${text}` : said);
        const image = picture(element);
        for (const other of pictures) expect(difference(image, other), text).to.be.above(64);
        pictures.push(image);
        const isDoubtful = /No data|Stale|Bad|Cannot/.test(text);
        expect(!!bounds(element, QUALITY), text).to.equal(isDoubtful);
      }
      return { name, element, expectMark };
    }

    it('show the mode, and its quality', async () => {
      const { name, expectMark } = await marked(
        'mode-tag',
        '<cgi-tag name="NAME" states="0: Off; 1: Hand; 2: Auto; 3: Remote"></cgi-tag>',
      );
      await expectMark('Mode: No data');
      for (const [code, mode] of ['Off', 'Hand', 'Auto', 'Remote'].entries()) {
        tags.set(name, code);
        await expectMark(`Mode: ${mode}`);
      }
      tags.set(name, 2, { quality: 'stale' });
      await expectMark('Mode: Auto, Stale');
    });

    it('show no other mode as Hand or Auto', async () => {
      const { name, expectMark } = await marked('mode-tag');
      for (const mode of ['Hand', 'Hold', 'Heating', 'Automatic', 'Auto inhibited']) {
        tags.set(name, mode);
        await expectMark(`Mode: ${mode}`);
      }
    });

    for (const states of ['0: Interlocked; 1: Free', '0: Tripped; 1: Set', '0: Open; 1: OK'])
      it(`refuse an interlock whose states are ${states}`, async () => {
        const declaration = `<cgi-tag name="NAME" states="${states}"></cgi-tag>`;
        const { name, expectMark } = await marked('interlock-tag', declaration);
        tags.set(name, 0);
        await expectMark('Interlock: Bad value');
        await expectError('bad-value', 'interlock-tag', 'computed tag');
      });

    it('do not guess the mode of a code', async () => {
      const { name, expectMark } = await marked('mode-tag');
      tags.set(name, true);
      await expectMark('Mode: Bad value');
      await expectError('bad-value', 'mode-tag', '0: Hand; 1: Auto');
    });

    it('show an interlock, and never hide a doubtful one', async () => {
      const { name, element, expectMark } = await marked('interlock-tag');
      tags.set(name, false);
      await expectMark('');
      const inkBefore = points(element, INK).length;
      tags.set(name, 4);
      await expectMark('Interlocked');
      expect(points(element, INK).length).to.be.above(inkBefore + 40);
      tags.set(name, false, { quality: 'stale' });
      await expectMark('Interlock: Stale');
      element.interlockTag = undefined;
      await settled();
      expect(element.ariaValueText).to.equal(said);
      expect(points(element, QUALITY)).to.be.empty;
    });

    it('show the worst alarm of their area', async () => {
      const { name, element, expectMark } = await marked(
        'alarm-area',
        `<cgi-tag name="NAME/a" value="0" high-warning="5"></cgi-tag>
         <cgi-tag name="NAME/b" value="0" high-alarm="5"></cgi-tag>
         <cgi-tag name="other-NAME" value="9" high-alarm="5"></cgi-tag>`,
      );
      await expectMark('');
      tags.set(`${name}/a`, 9);
      await expectMark('Alarm: Medium priority, Unacknowledged');
      expect(points(element, WARNING)).not.to.be.empty;
      tags.set(`${name}/b`, 9);
      await expectMark('Alarm: High priority, Unacknowledged');
      expect(points(element, ALARM)).not.to.be.empty;
      await alarms.get(`${name}/b:high-alarm`).acknowledge();
      await expectMark('Alarm: High priority, Acknowledged');
      tags.set(`${name}/b`, 0);
      tags.set(`${name}/a`, 0);
      await expectMark('Alarm: Medium priority, Returned');
      await alarms.get(`${name}/a:high-warning`).acknowledge();
      tags.set(`${name}/a`, null, { quality: 'bad' });
      await expectMark('Alarms: Cannot be checked');
      await alarms.get(`other-${name}:high-alarm`).acknowledge();
    });

    it('doubt an area until it has alarms, and then rest', async () => {
      const { name, expectMark } = await marked('alarm-area');
      await expectMark('Alarms: Cannot be checked');
      await mount(`<cgi-tag name="${name}/late" value="0" high-alarm="5"></cgi-tag>`);
      await expectMark('');
      await frames();
      const requests = countCalls(window, 'requestAnimationFrame');
      await document.body.animate([], 50).finished;
      expect(requests.calls).to.equal(0);
    });
  });
}

describe('a conveyor', () => {
  it('is as long as its box, and moves only while it runs', async () => {
    const clock = manualClock();
    const { first } = await mount('<cgi-conveyor width="500" value="on" animated></cgi-conveyor>');
    const { inlet, outlet } = first.node.ports;
    expect([first.offsetHeight, inlet.y, outlet.x - inlet.x > 480]).to.deep.equal([120, 48, true]);
    const moves = () => {
      const before = picture(first);
      clock.advance(100);
      return difference(picture(first), before) > 64;
    };
    expect(moves()).to.equal(true);
    first.value = 'off';
    await settled();
    expect(moves()).to.equal(false);
  });
});
