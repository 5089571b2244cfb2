import fc from 'fast-check';
import { json, textWithHoles } from '../inputs/grammars.js';
import { chain } from '../inputs/markup.js';
import { joined, junk, listOf, mutated, oneOf, weighted } from '../inputs/text.js';

const hole = weighted(
  [6, oneOf('{item}', '{index}', '{size}', '{size * 2}', '{index * 9 + 1}', '{item.a}', '7')],
  [1, textWithHoles],
  [1, mutated(textWithHoles).map((text) => text.replaceAll('"', '&quot;'))],
);

// Counts are small or over the limit. One just under it is slow, and no mistake.
const count = oneOf('0', '1', '2', '2', '3', '-1', '0.5', '1e9', '1e308', '{index}', '{size}', 'x');
const range = fc.oneof(
  joined`count="${count}"`,
  joined`from="${count}" to="${count}" step="${oneOf('1', '-1', '0', '1e-320', '1e308')}"`,
  joined`items="${oneOf('a b', '1, 2, 2', ',', '{item}', '__proto__ {size}')}"`,
);

// § becomes a new number on each page, since definitions last.
const use = oneOf('a', 'b');
const { content } = fc.letrec((tie) => ({
  content: listOf(tie('element'), '', 2),
  element: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      joined`<cgi-rect x="${hole}" width="${hole}" height="9" fill="red"></cgi-rect>`,
      joined`<cgi-text y="20">${hole}</cgi-text>`,
      joined`<cgi-node><cgi-behavior type="step-§" size="${hole}"></cgi-behavior></cgi-node>`,
      oneOf('<slot></slot>'),
    ),
    joined`<cgi-repeat ${range} ${oneOf('', '', 'as="size"', 'as="index"')}><template>${tie('content')}</template></cgi-repeat>`,
    joined`<part-${use}-§ size="${fc.oneof(count, hole)}">${tie('content')}</part-${use}-§>`,
    joined`<cgi-node y="${hole}">${tie('content')}</cgi-node>`,
  ),
}));

const SIZE = '<cgi-property name="size" type="number" default="2"></cgi-property>';
const component = (name) =>
  joined`<cgi-component name="part-${oneOf(name)}-§">${oneOf(SIZE)}<template>${content}</template></cgi-component>`;
const blockContent = oneOf(
  chain('value value="{size}"', 'set property="x"'),
  chain('step-§ size="{size + 1}"'),
  chain('value value="{sise}"', 'set property="{size}"'),
  '<slot></slot>',
);
const block = joined`<cgi-block name="step-§">${oneOf(SIZE)}<template>${blockContent}</template></cgi-block>`;
const scene = joined`<cgi-scene width="120" height="120"><cgi-repeat id="subject" items="4 5"><template>${content}</template></cgi-repeat></cgi-scene>`;

/** Definitions come before and after their uses. */
const page = fc
  .tuple(component('a'), component('b'), block, scene, fc.nat(3))
  .map(([a, b, step, uses, at]) => [a, b, step].toSpliced(at, 0, uses).join(''));

const items = fc.array(fc.oneof(joined`[${listOf(json, ',', 4)}]`, json), { maxLength: 3 });

const list = joined`<cgi-list id="subject" label="A" ${oneOf('', 'value-field="a" label-field="b"', 'value-field="__proto__"')}>${fc.oneof(oneOf(''), joined`<template><b title="${hole}">${hole}</b></template>`)}</cgi-list>`;

const changes = fc.array(fc.oneof(oneOf('1 2', '2 1 1', '', '3'), junk), { maxLength: 3 });

export const templateTrials = () =>
  [
    ['templates that follow their items', 'templateChanges', { markup: page, changes }, 60],
    ['templates with slips', 'items', { markup: mutated(page), items }, 60],
    ['repeats of any array', 'items', { markup: page, items }, 40],
    ['lists of any array', 'items', { markup: list, items }, 60],
  ].map(([name, task, fields, runs]) => ({
    name,
    place: 'page',
    task,
    inputs: fc.record(fields),
    runs,
  }));
