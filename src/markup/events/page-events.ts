import { pageEvents } from '../../core/host.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import type { CommandRecord } from '../../data/commands/result.js';
import type { LinkStatus } from '../../data/tags/source.js';
import type { Binding } from '../binding/binding.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'cgi-command': CustomEvent<CommandRecord>;
    'cgi-link': CustomEvent<LinkStatus>;
    'cgi-alarm': CustomEvent<Alarm>;
  }
}

/**
 * Falls back to the document, because an audit log must get a command even if its button has been
 * removed.
 */
pageEvents.dispatch = (name, detail, host) => {
  const element = (host as Binding | undefined)?.element;
  const event = new CustomEvent(`cgi-${name}`, { detail, bubbles: true, composed: true });
  (element?.isConnected ? element : globalThis.document)?.dispatchEvent(event);
};
