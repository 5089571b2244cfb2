import { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import { lineageOf } from '../../core/ancestors.js';
import type { SceneEvent } from '../../core/event.js';
import { automaticCause } from '../../core/operator-input.js';
import { EFFECTS } from '../../nodes/view-effect.js';
import { findView, missingView, popupAround, popups } from '../../nodes/view-registry.js';
import type { View } from '../../nodes/view.js';
import { toPairs } from '../shared/pairs.js';
import { checkWhenLoaded } from '../shared/target.js';

export class TransitionBehavior extends Behavior.with({
  name: 'Transition',
  role: 'action',
  category: 'Actions',
  description: 'Switches to a screen, or opens or closes a pop-up.',
  properties: {
    view: { type: 'string', alias: 'to', description: 'The name of the view.' },
    close: { type: 'boolean', description: 'Closes the named pop-up, or else the topmost one.' },
    parameters: {
      type: 'string',
      default: '',
      description: 'The parameters of the view, such as `pump: p1; unit: bar`.',
    },
    effect: {
      type: 'enum',
      values: EFFECTS,
      default: 'cut',
      cosmetic: true,
      description: 'The visual effect.',
    },
    duration: {
      type: 'duration',
      default: 250,
      cosmetic: true,
      description: 'The length of the effect.',
    },
  },
}) {
  override validate(): string | undefined {
    const pairs = toPairs(this.props.parameters);
    if (pairs instanceof Invalid) return `parameters: ${pairs.reason}`;
    if (this.props.view || this.props.close) return undefined;
    return 'the transition needs the attribute "view" or "close".';
  }

  override init(): void {
    checkWhenLoaded(this, () => this.#findView({ isPrecheck: true }));
  }

  override run(event: SceneEvent): void {
    const { close, effect, duration } = this.props;
    const parameters = Object.fromEntries(toPairs(this.props.parameters) as [string, string][]);
    const beside = automaticCause.depth ? undefined : event.node.nearestHost?.element;
    const options = { effect, duration, parameters, beside };
    const view = this.#findView();
    if (close) view?.close(options);
    else view?.open(options);
  }

  #findView({ isPrecheck = false } = {}): View | undefined {
    const { view: name } = this.props;
    if (!name) return popupAround(this.node) ?? [...popups].at(-1);
    const view = findView(name, lineageOf(this.node));
    const problem = view ? undefined : missingView(name, { isPrecheck });
    if (problem) this.report(problem);
    return view;
  }
}
