// Every element, behavior and source setting, each in markup where it works. Its id is "subject".
import { readFileSync } from 'node:fs';
import { behaviorTypes } from 'cgi-elements';
import { attributeName } from '../../../dist/lib/core/property.js';
import { behavior, chain, scene, SQUARE } from './markup.js';

const PAINT = 'fill="red" stroke="blue" stroke-dasharray="3 1"';
const inScene = (markup) => scene(markup);
const inSpace = (markup) => scene(`<cgi-mesh id="box"></cgi-mesh>${markup}`, 'mode="3d"');
const inside = (name, attributes) => (markup) => `<${name} ${attributes}>${markup}</${name}>`;
const template = `<template>${SQUARE}</template>`;

/** By name: attributes, what is around it, and what is in it. Others stand alone and read a tag. */
const SETTINGS = {
  scene: ['width="120" height="120"', undefined, SQUARE],
  node: ['', inScene, SQUARE],
  rect: [`width="50" height="40" ${PAINT}`, inScene, SQUARE],
  circle: [`r="30" ${PAINT}`, inScene],
  arc: [`radius="30" end-angle="90" ${PAINT}`, inScene],
  path: [`d="M0 0L50 9Q9 9 9 50Z" ${PAINT}`, inScene],
  polyline: [`points="0 0 50 9 9 50" ${PAINT}`, inScene],
  text: ['y="20" text="12 bar" max-width="90"', inScene],
  image: ['href="files/red.svg" width="40" height="40"', inScene],
  scale: ['x="60" y="60" radius="50"', inScene],
  view: ['name="a" active', inScene, template],
  repeat: ['count="2"', inScene, template],
  block: ['name="block-§"', undefined, '<template><slot></slot></template>'],
  component: ['name="component-§"', undefined, template],
  property: ['name="a"', (markup) => inside('cgi-view', 'name="a"')(markup + template)],
  include: ['src="files/part.html"'],
  behavior: ['type="value"', inScene],
  source: ['type="simulator"', undefined, '<cgi-tag name="t"></cgi-tag>'],
  tag: ['name="n" max="10" unit="bar"', (markup) => `${markup}<cgi-gauge tag="n"></cgi-gauge>`],
  'tag-group': ['', undefined, '<cgi-tag name="t"></cgi-tag>'],
  alarm: ['tag="on"', (markup) => `${markup}<cgi-alarm-list></cgi-alarm-list>`],
  camera: ['z="5"', inSpace],
  light: ['', inSpace],
  mesh: ['', inSpace],
  model: ['', inSpace],
  svg: ['src="files/red.svg"', inScene],
  part: ['name="a"', (markup) => scene(inside('cgi-svg', 'src="drawing.svg"')(markup))],
  zone: ['from="10" to="50" color="red"', inside('cgi-gauge', 'tag="n"')],
  pointer: ['tag="n"', inside('cgi-gauge', 'tag="n"')],
  pen: ['tag="n"', inside('cgi-trend', '')],
  series: ['tag="n"', inside('cgi-chart', '')],
  case: ['value="true"', inside('cgi-lamp', 'tag="on"')],
  pipe: ['tag="on" points="0 9 90 9 90 90"', inScene],
  select: ['tag="n" options="1: A; 2: B"'],
  list: ['tag="n" items="a, b, c"'],
};

