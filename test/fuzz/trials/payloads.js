import fc from 'fast-check';
import { payload } from '../inputs/payloads.js';
import { oneOf, spoilt } from '../inputs/text.js';

const TAGS = [
  '',
  'type="string"',
  'type="boolean"',
  'states="0: Off; 1: On"',
  'path="a" quality-path="q" time-path="t"',
  'path="[*].a" quality-path="[*].q" time-path="[*].t"',
  'list-path="$" id-path="a" item="1" path="value" match="@[0]"',
  'radix="16" min="0" max="255"',
  'bit="3"',
  'min="0" max="1e300" raw-min="0" raw-max="1e-9"',
  'unit="bar" display-unit="psi" high-alarm="5"',
];

const shown = oneOf(
  'gauge',
  'readout',
  'lamp',
  'bar',
  'tank',
  'compass',
  'sparkline',
  'trend',
  'slider',
  'entry',
);

const inputs = fc.record({
  markup: fc
    .tuple(oneOf(...TAGS), oneOf('', '', 'status-topic="s"'), shown)
    .map(
      ([tag, source, name]) =>
        `<cgi-source type="scripted" ${source}><cgi-tag name="t" ${tag}></cgi-tag></cgi-source><cgi-${name} label="A" tag="t"></cgi-${name}><cgi-alarm-banner></cgi-alarm-banner>`,
    ),
  messages: fc.array(fc.tuple(oneOf('t', 't', 't', 's'), payload), { minLength: 1, maxLength: 6 }),
});

const DRAWING = `<!DOCTYPE svg [<!ENTITY e "x">]><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><style>@import "a";.a{fill:url( #g)}</style><g id="a" style="fill:red" transform="scale(2)"><path class="a" d="M0 0H9V9z" fill="url( '#g')"/><use href="#b" x="3"/></g><text id="b">&e;</text></svg>`;

/** Payloads all the way from a source to the screen. */
export const payloadTrials = () => [
  { name: 'payloads on screen', place: 'page', task: 'payloads', inputs, runs: 100 },
  {
    name: 'SVG files',
    place: 'page',
    task: 'drawing',
    inputs: spoilt(oneOf(DRAWING), 300_000),
    runs: 60,
  },
];
