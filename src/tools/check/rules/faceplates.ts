import { prefixOfTag } from '../../../components/faceplates/machine-tags.js';
import {
  missingPrefix,
  OPENER_WITHOUT_TAG,
  ROUTED_POPUP,
  type SetUp,
  type SetUpFunction,
  setUpMotor,
  setUpPid,
  setUpValve,
} from '../../../components/faceplates/set-up.js';
import { View } from '../../../nodes/view.js';
import type { CheckedElement } from '../checked-element.js';
import { declaresUnknownTag, hasOwnScript, possibleTags } from './tags.js';

const SET_UP_FUNCTIONS = new Map<string, SetUpFunction<never, SetUp>>([
  ['cgi-motor-faceplate', setUpMotor],
  ['cgi-pid-faceplate', setUpPid],
  ['cgi-valve-faceplate', setUpValve],
]);

/** Checks a faceplate against the tags of each machine that the page can show in it. */
export function checkFaceplate(element: CheckedElement): void {
  const { object, page, unknownAttributes } = element;
  const setUp = SET_UP_FUNCTIONS.get(element.localName);
  if (!setUp || !object || object.fault) return;
  const attribute = element.parsed.attributes.has('prefix') ? 'prefix' : 'tag-prefix';
  const isGiven = unknownAttributes.has(attribute) || !!object.authored.tagPrefix;
  const prefixes = isGiven
    ? possibleTags(element, 'tagPrefix', attribute)
    : prefixesOfOpeners(element);
  const hasUnknownSetting = [...unknownAttributes].some(
    (name) => !/^(label|(tag-)?prefix)$/.test(name),
  );
  if (hasUnknownSetting || page.isIncomplete || page.elements.some(declaresUnknownTag)) return;
  for (const prefix of new Set(prefixes)) {
    const result = setUp(page.tags, prefix, object.props as never);
    if (!('code' in result)) continue;
    // A script may declare the tag.
    const isUnsure = result.code === 'broken-reference' && hasOwnScript(page);
    const [named] = result.message.split(':');
    const at = element.parsed.attributes.has(named!) ? named! : attribute;
    element.reportAt(at, isUnsure ? { ...result, code: 'undeclared-tag' } : result);
  }
}

function prefixesOfOpeners(element: CheckedElement): string[] {
  const popup = popupAround(element);
  if (!popup || popup.props.route) {
    element.reportAt('tag-prefix', missingPrefix(popup && ROUTED_POPUP));
    return [];
  }
  const openers = element.page.elements.filter(
    (each) =>
      each.getAttribute('opens')?.trim() === popup.props.name && !each.unknownAttributes.has('tag'),
  );
  const prefixes = openers.map((opener) => prefixOfTag(opener.getAttribute('tag')?.trim() ?? ''));
  if (prefixes.includes(undefined))
    element.reportAt('tag-prefix', missingPrefix(OPENER_WITHOUT_TAG));
  return prefixes.filter((prefix) => prefix !== undefined);
}

function popupAround({ parentElement }: CheckedElement): View | undefined {
  const object = parentElement?.object;
  if (object instanceof View && object.props.popup) return object;
  return parentElement && popupAround(parentElement);
}
