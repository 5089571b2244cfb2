import type { Service } from '../core/host.js';
import { type CredentialsCallback, credentialsService } from '../data/protocol.js';
import { type LinkStatus, Source, sources } from '../data/tags/source.js';
import { DescribingElement } from './describing-element.js';
import { watchPresses } from './input/presses.js';
import { markAllMoved } from './binding/reconcile.js';
import { RegisteredBinding } from './binding/registered-binding.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { watchPageLeaving } from './page-leaving.js';

class SourceBinding extends RegisteredBinding<Source> {
  protected readonly registry = sources;
  protected readonly standIn = Source;

  credentials: CredentialsCallback | undefined;

  override get nesting(): Nesting {
    return NESTING.source;
  }

  override service<S>(service: Service<S>): S | undefined {
    return service === credentialsService ? (this.credentials as S) : super.service(service);
  }
}

sources.onDefine(() => markAllMoved((binding) => !!binding.outdated?.()));

/**
 * Gives the `<cgi-tag>` elements inside it their values, and carries their commands.
 *
 * @tag cgi-source
 * @attr {'mqtt' | 'sparkplug' | 'websocket' | 'sse' | 'simulator'} type - Where the values come from.
 * @fires {CustomEvent<LinkStatus>} cgi-link - Its status has changed.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it, or something that its server refused.
 */
export class SourceElement extends DescribingElement {
  /** @internal */
  static readonly kind = Source;
  /** @internal */
  readonly binding = new SourceBinding(this);

  override connectedCallback(): void {
    watchPresses(this.ownerDocument.defaultView);
    watchPageLeaving(this.ownerDocument.defaultView);
    super.connectedCallback();
  }

  /** How its link is doing: `{ state, since, reason }`. */
  get status(): LinkStatus | undefined {
    return this.binding.current()?.status;
  }

  /** A function that gives `{ username, password }` or `{ token }`. It is asked before each connection. Setting one that gives another login reconnects. */
  get credentials(): CredentialsCallback | undefined {
    return this.binding.credentials;
  }

  set credentials(callback: CredentialsCallback | undefined) {
    const { binding } = this;
    binding.credentials = callback;
    binding.part?.credentialsChanged();
  }
}
