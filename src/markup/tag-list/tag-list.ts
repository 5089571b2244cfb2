import type { CoreObject } from '../../core/core-object.js';
import { delayFaultsUntil } from '../../core/faults.js';
import type { Host, Service } from '../../core/host.js';
import { Library } from '../../core/library.js';
import type { Problem } from '../../core/problem.js';
import { propertyName, type PropsOf, type Schema } from '../../core/property.js';
import { AlarmRule } from '../../data/alarms/alarm-rule.js';
import { alarmsOf } from '../../data/alarms/alarm-store.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import { ResourceRequest } from '../../data/resource-request.js';
import type { Resource } from '../../data/resources.js';
import { Source, type SourceType } from '../../data/tags/source.js';
import { ownersOf, TagGroup, type TagGroupProps } from '../../data/tags/tag-group.js';
import { tagService } from '../../data/tags/tag-store.js';
import { Tag } from '../../data/tags/tag.js';
import type { Binding } from '../binding/binding.js';
import { ADDRESS_ATTRIBUTES, addressProblem, tagKind } from '../tag-elements.js';
import { textOf } from '../templates/open-markup.js';
import type { Declaration, ListRow, TagListContent } from './read-tag-list.js';

export const tagListLibrary = new Library('tag lists', () => import('./read-tag-list.js'));

const properties = {
  /** The URL or resource id of the list, a CSV file. */
  src: { type: 'string', required: true },
  /** The resource manager. By default, all locations are searched. */
  manager: { type: 'string' },
  /** What the list's own titles mean, such as `Symbol: name; HiHi: high-alarm; Path: none`. */
  columns: { type: 'string' },
  /** The list's decimal mark. It is needed only for a number such as 1.234, which could be read in two ways. */
  decimalMark: { type: 'enum', values: ['comma', 'point'] },
  /** The file's encoding, such as `windows-1252` or `utf-16`. */
  encoding: { type: 'string', default: 'utf-8' },
} as const satisfies Schema;

export type TagListProps = TagGroupProps & PropsOf<typeof properties>;

/** A page reports this many mistakes of one list. The checker reports all. */
const MAX_REPORTS = 20;

/** The properties that a list can give a tag. Outside a source, an address is read so that it can be reported. */
export function rowSchema(source: SourceType | undefined): Schema {
  const addresses = ADDRESS_ATTRIBUTES.map((name) => [propertyName(name), { type: 'string' }]);
  return (
    source?.Tag.meta.properties ?? {
      ...(Object.fromEntries(addresses) as Schema),
      ...Tag.meta.properties,
    }
  );
}

export function setRowFaults(object: CoreObject, { faults }: Declaration): void {
  for (const [topic, problem] of faults) object.setFault(propertyName(topic), problem);
}

/** Links a row's tag or alarm to the list's element, and gives its mistakes a line. */
class RowHost implements Host {
  constructor(
    readonly list: TagList,
    readonly binding: Binding,
    readonly line: number,
    readonly object: CoreObject,
  ) {}

  get element(): HTMLElement {
    return this.binding.element;
  }

  get connected(): boolean {
    return this.binding.connected && !!this.object.owner;
  }

  get unloadedBy(): Host | undefined {
    return this.binding.unloadedBy;
  }

  service<T>(service: Service<T>): T | undefined {
    return this.binding.service(service);
  }

  report(problem: Problem): void {
    this.list.reportLine(this.line, problem);
  }
}

/** A group whose tags and alarms come from a file. They have no elements, which keeps a long list quick. */
export class TagList extends TagGroup<TagListProps> {
  static override readonly meta = { properties: { ...TagGroup.meta.properties, ...properties } };

