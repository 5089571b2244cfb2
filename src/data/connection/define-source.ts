import type { Schema } from '../../core/property.js';
import type { Protocol } from '../protocol.js';
import { sources } from '../tags/source.js';
import { TopicSource } from './topic-source.js';

/** Makes a protocol available as `<cgi-source type="…">`, to markup already on the page too. */
export function defineSource<const S extends Schema = Record<never, never>>(
  type: string,
  protocol: Protocol<S>,
): void {
  class CustomSource extends TopicSource {
    static override readonly meta = {
      properties: { ...TopicSource.meta.properties, ...protocol.properties },
    };

    readonly protocol: Protocol = protocol;
  }
  sources.define(type, CustomSource);
}
