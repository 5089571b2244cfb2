import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/lineage.js';
import type { SceneNode } from '../../core/node.js';
import type { Part } from '../../core/part.js';
import { quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { tagService } from '../../data/tags/tag-store.js';
import { whyUnheard } from '../events.js';
import { nameOf } from './names.js';
import { describeOrigin } from './origin.js';
import { elementFor, isBehavior, isControl, isNode, tagOf, subtreeOf } from './parts.js';
import { readingAt } from './readings.js';

const MAX_FINDINGS = 8;

/** Why a part may not do what its author expects, in sentences. A node's include its behaviors'. */
export function findingsOn(part: Part): string[] {
  const behaviors = isNode(part)
    ? part.parts.filter(isBehavior).flatMap((it) => [...subtreeOf(it)])
    : [];
  const found = [...ownFindings(part), ...(isNode(part) ? nodeFindings(part) : [])];
  const reported = new Set<string>();
  for (const inner of behaviors) {
    // The steps inside a block repeat the block's own findings.
    const findings = ownFindings(inner).filter((it) => elementFor(inner) ?? !reported.has(it));
    for (const it of findings) reported.add(it);
    found.push(...findings.map((it) => `${nameOf(inner)}: ${it}`));
  }
  return found.slice(0, MAX_FINDINGS);
}

function ownFindings(part: Part): string[] {
  if (part.fault) return [part.fault.message];
  const unheard = isBehavior(part) && whyNeverTriggered(part);
  if (unheard) return [unheard];
  const tag = tagOf(part);
  if (tag) {
    const store = part.service(tagService);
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
  const { message } = readingAt(part) ?? {};
  const inherited = isBehavior(part) && part.input?.message === message;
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
  const { drives } = node;
  const hiddenNode = lineageOf(node).find(({ props }) => props.hidden);
  const shared = drives.filter((drive) => drives.find(({ name }) => name === drive.name) !== drive);
  return [
    ...(hiddenNode
      ? [hiddenNode === node ? 'it is hidden.' : `it is hidden by ${nameOf(hiddenNode)}.`]
      : []),
    ...(node.blank ? drives.filter(({ blank }) => blank) : []).map(
      ({ name }) => `it is not drawn, because its ${attributeName(name)} is unknown.`,
    ),
    ...shared.map(
      ({ name }) => `more than one chain or animation sets its ${attributeName(name)}.`,
    ),
  ];
}
