import './tag.js';
import { sources } from '../data/tags/source.js';
import { mqttLibrary } from '../data/sources/mqtt-connection.js';
import { MqttSource } from '../data/sources/mqtt.js';
import { Simulator } from '../data/sources/simulator.js';
import { sparkplugLibrary, SparkplugSource } from '../data/sources/sparkplug/sparkplug.js';
import { EventStreamSource } from '../data/sources/sse.js';
import { WebSocketSource } from '../data/sources/websocket.js';
import { define } from '../markup/define.js';
import { SourceElement } from '../markup/source-element.js';
import { TagListElement } from '../markup/tag-list/tag-list-element.js';
import { tagListLibrary } from '../markup/tag-list/tag-list.js';
import { preloadFor } from '../markup/templates/preload.js';
import { showUnseenFailures } from '../kit/commands/unseen-failures.js';
import { LinkStatusElement } from '../components/link-status/link-status-element.js';

sources.define('simulator', Simulator);
sources.define('mqtt', MqttSource);
sources.define('sparkplug', SparkplugSource);
sources.define('websocket', WebSocketSource);
sources.define('sse', EventStreamSource);
preloadFor('cgi-source:is([type*="mqtt" i], [type*="sparkplug" i])', mqttLibrary);
preloadFor('cgi-source[type*="sparkplug" i]', sparkplugLibrary);
preloadFor('cgi-tags', tagListLibrary);
showUnseenFailures();
define('cgi-source', SourceElement);
define('cgi-tags', TagListElement);
define('cgi-link-status', LinkStatusElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-source': SourceElement;
    'cgi-tags': TagListElement;
    'cgi-link-status': LinkStatusElement;
  }
}

export { defineSource } from '../data/connection/topic-source.js';
export type {
  Command,
  Connection,
  Credentials,
  Link,
  MessageInfo,
  Protocol,
} from '../data/protocol.js';
export type { LinkStatus } from '../data/tags/source.js';
export { LinkStatusElement, SourceElement, TagListElement };
