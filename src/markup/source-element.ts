import type { Service } from '../core/host.js';
import { type CredentialsCallback, credentialsService } from '../data/protocol.js';
import { type LinkStatus, running, Source, sources } from '../data/tags/source.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { markAllMoved } from './binding/reconcile.js';
import { RegisteredBinding } from './binding/registered-binding.js';
import { DescribingElement } from './describing-element.js';
import { watchPresses } from './input/presses.js';

class SourceBinding extends RegisteredBinding<Source> {
  protected readonly registry = sources;
  protected readonly fallbackClass = Source;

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
 * Supplies the values of the `<cgi-tag>` elements inside it, and sends their commands.
 *
 * @tag cgi-source
 * @attr {'mqtt' | 'sparkplug' | 'websocket' | 'sse' | 'simulator'} type - Where the values come from.
 * @fires {CustomEvent<LinkStatus>} cgi-link - The status of the connection has changed.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in the element, or a request that the server refused.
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

  /** The status of the connection: `{ state, since, reason }`. */
  get status(): LinkStatus | undefined {
    return this.binding.current()?.status;
  }

  /**
   * A function that returns `{ username, password }` or `{ token }`. It is called before each
   * connection attempt. Setting a function that returns a different login makes the source
   * reconnect.
   */
  get credentials(): CredentialsCallback | undefined {
    return this.binding.credentials;
  }

  set credentials(callback: CredentialsCallback | undefined) {
    const { binding } = this;
    binding.credentials = callback;
    binding.object?.credentialsChanged();
  }
}

/**
 * Ends the commands that are still waiting for their connection before the page unloads. Otherwise
 * they would be lost without notice.
 */
function watchPageLeaving(view: Window | null): void {
  view?.addEventListener('beforeunload', settleCommands);
  // Safari on iOS fires only `pagehide`.
  view?.addEventListener('pagehide', settleCommands);
}

function settleCommands(event: Event): void {
  const interrupted = [...running.sources].filter((source) => source.pageLeaving());
  // The browser then asks for confirmation, so the operator can stay and see the result.
  if (interrupted.length) event.preventDefault();
}
