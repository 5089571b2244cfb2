import './tag.js';
import { Lazy } from '../core/lazy.js';
import { sources } from '../data/source.js';
import { Simulator } from '../data/sources/simulator.js';
import { define } from '../elements/define.js';
import { SourceElement } from '../elements/source-element.js';
import { showUnseenFailures } from '../widgets/commands/unseen-failures.js';
import { LinkStatusElement } from '../widgets/link-status/link-status-element.js';

sources.define('simulator', Simulator);
sources.define('mqtt', new Lazy(async () => (await import('../data/sources/mqtt.js')).MqttSource));
sources.define(
  'sparkplug',
  new Lazy(async () => (await import('../data/sources/sparkplug/sparkplug.js')).SparkplugSource),
);
sources.define(
  'websocket',
  new Lazy(async () => (await import('../data/sources/websocket.js')).WebSocketSource),
);
sources.define(
  'sse',
  new Lazy(async () => (await import('../data/sources/sse.js')).EventStreamSource),
);
showUnseenFailures();
define('cgi-source', SourceElement);
define('cgi-link-status', LinkStatusElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-source': SourceElement;
    'cgi-link-status': LinkStatusElement;
  }
}

export { defineSource } from '../data/protocol.js';
export type {
  Command,
  Connection,
  Credentials,
  Link,
  MessageInfo,
  Protocol,
} from '../data/protocol.js';
export type { LinkStatus } from '../data/source.js';
export { LinkStatusElement, SourceElement };
