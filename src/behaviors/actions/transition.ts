import { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import type { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { lineageOf } from '../../input/areas.js';
import { EFFECTS } from '../../nodes/view-effect.js';
import { popups, View, views } from '../../nodes/view.js';
import { toPairs } from '../lists.js';
import { rehearse } from '../target.js';

export class TransitionBehavior extends Behavior.with({
  name: 'Transition',
  role: 'action',
  category: 'Actions',
  description: 'Switches to a screen, or opens or closes a pop-up.',
  properties: {
    view: { type: 'string', alias: 'to', description: 'The name of the view.' },
    close: { type: 'boolean', description: 'Closes that pop-up or, with none named, the topmost.' },
    parameters: {
      type: 'string',
      default: '',
      description: 'For the view: `pump: p1; unit: bar`.',
    },
    effect: {
      type: 'enum',
      values: EFFECTS,
      default: 'cut',
      cosmetic: true,
      description: 'How it looks.',
    },
    duration: {
      type: 'duration',
      default: 250,
      cosmetic: true,
      description: 'How long that takes.',
    },
  },
}) {
  override validate(): string | undefined {
    const pairs = toPairs(this.props.parameters);
    if (pairs instanceof Invalid) return `parameters: ${pairs.reason}`;
    return this.props.view || this.props.close ? undefined : 'give it a view, or close.';
  }

  override init(): void {
    rehearse(this, () => this.#find());
  }

  override run(): void {
    const { close, effect, duration } = this.props;
    const parameters = Object.fromEntries(toPairs(this.props.parameters) as [string, string][]);
    this.#find()?.[close ? 'close' : 'open']({ effect, duration, parameters });
  }

  #find(): View | undefined {
    const { view: name } = this.props;
    const lineage = lineageOf(this.node);
    const own = lineage.find((node): node is View => node instanceof View && node.props.popup);
    if (!name) return own ?? [...popups].at(-1);
    // Copies of a component have views of the same name, and each means its own.
    const distance = ({ parent }: SceneNode) =>
      lineage.indexOf(parent!) + 1 || (parent ? 1e4 : 1e3);
    const named = [...views].filter(({ props }) => props.name === name);
    const [found] = named.sort((a, b) => distance(a) - distance(b));
    if (!found) {
      const hint = didYouMean(
        name,
        [...views].flatMap(({ props }) => props.name ?? []),
      );
      this.report({ code: 'broken-reference', message: `there is no view ${quote(name)}.${hint}` });
    }
    return found;
  }
}
