// A stylesheet that gives each element its room until its code has come.
import { kindOf } from './kinds.mjs';
import { elements } from './vocabulary.mjs';

const on = (name) => `[${name}]:not([${name}='false'])`;
const rule = (selector, declarations) => `:where(${selector}) { ${declarations} }`;
const waiting = (selector) => `:is(${selector}):not(:defined)`;
const given = (name, fallback) => `attr(${name} type(<number>), ${fallback})`;

/** The attributes that change an instrument's usual size. */
const SHAPES = { 'cgi-bar': ['vertical', 'vertical'], 'cgi-lamp': ['icon-only', 'iconOnly'] };

const drawings = [
  { selector: 'cgi-scene', width: 300, height: 150 },
  ...elements.flatMap(({ name, tagName }) => {
    const Kind = kindOf(name);
    if (
      !Kind ||
      !('naturalSize' in Kind.prototype) ||
      /kpi|steps|trend|pen|chart|series|pointer/.test(tagName)
    )
      return [];
    const usual = { selector: tagName, ...new Kind().naturalSize };
    if (!(tagName in SHAPES)) return usual;
    const [attribute, property] = SHAPES[tagName];
    const { naturalSize } = new Kind({ [property]: true });
    return [usual, { selector: tagName + on(attribute), ...naturalSize }];
  }),
];

const sizeOf = (width, height, rigid) =>
  `contain-intrinsic-width: calc(${width} * 1px); ${
    rigid
      ? `height: calc(${height} * 1px); aspect-ratio: auto`
      : `height: auto; aspect-ratio: calc(${width}) / calc(${height})`
  }`;

/** As its attributes say. One alone scales the other, unless it is rigid or a video. */
function givenSizeOf({ selector, width, height, rigid }) {
  const scales = !rigid && selector !== 'cgi-video';
  return sizeOf(
    given('width', scales ? `${given('height', height)} * ${width / height}` : width),
    given('height', scales ? `${given('width', width)} * ${height / width}` : height),
    rigid,
  );
}

/** Width, and height with no label and no line of status. */
const CONTROLS = {
  'cgi-button': ['min-width: min(112px, 100%)', 44],
  'cgi-switch': ['min-width: min(176px, 100%)', 44],
  'cgi-select': ['min-width: min(176px, 100%)', 50],
  'cgi-slider': ['width: 260px', 65],
  'cgi-knob': ['width: 148px', 148],
  'cgi-number, cgi-entry': ['width: 220px', 44],
};
const faceplates = 'cgi-pid-faceplate, cgi-motor-faceplate, cgi-valve-faceplate';
const controls = `${Object.keys(CONTROLS).join(', ')}, cgi-list`;

export const reserveStyles = `/* Keeps the room of each element until its code has come. Any rule of yours wins. */
${[
  rule(
    waiting(
      'cgi-source, cgi-tag, cgi-tag-group, cgi-tags, cgi-alarm, cgi-operator, cgi-behavior, cgi-repeat, cgi-include',
    ),
    'display: contents',
  ),
  rule(
    waiting(
      `cgi-block, cgi-component, cgi-property, cgi-location, cgi-words, cgi-labels, cgi-view:not(${on('active')})`,
    ),
    'display: none',
  ),
  rule(waiting(`cgi-view${on('active')}`), 'display: block'),
  rule(
    waiting(drawings.map(({ selector }) => selector).join(', ')),
    'display: inline-block; vertical-align: top; max-width: 100%; contain: strict; visibility: hidden',
  ),
  ...drawings.map(({ selector, width, height, rigid }) =>
    rule(waiting(selector), sizeOf(width, height, rigid)),
  ),
  `@supports (width: attr(width px)) {`,
  ...drawings.map((drawing) => `  ${rule(waiting(drawing.selector), givenSizeOf(drawing))}`),
  '}',
  rule(
    waiting('cgi-grid'),
    'display: grid; grid-template-columns: repeat(auto-fill, minmax(min(160px, 100%), 1fr)); grid-auto-rows: max-content; align-content: start; align-items: start; gap: 8px',
  ),
  rule(waiting('cgi-trend, cgi-chart'), 'display: block; height: 300px'),
  rule(
    waiting(controls),
    'display: inline-block; vertical-align: top; box-sizing: border-box; max-width: 100%; contain: strict; --_label: 0px; --_status: 0px',
  ),
  rule(waiting(controls), 'visibility: hidden'),
  rule(`${waiting(controls)}[label]:not(cgi-button, cgi-slider)`, '--_label: 22.2px'),
  rule(`${waiting(controls)}:is([tag], [enabled-tag], [level])`, '--_status: 20px'),
  rule(`${waiting('cgi-button')}:is([tag], [enabled-tag], [level])`, '--_status: 36px'),
  ...Object.entries(CONTROLS).map(([selector, [width, height]]) =>
    rule(waiting(selector), `${width}; height: calc(${height}px + var(--_label) + var(--_status))`),
  ),
  rule(waiting(`cgi-slider${on('vertical')}`), 'width: 112px; height: 260px'),
  rule(waiting('cgi-list'), 'width: 260px; height: 280px'),
  rule(
    waiting('cgi-card'),
    'display: block; box-sizing: border-box; padding: 12px; border: 1px solid transparent',
  ),
  `:where(${waiting('cgi-card[label]')})::before { content: attr(label); display: block; grid-column: 1 / -1; width: 100%; margin-bottom: 8px; font: 600 14px var(--cgi-font, system-ui, sans-serif) }`,
  rule(waiting('cgi-recipe'), 'display: block; box-sizing: border-box; padding: 13px 13px 74px'),
  `:where(${waiting('cgi-recipe[label]')})::before { content: attr(label); display: block; margin-bottom: 8px; font: 600 14px/1.3 var(--cgi-font, system-ui, sans-serif) }`,
  rule(
    `${waiting('cgi-recipe')} > :is(${controls})`,
    'margin-block-end: 4px; margin-inline-end: 12px',
  ),
  rule(`${waiting('cgi-recipe')}${on('hidden')}`, 'display: none'),
  rule(waiting('cgi-alarm-list, cgi-table'), 'display: block; height: 420px'),
  rule(
    waiting('cgi-alarm-count'),
    'display: inline-block; vertical-align: middle; width: 44.8px; height: 24px',
  ),
  rule(
    waiting('cgi-kpi'),
    'display: inline-block; vertical-align: top; width: 220px; max-width: 100%; height: 148px',
  ),
  rule(waiting('cgi-steps'), 'display: block; min-height: 92px'),
  rule(waiting(faceplates), 'display: block; height: 400px'),
  rule(waiting('cgi-alarm-banner'), 'display: block; min-height: 60px'),
  rule(
    `:is(${waiting(`${drawings.map(({ selector }) => selector).join(', ')}, cgi-trend, cgi-chart, cgi-card, cgi-grid, cgi-view, ${controls}, cgi-alarm-list, cgi-alarm-banner, cgi-alarm-count, cgi-table, cgi-kpi, cgi-steps, ${faceplates}`)})${on('hidden')}`,
    'display: none',
  ),
].join('\n')}
`;
