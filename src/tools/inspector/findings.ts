import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { tagService } from '../../data/tags/tag-store.js';
import { whyEventNeverComes } from '../events.js';
import { nameOf } from './names.js';
import { describeOrigin } from './origin.js';
import { elementFor, isBehavior, isControl, isNode, tagOf, subtreeOf } from './objects.js';
import { readingAt } from './readings.js';

const MAX_FINDINGS = 8;

/**
 * The reasons why a core object may not do what its author expects. For a node, the findings of its
 * behaviors are included.
 */
export function findingsOn(object: CoreObject): string[] {
  if (!isNode(object)) return ownFindings(object);
  const all = [...ownFindings(object), ...nodeFindings(object)];
  const behaviors = object.childObjects
    .filter(isBehavior)
    .flatMap((child) => [...subtreeOf(child)]);
  const reported = new Set<string>();
  for (const behavior of behaviors) {
    for (const finding of ownFindings(behavior)) {
      // The steps inside a block repeat the block's own findings.
      if (!elementFor(behavior) && reported.has(finding)) continue;
      reported.add(finding);
      all.push(`${nameOf(behavior)}: ${finding}`);
    }
  }
  return all.slice(0, MAX_FINDINGS);
}

function ownFindings(object: CoreObject): string[] {
  if (object.fault) return [object.fault.message];
  const neverTriggered = isBehavior(object) && whyNeverTriggered(object);
  if (neverTriggered) return [neverTriggered];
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
  return whyEventNeverComes(event, node, element, (property) =>
    [...subtreeOf(node)].some((inner) => isControl(inner) || Reflect.get(inner.props, property)),
  );
}

function nodeFindings(node: SceneNode): string[] {
  const { writers } = node;
  const findings = [];
  const hiddenNode = lineageOf(node).find(({ props }) => props.hidden);
  if (hiddenNode === node) findings.push('the node is hidden.');
  else if (hiddenNode) findings.push(`the node is hidden by ${nameOf(hiddenNode)}.`);
  for (const { name, blank } of node.blank ? writers : [])
    if (blank)
      findings.push(`the node is not drawn, because its ${attributeName(name)} is unknown.`);
  for (const writer of writers) {
    const isFirst = writer === writers.find(({ name }) => name === writer.name);
    if (!isFirst)
      findings.push(`more than one chain or animation sets its ${attributeName(writer.name)}.`);
  }
  return findings;
}
