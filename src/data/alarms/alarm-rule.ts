import { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { nameNear, prefixOf } from '../tags/tag-group.js';
import { tagService } from '../tags/tag-store.js';
import { Tag } from '../tags/tag.js';
import { alarmsOf, type AlarmStore } from './alarm-store.js';
import { PRIORITIES } from './alarm.js';
import { NO_TAG } from './definitions.js';

const properties = {
  /** The tag that it watches. Inside a `<cgi-tag>`, that one. */
  tag: { type: 'string' },
  /** Which of the tag's limits it is about. By default, all. */
  limit: { type: 'enum', values: ['low-alarm', 'low-warning', 'high-warning', 'high-alarm'] },
  /** In place of a limit: the value or state that is the alarm. For a tag with no limits, true. */
  when: { type: 'string' },
  /** What the operator reads. */
  message: { type: 'text', cosmetic: true },
  /** By default high, and for a warning limit, medium. */
  priority: { type: 'enum', values: PRIORITIES },
  /** How far back inside its limit the value must come before it clears. */
  deadband: { type: 'number', min: 0 },
  /** How long its condition must hold before it is raised. */
  delayOn: { type: 'duration', alias: 'on-delay' },
  /** How long its condition must be gone before it clears. */
  delayOff: { type: 'duration', alias: 'off-delay' },
  /** In place of tag: the PLC's tag that is true while the alarm is active. */
  activeTag: { type: 'string' },
  /** The PLC's tag that is false from when it is raised until it is acknowledged. */
  ackedTag: { type: 'string' },
  /** The tag to which acknowledging writes true. */
  ackTag: { type: 'string' },
  /** It is suppressed while this tag is true and good. */
  suppressTag: { type: 'string' },
  /** Takes it out of service. */
  outOfService: { type: 'boolean' },
  /** It is out of service while this tag is true and good. */
  outOfServiceTag: { type: 'string' },
  /** The longest that it can be shelved. With 0, it can't be. By default, 8h. */
  maxShelve: { type: 'duration' },
} as const satisfies Schema;

export type RuleProps = PropsOf<typeof properties>;

const REFERENCES = [
  'tag',
  'activeTag',
  'ackedTag',
  'ackTag',
  'suppressTag',
  'outOfServiceTag',
] as const;

/** What `<cgi-alarm>` says about an alarm. */
export class AlarmRule extends Part<RuleProps> {
  static override readonly meta = { properties };

  #filed?: { alarms: AlarmStore; names: string[] } | undefined;

  /** Its properties, with each tag by its full name, and with `tag` as the one that it watches. */
  get settings(): RuleProps {
    const settings = { ...this.props };
    const store = this.service(tagService);
    for (const name of REFERENCES) settings[name] &&= nameNear(this, settings[name], store);
    settings.tag = settings.activeTag ?? settings.tag ?? this.#tagAround ?? NO_TAG;
    return settings;
  }

  override validate(): string | undefined {
    const { tag, limit, when, activeTag, ackedTag, ackTag, deadband, delayOn, delayOff } =
      this.props;
    if (this.settings.tag === NO_TAG) return 'it needs the attribute "tag" or "active-tag".';
    if (limit && when) return 'give it only one of limit and when.';
    if (activeTag && (tag ?? limit ?? deadband ?? delayOn ?? delayOff) !== undefined) {
      return 'with active-tag the PLC decides, so it takes no tag, limit, deadband or delay.';
    }
    if (ackTag && !ackedTag) return 'ack-tag needs acked-tag, which shows that it took effect.';
    return ackedTag && !activeTag ? 'acked-tag needs active-tag.' : undefined;
  }

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    const before = this.#filed;
    const given = REFERENCES.flatMap((name) => this.props[name] ?? []);
    // Which of two names is meant can change whenever either is declared.
    const names = [
      ...given,
      ...given.map((name) => prefixOf(this) + name),
      this.#tagAround ?? this.settings.tag!,
    ];
    this.#filed = this.live ? { alarms: alarmsOf(this.service(tagService)), names } : undefined;
    this.#filed?.alarms.file(this, names);
    if (before?.alarms !== this.#filed?.alarms) before?.alarms.file(this, []);
  }

  override dispose(): void {
    this.changed();
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.#filed) this.changed();
  }

  get #tagAround(): string | undefined {
    return this.owner instanceof Tag ? this.owner.fullName : undefined;
  }
}
