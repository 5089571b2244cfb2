import { expect } from 'chai';
import { Behavior, defineBehavior, settled, tags } from 'cgi-elements';
import { bounds, LIME, points, QUALITY, RED } from './pixels.js';
import {
  behavior,
  chain,
  expectError,
  insert,
  mount,
  scene,
  takeErrors,
  unique,
} from './support.js';

const WITNESS = '<cgi-rect x="180" y="180" width="10" height="10" fill="lime"></cgi-rect>';
const rect = (attributes, content = '') =>
  `<cgi-rect width="20" height="20" fill="red" ${attributes}>${content}</cgi-rect>`;
const moved = (...steps) => rect('', chain('value value="5"', ...steps, 'set property="x"'));
const handler = (...children) => behavior('event-handler event="go"', ...children);

const MISTAKES = {
  'unknown-type': [
    [moved('interpolat'), 'Did you mean "interpolate"?'],
    [behavior('zzz'), 'Check its name, define it'],
    ['<cgi-line></cgi-line>', 'Did you mean "cgi-polyline"?'],
    ['<cgi-rekt></cgi-rekt>', 'Did you mean "cgi-rect"?'],
    ['<cgi-source type="simulater"></cgi-source>', 'Did you mean "simulator"?'],
  ],
  'unknown-attribute': [
    [rect('rotaton="5"'), 'Did you mean "rotation"?'],
    [rect('strokeWidth="5"'), 'Did you mean "stroke-width"?'],
    [moved('interpolate duraton="1s"'), 'Did you mean "duration"?'],
    ['<cgi-gauge alarm-high="9" width="90" height="90"></cgi-gauge>', 'Did you mean "high-alarm"?'],
    ['<cgi-tag name="t" stale="1s"></cgi-tag>', 'Did you mean "stale-after"?'],
    ['<cgi-tag name="t" maximum="5"></cgi-tag>', 'Did you mean "max"?'],
    ...['hihi', 'high-high', 'high-limit', 'hh'].map((word) => [
      `<cgi-tag name="t" ${word}="9"></cgi-tag>`,
      'Did you mean "high-alarm"?',
    ]),
    ...['lolo', 'low-low', 'lower-limit'].map((word) => [
      `<cgi-tag name="t" ${word}="1"></cgi-tag>`,
      'Did you mean "low-alarm"?',
    ]),
  ],
  'missing-attribute': [
    ['<cgi-behavior></cgi-behavior>', '"type"'],
    [moved('map from="0 1"'), '"to"'],
    ['<cgi-tag min="0"></cgi-tag>', '"name"'],
  ],
  'bad-value': [
    [rect('x="abc"'), 'x: "abc" is not a number'],
    [rect('', chain('value value="5"', 'set property="angle"')), 'Did you mean "rotation"?'],
    [
      rect('', chain('value value="5"', 'set property="level"')),
      'The target has x, y, z, rotation,',
    ],
    [rect('x="1,234"'), 'ambiguous'],
    [rect('x="50%"'), '"50%"'],
    [rect('stroke-linecap="rond"'), 'Did you mean "round"?'],
    [rect('stroke="gren"'), '"gren" is not a CSS colour'],
    [rect('stroke="var(--missing)"'), 'Define the variable'],
    ['<cgi-circle r="-5"></cgi-circle>', 'too small'],
    ['<cgi-path d="M0 0 L5"></cgi-path>', 'is not path data'],
    ['<cgi-scale radius="50" min="1" max="1"></cgi-scale>', 'both 1'],
    ['<cgi-scale radius="50" max="1e9" step="1"></cgi-scale>', 'more than 1000 ticks'],
    [moved('map from="0,5 1,5" to="0 1"'), 'decimal points'],
    [moved('map from="1 1" to="0 1"'), 'rise'],
    [moved('interpolate duration="fast"'), 'like 200ms'],
    [rect('', chain('value value="1"', 'set property="rotate"')), '"rotate"'],
    [rect('', chain('value value="1"', 'set property="innerHTML"')), '"innerHTML"'],
    [rect('', handler(behavior('set property="x" value="left"'))), '"left" is not a number'],
    [moved('interpolate easing="sprong"'), 'Did you mean "spring"?'],
    [moved('lookup cases="0: 1, 5: 2"'), 'semicolon'],
    [moved('lookup cases="5"'), 'no colon'],
    [moved('expression formula="input *"'), 'formula:'],
    [moved('expression formula="flow * 2"'), "tag('flow')"],
    [moved('expression formula="input * 1,5"'), 'decimal points'],
    [
      chain('animation', 'keyframes property="z" values="0 5 0" times="0 1"'),
      '3 values and 2 times',
    ],
    [moved('interval-switch limits="5 1"'), 'must rise'],
    [chain('event-handler event="key"', 'check-key keys="Up"'), 'Did you mean "ArrowUp"?'],
    [behavior('event-handler event="cgi-go"'), 'Write "go"'],
    ['<cgi-tag name="t" low-alarm="9" high-alarm="1"></cgi-tag>', 'not below'],
  ],
  'wrong-nesting': [
    [rect('', behavior('map from="0 1" to="0 1"')), 'in a behavior of type "value"'],
    [rect('', behavior('check-value equals="1"')), 'in a behavior of type "event-handler"'],
    [behavior('value value="1"', behavior('dispatch event="go"')), 'inside the behavior "Value"'],
    [behavior('value value="1"', rect('')), 'Is an end tag missing?'],
    ['<cgi-gauge width="90" height="90"><cgi-gauge></cgi-gauge></cgi-gauge>', 'another instrument'],
    [handler(behavior('check-key keys="a"')), 'never match the event "go"'],
    [handler(behavior('any', behavior('check-click'))), 'It works with "click"'],
    [handler(behavior('not')), 'holds no condition'],
    [behavior('state name="a"'), '"State machine"'],
    ['<cgi-property name="a"></cgi-property>', 'belongs directly in a block'],
    ['<cgi-scene></cgi-scene>', 'inside another, or an instrument'],
    ['<cgi-zone from="1" to="2"></cgi-zone>', '<cgi-gauge>'],
  ],
  'broken-reference': [
    [handler(behavior('dispatch event="on" target="scene"')), 'Write "#scene"'],
    [handler(behavior('start-timer')), 'the node has no timer'],
    [handler(behavior('play-animation')), 'the node has no animation'],
    [handler(behavior('change-value value="1"')), 'no value behavior'],
    [handler(behavior('transition view="nowhere"')), 'no view "nowhere"'],
    [behavior('control-state') + handler(behavior('check-state state="presed"')), '"pressed"?'],
    [chain('state-machine', 'state name="idle"', 'go-to state="idel" event="go"'), '"idle"?'],
    [`<p id="p"></p>${handler(behavior('dispatch event="on" target="#p"'))}`, 'is a <p>'],
  ],
  duplicate: [['<cgi-tag name="twice"></cgi-tag>'.repeat(2), 'already declared']],
  'load-failed': [['<cgi-image href="data:image/png;base64,AA"></cgi-image>', 'no picture']],
  limit: [['<cgi-node>'.repeat(300) + '</cgi-node>'.repeat(300), '256 deep']],
};

