// Markup with mistakes in it. Each "‸" stands where the checker must point.

export const scene = (content) =>
  `<cgi-scene width="200" height="200">\n  ${content}\n</cgi-scene>`;
export const behavior = (spec, ...children) =>
  `<cgi-behavior ${spec.replace(/^[\w-]+/, 'type="$&"')}>${children.join('\n')}</cgi-behavior>`;
export const rect = (attributes, content = '') =>
  `<cgi-rect width="20" height="20" ${attributes}>\n    ${content}</cgi-rect>`;
export const handler = (...children) => behavior('event-handler event="go"', ...children);
export const component = (name, template, properties = '') =>
  `<cgi-component name="${name}">${properties}\n<template>${template}</template></cgi-component>\n`;

const here = (markup) => `‸${markup}`;
const chain = (...steps) => steps.reduceRight((inner, step) => behavior(step, inner), '');
const moved = (step) => rect('', chain('value value="5"', step, 'set property="x"'));
const atStep = (markup) => markup.replace(/(type="value"[^>]*>)/, '$1‸');
export const property = (attributes) => `<cgi-property ${attributes}></cgi-property>`;
export const repeat = (attributes, template) =>
  `<cgi-repeat ${attributes}><template>${template}</template></cgi-repeat>`;
export const block = (name, template, properties = '') =>
  `<cgi-block name="${name}">${properties}<template>${template}</template></cgi-block>\n`;
const inScene = (cases) => cases.map(([markup, phrase]) => [scene(markup), phrase]);
const inSpace = (cases) =>
  inScene(cases).map(([markup, phrase]) => [markup.replace('<cgi-scene', '$& mode="3d"'), phrase]);

const mqtt = (attributes) =>
  `<cgi-source type="mqtt" url="ws://127.0.0.1:9"><cgi-tag name="speed" ${attributes}></cgi-tag></cgi-source>`;

/** Files that stand beside each page. */
const faceplate = (content, name) =>
  `<cgi-view name="plate" popup>${property('name="name"')}<template>${content}</template></cgi-view>` +
  scene(handler(behavior(`transition view="plate" parameters="name: ${name}"`)));

export const FILES = { 'empty.html': 'No element.' };

