import { attributes, element, elementStories } from '../support.js';

const flag = (name, value) => `name="${name}" type="boolean" value="${value}"`;

export const HAND_OFF_AUTO = 'name="mode" states="0: Hand; 1: Off; 2: Auto" value="Hand"';

/** Two interlocks, a permissive and the first out, as a PLC would report them. */
export const conditions = (first, second, permissive, isTripped) => [
  flag(`interlock/${first}`, isTripped),
  flag(`interlock/${second}`, isTripped),
  flag(`permissive/${permissive}`, true),
  `name="first-out" type="string" value="${isTripped ? second : 'none'}"`,
];

/** A faceplate's stories. `tagsOf` gives the declarations of local tags for the scenario's arguments. */
export function faceplateStories(kind, prefix, scenario, tagsOf) {
  const tagName = `cgi-${kind}-faceplate`;
  const stories = elementStories(tagName, (_, args) => {
    const own = Object.entries(args).filter(([name]) => !(name in scenario));
    const tags = tagsOf(args).map((declaration) => element(`cgi-tag ${declaration}`));
    const faceplate = element(`${tagName} ${attributes(Object.fromEntries(own))}`);
    const level = attributes({ level: args['operator-level'] });
    return [
      element(`cgi-tag-group name-prefix="${prefix}"`, ...tags),
      level ? element(`cgi-operator ${level}`, faceplate) : faceplate,
    ].join('\n');
  });
  const argTypes = Object.entries(scenario).map(([name, argType]) => [
    name,
    { ...argType, table: { category: 'scenario' } },
  ]);
  return { ...stories, argTypes: { ...stories.argTypes, ...Object.fromEntries(argTypes) } };
}

export const TRIPPED = {
  tripped: { description: 'Both interlocks have tripped.', control: 'boolean' },
};
