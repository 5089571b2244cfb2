// A request is an event that asks behaviors for a change, such as `change-value`.
import type { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import { type SceneEvent, STRATEGIES, type Strategy } from '../../core/event.js';
import { SceneNode } from '../../core/node.js';
import {
  parseProperty,
  type PropertyMeta,
  type PropsOf,
  type Schema,
} from '../../core/property.js';
import { fieldOf } from './detail.js';

export const requestStrategy = {
  type: 'enum',
  values: STRATEGIES,
  description:
    "Sends the request as an event by this route, from the target or the behavior's own node.",
} as const satisfies PropertyMeta;

type Sender = Behavior<{ strategy: Strategy | undefined; target: object | null | undefined }>;

/** For the detail of each request from an action, the event that ran the action. */
const causes = new WeakMap<object, SceneEvent>();
/** For each request, the tags and controls that the request has changed. */
const changedSubjects = new WeakMap<object, Set<unknown>>();

export const requestTargetMistake = ({
  props: { strategy, target },
}: Sender): string | undefined =>
  strategy && target && !(target instanceof SceneNode)
    ? 'target: with a strategy, the target must be a node. Name a node, or remove the strategy.'
    : undefined;

export function sendRequest(action: Sender, name: string, detail: object, cause: SceneEvent): void {
  const { strategy, target = action.node } = action.props;
  causes.set(detail, cause);
  if (target instanceof SceneNode) target.dispatch(name, { strategy, detail });
}

/** The event that led to a request, such as a click. A request from a script is its own cause. */
export const causeOf = (request: SceneEvent): SceneEvent =>
  causes.get(request.detail as object) ?? request;

/** Returns true only once for each request and subject, however many behaviors stand for that subject. */
export function claimSubject(request: SceneEvent, subject: unknown): boolean {
  // A handler may pass an action's request on as a new event. A script may use one detail for many requests.
  const key = causes.has(request.detail as object) ? (request.detail as object) : request.identity;
  const subjects = changedSubjects.get(key) ?? new Set();
  if (subjects.has(subject)) return false;
  changedSubjects.set(key, subjects.add(subject));
  return true;
}

/** Parses the fields of a request's detail as attributes are parsed. A wrong field is reported. */
export function fieldsOf<S extends Schema>(request: SceneEvent, schema: S): PropsOf<S> | undefined {
  const fields: Record<string, unknown> = {};
  for (const [name, meta] of Object.entries(schema)) {
    const value = parseProperty(meta, fieldOf(request, name));
    if (value instanceof Invalid) return refuseRequest(request, `${name}: ${value.reason}`);
    fields[name] = value;
  }
  return fields as PropsOf<S>;
}

export function refuseRequest({ node, name }: SceneEvent, reason: string): undefined {
  const message = `the event "${name}" changed nothing: ${reason}`;
  node.report({ code: 'bad-value', message }, name);
}
