import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { tagService } from '../../data/tags/tag-store.js';
import { whyUnheard } from '../events.js';
import { nameOf } from './names.js';
import { describeOrigin } from './origin.js';
import { elementFor, isBehavior, isControl, isNode, tagOf, subtreeOf } from './objects.js';
import { readingAt } from './readings.js';

const MAX_FINDINGS = 8;

/** Why a core object may not do what its author expects, in sentences. A node's include its behaviors'. */
export function findingsOn(object: CoreObject): string[] {
  const behaviors = isNode(object)
    ? object.childObjects.filter(isBehavior).flatMap((it) => [...subtreeOf(it)])
    : [];
  const found = [...ownFindings(object), ...(isNode(object) ? nodeFindings(object) : [])];
  const reported = new Set<string>();
  for (const inner of behaviors) {
    // The steps inside a block repeat the block's own findings.
    const findings = ownFindings(inner).filter((it) => elementFor(inner) ?? !reported.has(it));
    for (const it of findings) reported.add(it);
    found.push(...findings.map((it) => `${nameOf(inner)}: ${it}`));
  }
  return found.slice(0, MAX_FINDINGS);
}

function ownFindings(object: CoreObject): string[] {
  if (object.fault) return [object.fault.message];
  const unheard = isBehavior(object) && whyNeverTriggered(object);
  if (unheard) return [unheard];
  const tag = tagOf(object);
  if (tag) {
    const store = object.service(tagService);
    if (!store.spec(tag) && !store.arrivals(tag)) {
      const known = store.names().filter((name) => store.spec(name) ?? store.arrivals(name));
      return [`nothing declares or sets the tag ${quote(tag)}.${didYouMean(tag, known)}`];
    }
    if (!store.arrivals(tag)) {
      return [
        `no value has arrived for the tag ${quote(tag)}. ${describeOrigin(store, tag) ?? ''}`.trim(),
      ];
    }
  }
  // The message is shown only at the step where the reading went bad.
  const { message } = readingAt(object) ?? {};
  const inherited = isBehavior(object) && object.input?.message === message;
  return message && !inherited ? [message] : [];
}

function whyNeverTriggered({ live, props, node, meta }: Behavior): string | undefined {
  const element = live && elementFor(node);
  const { event } = props as { event?: string };
  if (!element || !event || !meta.roles.includes('control')) return undefined;
  return whyUnheard(event, element, (property) =>
    [...subtreeOf(node)].some((inner) => isControl(inner) || Reflect.get(inner.props, property)),
  );
}

function nodeFindings(node: SceneNode): string[] {
  const { writers } = node;
  const hiddenNode = lineageOf(node).find(({ props }) => props.hidden);
  const shared = writers.filter(
    (writer) => writers.find(({ name }) => name === writer.name) !== writer,
  );
  return [
    ...(hiddenNode
      ? [hiddenNode === node ? 'it is hidden.' : `it is hidden by ${nameOf(hiddenNode)}.`]
      : []),
    ...(node.blank ? writers.filter(({ blank }) => blank) : []).map(
      ({ name }) => `it is not drawn, because its ${attributeName(name)} is unknown.`,
    ),
    ...shared.map(
      ({ name }) => `more than one chain or animation sets its ${attributeName(name)}.`,
    ),
  ];
}
