import type { PropertyMeta } from './property.js';

/** The groups in which an editor shows properties, in their order. */
export const PROPERTY_CATEGORIES = [
  'General',
  'Data',
  'Range and limits',
  'Text',
  'Placement',
  'Geometry',
  'Appearance',
  'Timing',
  'Events',
  'Input',
  'Commands',
  'Connection',
  'Files',
] as const;

/** A group in which an editor shows properties. */
export type PropertyCategory = (typeof PROPERTY_CATEGORIES)[number];

/**
 * A name means the same throughout the library, so most properties need not state a category. `*` stands
 * for any letters, and the first category with a matching name counts.
 */
const USUAL_NAMES = {
  Commands: 'write* confirm momentary maxHold readonly tolerance feedback* noFeedback',
  Connection: 'url qos version clientId* metric topic *Topic status* heartbeat* keepalive* link*',
  Data: `tag *Tag value quality* staleAfter formula items states options path *Path field *Field
    raw* read* match item bit radix history signal`,
  'Range and limits':
    'min max from to step log setpoint limit* deadband hysteresis *Alarm *Warning',
  Text: 'label unit displayUnit decimals format font* minFontSize textAnchor dominantBaseline',
  Placement: 'x y z rotation* scale* orientation pivot lookAt',
  Appearance: `opacity hidden blink variant look icon* material texture fill* stroke* vertical direction
    flip segments minor labels stepped shadow intensity`,
  Geometry: 'd points shape',
  Timing: 'easing repeat loop alternate speed times',
  Events: 'event *Event strategy capture emitter phase',
  Input: 'touch* drag disabled* level *Level keys *Key keypad keyboard opens',
  Files: 'src href resource manager base decoders',
} satisfies Partial<Record<PropertyCategory, string>>;

function categoryOfName(name: string): PropertyCategory | undefined {
  const matches = (pattern: string) => {
    const [start, end] = pattern.split('*');
    return end === undefined ? name === start : name.startsWith(start!) && name.endsWith(end);
  };
  const entry = Object.entries(USUAL_NAMES).find(([, names]) => names.split(/\s+/).some(matches));
  return entry?.[0] as PropertyCategory | undefined;
}

const BY_TYPE: Partial<Record<PropertyMeta['type'], PropertyCategory>> = {
  text: 'Text',
  length: 'Geometry',
  angle: 'Geometry',
  color: 'Appearance',
  duration: 'Timing',
  timeout: 'Timing',
};

/** The category of a property: the one that its meta states, or else the usual one for its name or its type. */
export const categoryOf = (name: string, { category, type }: PropertyMeta): PropertyCategory =>
  category ?? categoryOfName(name) ?? BY_TYPE[type] ?? 'General';
