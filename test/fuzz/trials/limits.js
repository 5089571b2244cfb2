import { many } from '../inputs/expand.js';
import { behavior, chain, repeat, scene, SQUARE } from '../inputs/markup.js';
import { oneOf } from '../inputs/text.js';

const MEGABYTE = 2 ** 20;
const series = (length, make) => Array.from({ length }, (_, index) => make(index)).join('');

const relay = (from, to) => chain(`event-handler event="${from}"`, `dispatch event="${to}"`);
const relays = (depth) =>
  scene(
    `<cgi-node id="subject">${series(depth, (i) => relay(i ? `e${i}` : 'ping', `e${i + 1}`))}</cgi-node>`,
  );

/** Definitions that each use the one before ten times. */
const tenfold = (kind, use, levels) =>
  series(levels, (level) => {
    const content = level ? use(`level-${level - 1}-§`).repeat(10) : use().repeat(10);
    return `<cgi-${kind} name="level-${level}-§"><template>${content}</template></cgi-${kind}>`;
  }) + scene(use(`level-${levels - 1}-§`));
const element = (name = 'cgi-node') => `<${name}></${name}>`;

const source = (attributes, tag = '') =>
  `<cgi-source ${attributes}><cgi-tag name="a" ${tag}></cgi-tag></cgi-source>`;