  readonly #request = new ResourceRequest<TagListContent>(this, {
    open: (resource, signal) => this.#read(resource, signal),
    done: (content) => this.#declare(content),
    followsLocations: true,
    // A panel may start before its web server.
    retries: true,
  });
  #rows: CoreObject[] = [];
  /** The source that the rows are for. */
  #source: Source | undefined;
  /** Stands for the list's alarms until the list has loaded, so that no panel says "No alarms". */
  #placeholder: Alarm | undefined;
  #reports = 0;

  override init(): void {
    this.#load();
  }

  override rebind(): void {
    if (this.#sourceAround !== this.#source) this.#load();
    else if (this.#placeholder) this.#setMissing(true);
  }

  override changed(name?: string): void {
    if (name === 'namePrefix') super.changed();
    else this.#load();
  }

  override dispose(): void {
    this.#request.cancel();
    this.#setMissing(false);
  }

  /** @internal */
  reportLine(line: number, { code, message }: Problem): void {
    const { src } = this.props;
    this.#reports++;
    if (this.#reports <= MAX_REPORTS)
      this.host?.report?.({ code, message: `${src}, line ${line}: ${message}` });
    else if (this.#reports === MAX_REPORTS + 1) {
      const more = `${src} has more mistakes. Run "npx cgi-elements check" on the page to list all.`;
      this.host?.report?.({ code: 'limit', message: more });
    }
  }

  get #sourceAround(): Source | undefined {
    return ownersOf(this).find((owner): owner is Source => owner instanceof Source);
  }

  get #sourceType(): SourceType | undefined {
    return this.#source?.constructor as SourceType | undefined;
  }

  #load(): void {
    const { src, manager } = this.props;
    this.#request.cancel();
    this.#setRows([]);
    this.#source?.setListMissing(this, false);
    this.#source = this.#sourceAround;
    this.#setMissing(true);
    if (!src) return;
    void tagListLibrary.preload();
    this.#request.load(src, manager);
    // An alarm or a formula in the markup may refer to a tag of the list.
    delayFaultsUntil(this.#request.pending!);
  }

  async #read(resource: Resource, signal: AbortSignal): Promise<TagListContent> {
    const text = await textOf(resource, signal, this.props.encoding);
    const { readTagList } = await tagListLibrary.load().catch((error: unknown) => {
      tagListLibrary.use(() => this.live && this.#load());
      throw error;
    });
    return readTagList(text, rowSchema(this.#sourceType), this.props);
  }

  #declare(content: TagListContent | undefined): void {
    this.#reports = 0;
    for (const problem of content?.problems ?? []) this.reportLine(problem.line, problem);
    this.#setRows(content?.rows.map((row) => this.#createRow(row)) ?? []);
    this.#setMissing(!content);
  }

  #setRows(rows: CoreObject[]): void {
    const former = new Set(this.#rows);
    this.#rows = rows;
    this.setChildObjects([...rows, ...this.childObjects.filter((object) => !former.has(object))]);
  }

  #createRow({ line, tag, alarm }: ListRow): CoreObject {
    const rule = alarm && this.#create(AlarmRule, alarm, line);
    if (!tag) return rule!;
    const attributes = { getAttribute: (name: string) => tag.attributes.get(name) ?? null };
    const object = this.#create(tagKind(attributes, this.#sourceType), tag, line);
    object.setFault('(source)', addressProblem(attributes, this.#sourceType));
    return rule ? object.append(rule) : object;
  }

  #create(kind: new () => CoreObject, declaration: Declaration, line: number): CoreObject {
    const object = new kind();
    object.host = new RowHost(this, this.host as Binding, line, object);
    setRowFaults(object, declaration);
    for (const [attribute, text] of declaration.attributes) {
      const property = propertyName(attribute);
      if (property in object.schema) object.set(property, text);
    }
    return object;
  }

  #setMissing(isMissing: boolean): void {
    const alarms = alarmsOf(this.service(tagService));
    this.#placeholder?.retire();
    this.#placeholder = isMissing ? alarms.addUnopened(this.props.src ?? '?') : undefined;
    this.#source?.setListMissing(this, isMissing);
  }
}