describe('a mistake is reported once, and the rest of the page works', () => {
  for (const [code, cases] of Object.entries(MISTAKES)) {
    for (const [markup, phrase] of cases) {
      it(`${code}: ${phrase}`, async () => {
        const { first } = await mount(scene(markup + WITNESS));
        const { message, target } = await expectError(code, phrase);
        expect(message.startsWith(`<${target.localName}`), message).to.equal(true);
        expect(bounds(first, LIME)).to.deep.equal([180, 180, 190, 190]);
        first.lastChild.x = 170;
        expect(await takeErrors()).to.be.empty;
      });
    }
  }

  for (const markup of [
    '<cgi-rect></cgi-rect>',
    `<cgi-tag name="open">${behavior('value')}</cgi-tag>`,
  ]) {
    it(`wrong-nesting: ${markup} outside a scene`, async () => {
      await mount(markup);
      await expectError('wrong-nesting', '<cgi-scene>');
    });
  }
});

describe('cgi-error', () => {
  it('leaves a shadow root', async () => {
    insert('').attachShadow({ mode: 'open' }).innerHTML = scene(rect('x="?"'));
    await expectError('bad-value');
  });

  it('is not fired for a state that is mended at once', async () => {
    const { it: map } = await mount(scene(moved('map id="it" from="0 1" to="0 1"')));
    map.setAttribute('from', '0 1 9');
    expect(map.behavior.fault).not.to.equal(undefined);
    map.setAttribute('to', '0 1 9');
    expect(await takeErrors()).to.be.empty;
  });
});

describe('nothing plausible is drawn', () => {
  for (const step of ['mpa from="0 9" to="0 90"', 'map from="0 9" to="a b"']) {
    it(`through the broken step ${step}`, async () => {
      const { first } = await mount(scene(moved(step)));
      await takeErrors();
      expect(points(first, RED)).to.be.empty;
      expect(points(first, QUALITY)).not.to.be.empty;
    });
  }

  it('through a step whose element is misspelt', async () => {
    const step = `<cgi-behaviour type="map">${behavior('set property="x"')}</cgi-behaviour>`;
    const { first } = await mount(scene(rect('', behavior('value value="5"', step))));
    await expectError('unknown-type', 'Did you mean "cgi-behavior"?');
    expect(points(first, RED)).to.be.empty;
  });

  it('with no badge, by a needle that its chain misses', async () => {
    const steps = chain('value value="5"', 'set property="x" target="#nedle"');
    const { first } = await mount(scene(rect('id="needle"', steps)));
    await expectError('broken-reference');
    expect(points(first, QUALITY)).not.to.be.empty;
  });

  it('by a handler whose condition has slipped inside its action', async () => {
    const content = handler(chain('set property="x" value="9"', 'check-value equals="1"'));
    const { it } = await mount(scene(rect('id="it"', content)));
    await expectError('wrong-nesting');
    it.dispatch('go', { detail: 2 });
    expect(it.x).to.equal(0);
  });

  it('through a step that throws', async () => {
    const [type, tag] = [unique('thrower'), unique()];
    defineBehavior(
      type,
      class extends Behavior.with({ name: 'Thrower', role: 'value' }) {
        process(reading) {
          if (reading.value > 5) throw new Error('Too much');
          this.emit(reading);
        }
      },
    );
    tags.set(tag, 1);
    const { first } = await mount(
      scene(rect('', chain(`value tag="${tag}"`, type, 'set property="x"'))),
    );
    tags.set(tag, 9);
    await expectError('exception', 'Too much');
    expect(points(first, RED)).to.be.empty;
    tags.set(tag, 2);
    await settled();
    expect(bounds(first)).to.deep.equal([2, 0, 22, 20]);
  });

  it('by a scale with a bad range', async () => {
    const { first } = await mount(
      scene('<cgi-scale x="100" y="100" radius="90" max="1O" stroke="red"></cgi-scale>'),
    );
    await expectError('bad-value');
    expect(points(first, RED)).to.be.empty;
  });

  it('by a handler whose condition is unknown', async () => {
    const content = handler(behavior('check-valeu'), behavior('set property="x" value="9"'));
    const { it } = await mount(scene(rect('id="it"', content)));
    await expectError('unknown-type');
    it.dispatch('go');
    expect(it.x).to.equal(0);
  });
});