const drawing = (content) => ({
  markup: scene('<cgi-svg manager="memory" src="file-§"></cgi-svg>'),
  file: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${content}</svg>`,
});
const clones = (levels) =>
  `<defs><g id="g0"/>${series(levels, (i) => `<g id="g${i + 1}">${many(`<use href="#g${i}"/>`, 10)}</g>`)}</defs><use href="#g${levels}"/>`;

/** Each has a name, the code and words of its refusal, sizes just and far past it, and its input. */
// prettier-ignore
const limitsOn = ({ mqtt, websocket, files }) => [
  ['nested nodes', 'limit', '256 deep', [257, 1500], (depth) => ({ markup: scene(''), nest: ['<cgi-node></cgi-node>', depth] })],
  ['nested behaviors', 'limit', '256 deep', [257, 1500], (depth) => ({ markup: scene(behavior('value id="subject"')), nest: [behavior('filter'), depth - 1] })],
  ['nested events', 'cycle', '', [65, 1000], (depth) => relays(depth)],
  ['events that branch', 'cycle', '', [2, 100], (ways) => scene(`<cgi-node id="subject">${relay('ping', 'ping').repeat(ways)}</cgi-node>`)],
  ['a repeat', 'limit', '100000', [100_001, 1e300], (count) => scene(repeat(`count="${count}"`, SQUARE))],
  ['a repeat of items', 'limit', '100000', [100_001, 1e6], (count) => scene(repeat(`items="${many('a ', count)}"`, SQUARE))],
  ['repeats in repeats', 'limit', '100000', [317, 30_000], (count) => scene(repeat(`count="${count}"`, repeat(`count="${count}"`, SQUARE)))],
  ['ranges in ranges', 'limit', '100000', [317, 30_000], (to) => scene(repeat(`to="${to}"`, repeat(`to="${to}"`, SQUARE)))],
  ['lists in repeats', 'limit', '100000', [317, 30_000], (count) => scene(repeat(`count="${count}"`, repeat(`items="${many('a ', 317)}"`, SQUARE)))],
  ['a repeat beside a negative one', 'limit', '100000', [100_001, 1e9], (count) => scene(repeat('count="2"', repeat(`count="${count}"`, SQUARE) + repeat(`count="-${count}"`, SQUARE)))],
  ['components in components', 'limit', '100000', [5, 30], (levels) => tenfold('component', element, levels)],
  ['blocks in blocks', 'limit', '100000', [5, 30], (levels) => tenfold('block', (type = 'value') => behavior(type), levels)],
  ['a component in itself', 'cycle', 'contains itself', [1, 1000], (uses) => `<cgi-component name="own-§"><template>${element('own-§').repeat(uses)}</template></cgi-component>${element('own-§')}`],
  ['a formula', 'bad-value', '1000 characters', [1001, 1e7], (length) => scene(chain('value value="1"', `expression formula="${many('1', length)}"`))],
  ['a colour', 'bad-value', '4000 characters', [501, 100_000], (depth) => scene(`<cgi-rect fill="${many('var(--a,', depth)}"></cgi-rect>`)],
  ['options', 'bad-value', '1000 options', [1001, 100_000], (count) => `<cgi-select label="A" options="${many('s№ ', count)}"></cgi-select>`],
  ['ticks', 'bad-value', '1000 ticks', [1000, 1e300], (max) => scene(`<cgi-scale radius="50" step="1" max="${max}"></cgi-scale>`)],
  ['an MQTT message', 'limit', '1 MB', [MEGABYTE + 1, 16 * MEGABYTE], (size) => source(`type="mqtt" url="${mqtt}"`, `topic="large/${size}"`)],
  ['a Sparkplug message', 'limit', '16 MB', [16 * MEGABYTE + 1, 24 * MEGABYTE], (size) => source(`type="sparkplug" url="${mqtt}" group="large" node="${size}"`)],
  ['a compressed Sparkplug message', 'limit', '16 MB', [17 * MEGABYTE, 1024 * MEGABYTE], (size) => source(`type="sparkplug" url="${mqtt}" group="largepacked" node="${size}"`)],
  ['a filter', 'bad-value', '1000 characters', [1001, 1e6], (depth) => source(`type="mqtt" url="${mqtt}"`, `path="a[?${many('(', depth)}]"`)],
  ['a WebSocket message', 'limit', '1 MB', [MEGABYTE + 1, 16 * MEGABYTE], (size) => source(`type="websocket" url="${websocket}${size}"`)],
  ['a server-sent event', 'limit', '1 MB', [MEGABYTE + 1, 16 * MEGABYTE], (size) => source(`type="sse" url="${files}events/${size}"`)],
  ['an included file', 'load-failed', '5 MB', [5e6 + 1, 1e9], (size) => `<cgi-include src="${files}file/${size}"></cgi-include>`],
  ['an SVG file of no stated size', 'load-failed', '5 MB', [5e6 + 1, 1e9], (size) => scene(`<cgi-svg src="${files}stream/${size}"></cgi-svg>`)],
  ['SVG elements', 'load-failed', '100000', [100_000, 1_200_000], (count) => drawing(many('<g/>', count))],
  ['SVG clones', 'load-failed', '100000', [5, 30], (levels) => drawing(clones(levels))],
  ['SVG nesting', 'load-failed', '256 deep', [257, 4000], (depth) => drawing(many('<g>', depth) + many('</g>', depth))],
  ['CSS nesting in SVG', 'load-failed', '256 deep', [257, 100_000], (depth) => drawing(`<style>${many('g{', depth)}</style>`)],
  ['a model', 'load-failed', '256 MB', [256e6 + 1, 1e9], (size) => scene(`<cgi-model src="${files}file/${size}"></cgi-model>`, 'mode="3d"')],
];

export const limitTrials = ({ servers, long }) =>
  limitsOn(servers).flatMap(([limit, code, words, sizes, make]) =>
    sizes.map((size) => {
      const [name, made] = [`${limit}, ${size > 1e15 ? size.toExponential() : size}`, make(size)];
      return {
        name,
        place: 'page',
        task: 'refusal',
        once: true,
        inputs: oneOf({ code, words, ...(made.markup ? made : { markup: made }) }),
        judge(milliseconds) {
          console.log(`  ${String(Math.round(milliseconds)).padStart(5)} ms to refuse ${name}`);
          if (long && milliseconds >= 1000) throw new Error('it took a second or more');
        },
      };
    }),
  );