/** What a page reports once it has loaded. */
export const REPORTED = {
  'unknown-type': [
    ...inScene([
      ['<cgi-behavior ‸type="interpolat"></cgi-behavior>', 'Did you mean "interpolate"?'],
      ['‸<cgi-line></cgi-line>', 'Did you mean "cgi-polyline"?'],
      [`‸<cgi-nod>${rect('')}</cgi-nod>`, 'Did you mean "cgi-node"?'],
    ]),
    ['<cgi-source ‸type="simulater"></cgi-source>', 'Did you mean "simulator"?'],
    ['<p>‸<cgi-guage></cgi-guage></p>', 'Did you mean "cgi-gauge"?'],
    [`${component('pump-card', 'Pump')}‸<pump-crad></pump-crad>`, 'Did you mean "pump-card"?'],
    [block('on-go', handler()) + scene('<cgi-behavior ‸type="on-goo"></cgi-behavior>'), '"on-go"?'],
  ],
  'unknown-attribute': [
    ...inScene([
      [rect('‸rotaton="5"'), 'Did you mean "rotation"?'],
      [rect('‸strokeWidth="5"'), 'Did you mean "stroke-width"?'],
      [moved('interpolate ‸duraton="1s"'), 'Did you mean "duration"?'],
    ]),
    ['<cgi-gauge id="g" title="t"\n  ‸alarm-high="9"></cgi-gauge>', 'Did you mean "high-alarm"?'],
    ['<cgi-tag name="t" ‸maximum="5"></cgi-tag>', 'Did you mean "max"?'],
    [
      '<cgi-source type="simulator"><cgi-tag name="t" ‸signl="sine"></cgi-tag></cgi-source>',
      '"signal"?',
    ],
    [`${component('a-b', '{pump}', property('name="pump"'))}<a-b ‸pmup="1"></a-b>`, '"pump"?'],
  ],
  'missing-attribute': [
    ['‸<cgi-motor-faceplate></cgi-motor-faceplate>', '"tag-prefix"'],
    ...inScene([
      ['‸<cgi-behavior></cgi-behavior>', '"type"'],
      [atStep(moved('map from="0 1"')), '"to"'],
      [atStep(moved('map to="0 1"')), '"from"'],
      [rect('', here(behavior('bind value="1"'))), '"property"'],
      [
        '<cgi-tag name="open-ended"></cgi-tag>‸<cgi-scale tag="open-ended" length="90"></cgi-scale>',
        '"max"',
      ],
    ]),
    ['‸<cgi-tag min="0"></cgi-tag>', '"name"'],
    ['‸<cgi-include></cgi-include>', '"src"'],
    ['‸<cgi-repeat count="2"></cgi-repeat>', 'needs a <template>'],
    ['‸<cgi-block name="b"><template></template></cgi-block>', 'is empty'],
    [
      `${component('a-b', '<cgi-tag name="{pump}"></cgi-tag>', property('name="pump" required'))}‸<a-b></a-b>`,
      '"pump"',
    ],
  ],
  'bad-value': [
    [
      '<cgi-tag name="p/state"></cgi-tag><cgi-tag name="p/mode" states="Local, Remote"></cgi-tag>' +
        '<cgi-valve-faceplate tag-prefix="p" ‸hand-mode="Hand"></cgi-valve-faceplate>',
      'are Local, Remote',
    ],
    ['<cgi-table groups="a/"><cgi-column ‸field="temp"></cgi-column></cgi-table>', 'suffix="temp"'],
    ['‸<cgi-table tags="a/" groups="a/"></cgi-table>', 'one source of rows'],
    ['‸<cgi-kpi value="1" previous="2" change-over="1h"></cgi-kpi>', 'one change'],
    ['<cgi-steps steps="Fill, Heat" ‸durations="1min"></cgi-steps>', 'there are 1 for 2 steps'],
    [
      '‸<cgi-recipe><cgi-number name="a" tag="x"></cgi-number><cgi-number name="a" tag="y"></cgi-number></cgi-recipe>',
      'its own name',
    ],
    ['<cgi-readout ‸format="0.00"></cgi-readout>', 'not a format for times'],
    ['<cgi-number unit="bar" ‸format="h:mm"></cgi-number>', 'not a unit of time'],
    [mqtt('‸remember'), 'cannot be remembered'],
    ...inScene([
      [
        '<cgi-pipe from="#p" ‸from-port="out" via="190 9"></cgi-pipe><cgi-fan id="p"></cgi-fan>',
        'Its ports are inlet, outlet',
      ],
      [rect('‸x="1,234"'), 'ambiguous'],
      [rect('‸stroke-linecap="rond"'), 'Did you mean "round"?'],
      [rect('fill="Teal" ‸stroke="gren"'), '"gren" is not a CSS colour'],
      [rect('‸stroke="#12345"'), 'not a CSS colour'],
      ['‸<cgi-scale radius="50" min="1" max="1"></cgi-scale>', 'both 1'],
      [moved('interpolate ‸duration="fast"'), 'like 200ms'],
      [moved('expression ‸formula="flow * 2"'), "tag('flow')"],
      [rect('', chain('value value="1"', 'set ‸property="rotate"')), '"rotate"'],
      [rect('', handler(behavior('set property="x" ‸value="left"'))), '"left" is not a number'],
      [behavior('event-handler ‸event="cgi-go"'), 'Write "go"'],
      [
        `<p id="p"></p>${handler(behavior('set target="#p" ‸property="onclick" value="1"'))}`,
        'could run',
      ],
      [repeat('items="wide"', rect('‸x="{item}"')), '"wide" is not a number'],
    ]),
    ['‸<cgi-scene width="5"></cgi-scene>', 'both a width and a height'],
    ['‸<cgi-tag name="t" low-alarm="9" high-alarm="1"></cgi-tag>', 'not below'],
    ['<cgi-tag name="t" min="5"></cgi-tag>\n‸<cgi-gauge tag="t" max="5"></cgi-gauge>', 'both 5'],
    ['<cgi-source type="mqtt" ‸url="broker:9001"></cgi-source>', 'ws://'],
    ['<cgi-alarm tag="t" ‸on-delay="soon"></cgi-alarm>', 'not a duration'],
    ['‸<cgi-button label="Go" momentary confirm></cgi-button>', 'only one of'],
    ['‸<cgi-slider label="Speed" min="5" max="5"></cgi-slider>', '5'],
    [
      '<cgi-tag name="t" type="boolean"></cgi-tag><cgi-select tag="t" ‸options="a: A; b: B"></cgi-select>',
      'neither on nor off',
    ],
    [
      '<cgi-list label="Pumps" items="wide"><template><cgi-bar ‸max="{item}"></cgi-bar></template></cgi-list>',
      '"wide" is not a number',
    ],
    [here(repeat('count="2" to="5"', '<p></p>')), 'only one of'],
    ...inSpace([
      ['<cgi-camera ‸viewport="0 0 0.5 1"></cgi-camera>', 'not fractions'],
      ['<cgi-camera ‸viewport="300 0 50 50"></cgi-camera>', 'outside the scene'],
      ['<cgi-material ‸name="metal"></cgi-material>', 'built-in'],
      [
        '<cgi-mesh ‸material="stel"></cgi-mesh><cgi-material name="steel"></cgi-material>',
        '"steel"?',
      ],
      [
        '<cgi-mesh ‸material="#steel"></cgi-mesh><cgi-material name="steel"></cgi-material>',
        '"steel"?',
      ],
    ]),
    ...inScene([
      ['<cgi-particles rate="1" ‸count="5000"></cgi-particles>', '1000 or less'],
      ['‸<cgi-particles rate="1" tag="flow"></cgi-particles>', 'not both'],
      [handler(behavior('play-sound ‸src="alarm"')), 'Write tone="alarm"'],
      [
        rect('', behavior('interactor take-key="t" property="orientation" ‸field="a b"')),
        '3 or 4 numbers',
      ],
    ]),
    ['<cgi-component ‸name="card"><template>a</template></cgi-component>', 'has a hyphen'],
    [component('a-b', 'a', property('‸name="title"')), '"title" is reserved'],
    [
      `‸<cgi-view name="v">${property('name="pump" required')}<template>{pump}</template></cgi-view>`,
      'needs the parameter',
    ],
  ],
  'never-matches': inScene([
    [
      `<cgi-tag name="m" states="0: Stopped; 1: Running"></cgi-tag>${handler(here(behavior('check-value tag="m" equals="Runing"')))}`,
      '"Running"?',
    ],
  ]),
  'wrong-nesting': [
    ...inScene([
      [rect('', here(behavior('map from="0 1" to="0 1"'))), 'in a behavior of type "value"'],
      [behavior('value value="1"', here(rect(''))), 'Is an end tag missing?'],
      [handler(here(behavior('check-key keys="a"'))), 'never match the event "go"'],
      [handler(here(behavior('not'))), 'holds no condition'],
      ['‸<cgi-property name="a"></cgi-property>', 'belongs directly in a block'],
      ['‸<cgi-scene></cgi-scene>', 'inside another, or an instrument'],
      ['<div>‸<cgi-zone from="1" to="2"></cgi-zone></div>', '<cgi-gauge>'],
      ['‸<cgi-mesh></cgi-mesh>', 'mode="3d"'],
    ]),
    ['<cgi-gauge>\n‸<cgi-gauge></cgi-gauge>', 'another instrument'],
    [`<cgi-view name="v">${here(rect(''))}</cgi-view>`, '<cgi-scene>'],
    [`<cgi-tag name="open">${here(behavior('value'))}</cgi-tag>`, 'an HTML element'],
    [`<p>${here(behavior('check-click'))}</p>`, '"event-handler"'],
    [`<table>${here(repeat('count="2"', '<tr><td>{item}</td></tr>'))}</table>`, 'into="#'],
    [`<p id="rows"></p>${repeat('count="2" ‸into="#rows"', '<tr></tr>')}`, 'Refer to a <tbody>'],
    ['‸<cgi-tag name="t" topic="a/b"></cgi-tag>', 'not inside a <cgi-source>'],
    [
      block('on-go', handler('<slot></slot>')) +
        scene(behavior('on-go', here(behavior('check-click')))),
      'never match',
    ],
  ],
  'broken-reference': [
    [
      '<cgi-tag name="oven/pv"></cgi-tag><cgi-pid-faceplate ‸tag-prefix="oven"></cgi-pid-faceplate>',
      'no tag "oven/sp" is declared',
    ],
    [
      '<cgi-view name="motor"></cgi-view><cgi-lamp ‸opens="moter"></cgi-lamp>',
      'Did you mean "motor"',
    ],
    ...inScene([
      [
        rect('id="needle"', chain('value value="5"', 'set property="x" ‸target="#nedle"')),
        '"#needle"?',
      ],
      [handler(behavior('dispatch event="on" ‸target="scene"')), 'Write "#scene"'],
      [`<p id="p"></p>${handler(behavior('dispatch event="on" ‸target="#p"'))}`, 'is a <p>'],
      [handler(here(behavior('start-timer'))), 'the node has no timer'],
      [handler(here(behavior('transition view="nowhere"'))), 'no view "nowhere"'],
      [
        behavior(
          'state-machine',
          behavior('state name="idle"', here(behavior('go-to state="idel" event="go"'))),
        ),
        '"idle"?',
      ],
      [
        `${component('a-b', rect('id="in"'))}<a-b></a-b>${handler(behavior('dispatch event="on" ‸target="#in"'))}`,
        'no element has the id',
      ],
    ]),
    [repeat('count="1"', '<p ‸title="{itme}"></p>'), 'Did you mean "item"?'],
    [`${component('a-b', '<p>‸{pmup}</p>', property('name="pump"'))}<a-b></a-b>`, '"pump"?'],
    [
      '<cgi-tag name="t" max="9">‸<cgi-alarm limit="high-alarm"></cgi-alarm></cgi-tag>',
      'declares no high-alarm',
    ],
  ],
  duplicate: [
    ...inSpace([
      ['<cgi-material name="a"></cgi-material>\n<cgi-material ‸name="a"></cgi-material>', 'Rename'],
    ]),
    [
      '<cgi-tag name="a/t"></cgi-tag>\n<cgi-tag-group prefix="a/">‸<cgi-tag name="t"></cgi-tag></cgi-tag-group>',
      'already declared',
    ],
    ['<cgi-view name="v"></cgi-view>‸<cgi-view name="v"></cgi-view>', 'same name'],
    [
      '<cgi-view name="v" route></cgi-view><div><cgi-view name="v" ‸route></cgi-view></div>',
      'same name',
    ],
    [component('a-b', 'one') + component('a-b', 'two').replace('name', '‸name'), 'defined already'],
    [block('map', handler()).replace('name', '‸name'), 'of that type already'],
  ],
  cycle: [
    [
      '<cgi-tag name="a" formula="b"></cgi-tag><cgi-tag name="b" ‸formula="a + 1"></cgi-tag>',
      'depends on itself, through "a"',
    ],
    [`${component('a-b', '<p>‸<a-b></a-b></p>')}<a-b></a-b>`, 'contains itself'],
    [
      scene(behavior('value id="v" value="1"', here(behavior('set target="#v" property="value"')))),
      'feeds its own chain',
    ],
  ],
  limit: [
    [here(repeat('count="1e9"', '<p></p>')), '100000 nodes'],
    [here(repeat('count="1000"', repeat('count="1000"', '<p></p>'))), '100000 nodes'],
    [scene(`${'<cgi-node>'.repeat(256)}‸<cgi-node>`), '256 deep'],
  ],
  'load-failed': [
    ['<cgi-include ‸src="missing.html"></cgi-include>', 'could not be loaded'],
    ['<cgi-include ‸src="empty.html"></cgi-include>', 'contains no element'],
  ],
};

