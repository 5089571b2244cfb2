import { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import { lineageOf } from '../../core/ancestors.js';
import { quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { EFFECTS } from '../../nodes/view-effect.js';
import { allViews, popupAround, popups, viewGroups } from '../../nodes/view-registry.js';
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

  override run(): void {
    const { close, effect, duration } = this.props;
    const parameters = Object.fromEntries(toPairs(this.props.parameters) as [string, string][]);
    const options = { effect, duration, parameters };
    const view = this.#findView();
    if (close) view?.close(options);
    else view?.open(options);
  }

  #findView({ isPrecheck = false } = {}): View | undefined {
    const { view: name } = this.props;
    if (!name) return popupAround(this.node) ?? [...popups].at(-1);
    const hasName = ({ props }: View) => props.name === name;
    // Each use of a component has views of the same name, so the nearest view is meant.
    for (const ancestor of lineageOf(this.node)) {
      for (const view of viewGroups.get(ancestor) ?? []) if (hasName(view)) return view;
    }
    const views = allViews();
    const found = views.find((view) => hasName(view) && !view.parent) ?? views.find(hasName);
    if (found) return found;
    const names = views.map(({ props }) => props.name).filter((name) => name !== undefined);
    const hint = didYouMean(name, names);
    // The view may be inside another view that has not been loaded yet.
    if (isPrecheck && !hint && views.some(({ page }) => page?.unloaded)) return undefined;
    this.report({ code: 'broken-reference', message: `there is no view ${quote(name)}.${hint}` });
  }
}
