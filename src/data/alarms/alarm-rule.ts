import { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { resolveTagName, prefixOf } from '../tags/tag-group.js';
import { tagService } from '../tags/tag-store.js';
import { Tag } from '../tags/tag.js';
import { alarmsOf, type AlarmStore } from './alarm-store.js';
import { PRIORITIES } from './alarm.js';
import { NO_TAG } from './definitions.js';

const properties = {
  /** The tag to watch. Inside a `<cgi-tag>`, the default is that tag. */
  tag: { type: 'string' },
  /** Which of the tag's limits the alarm applies to. By default, all. */
  limit: { type: 'enum', values: ['low-alarm', 'low-warning', 'high-warning', 'high-alarm'] },
  /** In place of a limit: the value or state that raises the alarm. For a tag with no limits, the default is true. */
  when: { type: 'string' },
  /** The text that the operator reads. */
  message: { type: 'text', cosmetic: true },
  /** How urgent the alarm is. The default is medium for a warning limit, and otherwise high. */
  priority: { type: 'enum', values: PRIORITIES },
  /** How far the value must come back inside its limit before the alarm clears. */
  deadband: { type: 'number', min: 0 },
  /** How long the condition must hold before the alarm is raised. */
  delayOn: { type: 'duration', alias: 'on-delay' },
  /** How long the condition must be gone before the alarm clears. */
  delayOff: { type: 'duration', alias: 'off-delay' },
  /** In place of tag: the PLC's tag that is true while the alarm is active. */
  activeTag: { type: 'string' },
  /** The PLC's tag that is false from the time when the alarm is raised until the alarm is acknowledged. */
  ackedTag: { type: 'string' },
  /** The tag to which acknowledging writes true. */
  ackTag: { type: 'string' },
  /** The alarm is suppressed while this tag is true and good. */
  suppressTag: { type: 'string' },
  /** Takes the alarm out of service. */
  outOfService: { type: 'boolean' },
  /** The alarm is out of service while this tag is true and good. */
  outOfServiceTag: { type: 'string' },
  /** The longest time for which the alarm can be shelved. With 0, the alarm cannot be shelved. By default, 8h. */
  maxShelve: { type: 'duration' },
} as const satisfies Schema;

export type RuleProps = PropsOf<typeof properties>;

const TAG_PROPERTIES = [
  'tag',
  'activeTag',
  'ackedTag',
  'ackTag',
  'suppressTag',
  'outOfServiceTag',
] as const;

/** The core object of `<cgi-alarm>`. */
export class AlarmRule extends CoreObject<RuleProps> {
  static override readonly meta = { properties };

  #registration?: { alarms: AlarmStore; names: string[] } | undefined;

  /** The properties, with each tag resolved to its full name. `tag` is the tag to watch. */
  get settings(): RuleProps {
    const settings = { ...this.props };
    const store = this.service(tagService);
    for (const name of TAG_PROPERTIES)
      settings[name] &&= resolveTagName(this, settings[name], store);
    settings.tag = settings.activeTag ?? settings.tag ?? this.#enclosingTag ?? NO_TAG;
    return settings;
  }

  override validate(): string | undefined {
    const { tag, limit, when, activeTag, ackedTag, ackTag, deadband, delayOn, delayOff } =
      this.props;
    if (this.settings.tag === NO_TAG) return 'the alarm needs the attribute "tag" or "active-tag".';
    if (limit && when) return 'the alarm has both "limit" and "when". Remove one of them.';
    if (activeTag && (tag ?? limit ?? deadband ?? delayOn ?? delayOff) !== undefined) {
      return 'with active-tag the PLC decides, so the alarm takes no tag, limit, deadband or delay.';
    }
    if (ackTag && !ackedTag)
      return 'ack-tag needs acked-tag, which shows that the acknowledgement took effect.';
    return ackedTag && !activeTag ? 'acked-tag needs active-tag.' : undefined;
  }

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    const before = this.#registration;
    const values = TAG_PROPERTIES.map((name) => this.props[name]);
    const namesAsWritten = values.filter((name) => name !== undefined);
    // A name may mean the tag with or without the group's prefix. The meaning can change when either tag is declared.
    const names = [
      ...namesAsWritten,
      ...namesAsWritten.map((name) => prefixOf(this) + name),
      this.#enclosingTag ?? this.settings.tag!,
    ];
    this.#registration = this.live
      ? { alarms: alarmsOf(this.service(tagService)), names }
      : undefined;
    this.#registration?.alarms.register(this, names);
    if (before?.alarms !== this.#registration?.alarms) before?.alarms.register(this, []);
  }

  override dispose(): void {
    this.changed();
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.#registration) this.changed();
  }

  get #enclosingTag(): string | undefined {
    return this.owner instanceof Tag ? this.owner.fullName : undefined;
  }
}