const TAG = '<cgi-tag name="pump1/speed" type="number"></cgi-tag>\n';

/** What a page passes over in silence, at least until an operator comes. */
export const SILENT = {
  'self-closed': [
    [scene('‸<cgi-circle r="5" />\n<cgi-circle r="9"></cgi-circle>'), 'Write </cgi-circle>'],
    ['<br/><svg><path d="M0 0"/></svg><p>‸<my-card/></p>', '<my-card>'],
  ],
  'misspelt-tag': [
    [
      '<cgi-tag name="inflow"></cgi-tag><cgi-tag name="t" ‸formula="inflwo * 2"></cgi-tag>',
      '"inflow"?',
    ],
    [TAG + faceplate('<cgi-bar ‸tag="{name}/sped"></cgi-bar>', 'pump1'), 'no tag "pump1/sped"'],
    [`${TAG}<cgi-gauge ‸tag="pump1/sped"></cgi-gauge>`, 'Did you mean "pump1/speed"?'],
    [`${TAG}<cgi-button label="Go" ‸enabled-tag="Pump1/Speed"></cgi-button>`, 'enabled-tag'],
    [TAG + scene(behavior(`expression ‸formula="tag('pump1/seed')"`)), 'formula: no tag'],
    [
      `${TAG + component('a-b', '<cgi-bar ‸tag="{pump}/speed"></cgi-bar>', property('name="pump"'))}<a-b pump="pmp1"></a-b>`,
      '"pmp1/speed"',
    ],
  ],
  'undeclared-tag': [
    [`${mqtt('topic="plant/p1/speed"')}<cgi-bar ‸tag="plant/p1/speed"></cgi-bar>`, 'not its topic'],
  ],
  'read-only': [
    ['<cgi-tag name="t" formula="1"></cgi-tag><cgi-slider ‸tag="t"></cgi-slider>', 'its formula'],
    [
      mqtt('') +
        scene(
          behavior('value tag="speed"') +
            handler(behavior('change-value value="0" ‸strategy="direct"')),
        ),
      'which is read-only',
    ],
    [
      mqtt('') + faceplate('<cgi-slider label="S" ‸tag="{name}"></cgi-slider>', 'speed'),
      '"speed" is read-only',
    ],
    [
      `${mqtt('')}<cgi-recipe ‸tag="speed"><cgi-slider tag="speed"></cgi-slider></cgi-recipe>`,
      'write-topic',
    ],
    [`${mqtt('')}<cgi-slider label="Speed" ‸tag="speed"></cgi-slider>`, 'write-topic'],
    [mqtt('') + scene(handler(behavior('write ‸tag="speed" value="1"'))), 'is read-only'],
    [
      '<cgi-source type="simulator"><cgi-tag name="a"></cgi-tag></cgi-source><cgi-knob ‸tag="a"></cgi-knob>',
      'outside the simulator',
    ],
  ],
  'no-receiver': inScene([
    [
      rect('', handler(behavior('change-value value="0" ‸strategy="broadcast"'))),
      'no value behavior',
    ],
    [rect('', handler(behavior('play-video ‸strategy="bubble"'))), 'no video'],
  ]),
  'no-keys': inScene([
    [rect('touchable', chain('value value="5"', 'accessible ‸as="slider"')), 'arrow keys'],
  ]),
  'ignored-attribute': [[mqtt('‸scale="10" data-note="x" id="a"'), 'Unknown attribute "scale"']],
  'odd-value': [
    [
      `<div display-id="cabin">${scene(handler(behavior('check-display ‸displays="cabn"')))}</div>`,
      'Did you mean "cabin"?',
    ],
    [
      `${mqtt('write-topic="s" states="Stopped Running"')}<cgi-button label="Stop" tag="speed" ‸value="Stop"></cgi-button>`,
      'not one of the states',
    ],
    [
      mqtt('write-topic="s" max="100"') +
        scene(handler(behavior('write tag="speed" ‸value="500"'))),
      '500 is outside the write limits',
    ],
    [mqtt('‸stale-after="5"'), 'Write 5s or 5ms'],
    [mqtt('max="10" ‸high-alarm="90"'), '90 lies outside'],
    ['<cgi-gauge ‸high-warning="9" high-alarm="7.5"></cgi-gauge>', 'above high-alarm'],
    ['<cgi-gauge low-alarm="2" ‸low-warning="1"></cgi-gauge>', 'below low-alarm'],
  ],
  'misspelt-event': inScene([
    [rect('touchable', behavior('event-handler ‸event="clik"')), 'Did you mean "click"?'],
    [
      handler(behavior('dispatch event="reset"')) + behavior('event-handler ‸event="rest"'),
      '"reset"?',
    ],
  ]),
  untouchable: inScene([
    [rect('', behavior('event-handler ‸event="click"')), 'Add "touchable"'],
    [
      `<cgi-node touchable>${rect('', behavior('event-handler ‸event="touch"'))}</cgi-node>`,
      '"touch"',
    ],
    [rect('touchable', behavior('event-handler ‸event="drag-end"')), 'Add "drag"'],
  ]),
  'never-matches': inScene([
    [handler(here(behavior('check-value above="9" below="1"'))), 'no value passes'],
    [handler(here(behavior('check-value equals="5" above="5"'))), 'no value passes'],
    [
      handler(behavior('check-value equals="1"'), here(behavior('check-value equals="2"'))),
      '"any"',
    ],
    [
      rect(
        'touchable',
        behavior(
          'event-handler event="click"',
          behavior('check-click count="1"'),
          here(behavior('check-click count="2"')),
        ),
      ),
      'an earlier condition',
    ],
    [
      rect('id="a" touchable') +
        rect('id="b" touchable') +
        behavior(
          'event-handler event="click"',
          behavior('check-click emitter="#a"'),
          here(behavior('check-click emitter="#b"')),
        ),
      'requires something else',
    ],
    [TAG + handler(here(behavior('check-value tag="pump1/speed" equals="fast"'))), 'is a number'],
  ]),
  cycle: inScene([[handler(behavior('dispatch ‸event="go"')), 'triggers this action again']]),
  'bad-value': [
    [
      `<cgi-view name="a"></cgi-view><cgi-view name="b"><template><cgi-bar ‸max="x"></cgi-bar></template></cgi-view>`,
      'not a number',
    ],
    [component('never-used', '<cgi-bar ‸max="x"></cgi-bar>'), 'not a number'],
    [
      `<cgi-view name="v" popup>${property('name="pump"')}<template>{pump}</template></cgi-view>${scene(handler(behavior('transition view="v" ‸parameters="pmp: 1"')))}`,
      'no parameter "pmp"',
    ],
    [
      `<cgi-view name="v" popup>${property('name="n" type="number"')}<template>{n}</template></cgi-view><button opens="v" ‸parameters="n: two"></button>`,
      'would not open',
    ],
    ['<cgi-view name="v" route></cgi-view><a ‸href="#/v;n=1">V</a>', 'no parameter "n"'],
  ],
};

/** Each case with its markup as a page, and the line and column of its mistake. */
export const casesOf = (corpus) =>
  Object.entries(corpus).flatMap(([code, cases]) =>
    cases.map(([marked, phrase]) => {
      const page = `<!doctype html><meta charset="utf-8"><script type="module" src="cgi.js"></script>\n${marked}`;
      const before = page.split('‸')[0].split('\n');
      const [line, column] = [before.length, before.at(-1).length + 1];
      return { code, phrase, html: page.replace('‸', ''), line, column };
    }),
  );
