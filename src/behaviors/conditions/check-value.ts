import { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import type { SceneEvent } from '../../core/event.js';
import { type NamedState, toNumberOrCode } from '../../data/tags/states.js';
import { tagService } from '../../data/tags/tag-store.js';
import { isEqual, unknownState } from '../../data/tags/compare.js';
import { readingIn } from '../shared/detail.js';
import { checkWhenLoaded } from '../shared/target.js';
import { statesOfDetail } from '../value/value.js';

export class CheckValueBehavior extends Behavior.with({
  name: 'Check value',
  role: 'condition',
  category: 'Conditions',
  description: "Compares a tag, or the event's detail. All comparisons that are given must hold.",
  properties: {
    tag: { type: 'string', description: "The tag to check, in place of the event's detail." },
    field: { type: 'string', default: 'value', description: 'The field of the detail to check.' },
    equals: {
      type: 'value',
      alias: 'value',
      description: 'A number, a boolean, text, or the name or code of a state.',
    },
    above: { type: 'number', description: 'The value must be more than this.' },
    below: { type: 'number', description: 'The value must be less than this.' },
    atLeast: { type: 'number', description: 'The value must be this or more.' },
    atMost: { type: 'number', description: 'The value must be this or less.' },
  },
}) {
  override validate(): string | undefined {
    if (this.props.equals !== undefined || this.#hasBounds) return undefined;
    return 'the condition needs one of equals, above, below, at-least and at-most.';
  }

  override init(): void {
    checkWhenLoaded(this, () => this.#checkEquals(this.#tagStates));
  }

  override test(event: SceneEvent): boolean | undefined {
    const { tag, equals, above, below, atLeast, atMost } = this.props;
    const { value, quality } = tag
      ? this.service(tagService).get(tag)
      : readingIn(event, this.props.field);
    if (quality !== 'good' || value === null) return undefined;
    const states = tag ? this.#tagStates : statesOfDetail(event.detail);
    const same = equals === undefined || isEqual(value, equals, states);
    if (same === undefined) this.#checkEquals(states);
    if (!same || !this.#hasBounds) return same;
    const number = toNumberOrCode(value, states);
    if (number instanceof Invalid) return undefined;
    return (
      number > (above ?? -Infinity) &&
      number < (below ?? Infinity) &&
      number >= (atLeast ?? -Infinity) &&
      number <= (atMost ?? Infinity)
    );
  }

  get #tagStates(): readonly NamedState[] | undefined {
    const { tag } = this.props;
    return tag ? this.service(tagService).spec(tag)?.states : undefined;
  }

  #checkEquals(states: readonly NamedState[] | undefined): void {
    const { equals } = this.props;
    const reason = equals !== undefined && unknownState(states, [equals]);
    if (reason)
      this.report({ code: 'never-matches', message: `the condition can never match: ${reason}` });
  }

  get #hasBounds(): boolean {
    const { above, below, atLeast, atMost } = this.props;
    return (above ?? below ?? atLeast ?? atMost) !== undefined;
  }
}