function elements() {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  return modules
    .flatMap(({ declarations }) => declarations)
    .map(({ tagName, attributes: all }) => {
      // Second names add nothing, and each type of source is a subject of its own.
      const attributes = all.filter(
        ({ description }) => !/^(The same as|With) `/.test(description),
      );
      const reads = attributes.some(({ name }) => name === 'tag');
      const isState = attributes.some(({ name }) => name === 'true-label');
      const usual = [reads ? `tag="${isState ? 'on' : 'n'}" label="A"` : ''];
      const [given, around = String, content = ''] = SETTINGS[tagName.slice(4)] ?? usual;
      const described = attributes.map(({ name, type: { text } }) => ({
        name,
        type: text,
        choices: text.match(/(?<=(^|\| )')[^']+/g),
      }));
      return {
        name: tagName,
        markup: around(`<${tagName} id="subject" ${given}>${content}</${tagName}>`),
        attributes: [...described, { name: 'lang', type: 'string' }],
      };
    });
}

/** What makes a behavior work, for each of these properties that it has. */
const WORKING = {
  property: 'y',
  properties: 'y',
  event: 'ping',
  formula: 'input * 2',
  cases: '1: 5; 2: 9',
  from: '0 10',
  to: '0 50',
  values: '0 50',
  limits: '2 5',
  keys: 'a',
  state: 'idle',
  name: 'other',
  duration: '1',
  tag: 'n',
};

function placed(meta, subject) {
  const { roles, parents, needsInput, type } = meta;
  const write = behavior('set property="x" value="3"');
  const machine = (inState, beside) =>
    behavior('state-machine', behavior('state name="idle"', inState), beside);
  if (type === 'keyframes') return behavior('animation duration="1" playing', subject());
  if (type === 'state') return machine('', subject());
  if (parents.includes('State')) return machine(subject(), '');
  if (type === 'bind') return subject();
  if (roles.includes('value'))
    return needsInput ? behavior('value tag="n"', subject(write)) : subject(write);
  if (roles.includes('control')) return subject();
  return behavior('event-handler event="ping"', subject(), write) + machine('', '');
}

function behaviors() {
  const others =
    behavior('timer id="timer" duration="1h"') +
    chain('animation id="animation" duration="1"', 'keyframes property="rotation" values="0 9"');
  return behaviorTypes().map((meta) => {
    const properties = Object.entries(meta.properties);
    const given = properties
      .filter(([name, { type }]) => name in WORKING && type !== 'enum')
      .map(([name]) => `${name}="${WORKING[name]}"`);
    const subject = (content = '') =>
      behavior(`${meta.type} id="subject" ${given.join(' ')}`, meta.type === 'set' ? '' : content);
    const content = placed(meta, subject) + others;
    return {
      name: `behavior ${meta.type}`,
      markup: scene(`<cgi-rect id="box" width="30" height="30" fill="red">${content}</cgi-rect>`),
      attributes: properties.map(([name, { type, values }]) => ({
        name: attributeName(name),
        type,
        choices: values,
      })),
    };
  });
}

/** The manifest lacks what each type of source adds, and the generated reference has it. */
function sourceSettings(servers) {
  const sections = readFileSync('docs/reference/sources.md', 'utf8').split('\n## ').slice(1);
  return sections.flatMap((section) => {
    const type = /^`\w+`,/.test(section) ? 'scripted' : /\w+/.exec(section)[0];
    const more = {
      mqtt: `url="${servers.mqtt}"`,
      sparkplug: `url="${servers.mqtt}" group="g" node="n"`,
    };
    return section
      .split('\nOn ')
      .slice(1)
      .map((table) => {
        const onTag = /^.*tag:/.test(table);
        const [source, tag] = onTag ? ['', 'id="subject"'] : ['id="subject"', ''];
        const rows = [...table.matchAll(/^\| `([\w-]+)` \| (.*?) \|/gm)];
        return {
          name: `${type} ${onTag ? 'tag' : 'source'}`,
          markup: `<cgi-source type="${type}" ${more[type] ?? ''} ${source}><cgi-tag name="t" min="0" max="9" ${tag}></cgi-tag></cgi-source><cgi-readout tag="t"></cgi-readout>`,
          attributes: rows.map(([, name, takes]) => ({
            name,
            type: takes,
            choices: takes.match(/(?<=`)[\w.-]+(?=`)/g),
          })),
        };
      });
  });
}

export const subjects = (servers) => [...elements(), ...behaviors(), ...sourceSettings(servers)];
