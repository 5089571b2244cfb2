import type { Protocol } from '../protocol.js';
import type { SourceType } from '../source.js';
import { TopicSource } from './topic-source.js';

/** The class of source that speaks a user's protocol. */
export const sourceFor = (protocol: Protocol): SourceType =>
  class extends TopicSource {
    static override readonly meta = {
      properties: { ...TopicSource.meta.properties, ...protocol.properties },
    };

    readonly protocol = protocol;
  };
