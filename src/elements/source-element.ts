import { Source, sources } from '../data/source.js';
import { DescribingElement } from './describing-element.js';
import { markAllMoved } from './markup/reconcile.js';
import { RegisteredBinding } from './markup/typed-binding.js';

class SourceBinding extends RegisteredBinding<Source> {
  readonly joins = undefined;
  readonly holds = 'source';
  protected readonly registry = sources;
  protected readonly standIn = Source;
}

sources.onDefine(() => markAllMoved((binding) => !!binding.outdated?.()));

/**
 * Gives the `<cgi-tag>` elements inside it their values.
 *
 * @tag cgi-source
 * @attr {'simulator'} type - Where the values come from.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class SourceElement extends DescribingElement {
  /** @internal */
  readonly binding: RegisteredBinding<Source> = new SourceBinding(this);
}
