import { type Problem, quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import type { TagStore } from '../../data/tags/tag-store.js';

/** The characters that may end a prefix, in the order in which they are tried. */
const SEPARATORS = ['/', '.', '_', ':', '-'];

/** For each role, its default tag names. The first role is the tag by which the machine is recognised. */
export type TagNames<Role extends string> = Readonly<Record<Role, readonly string[]>>;

/** A permissive or an interlock. */
export interface Condition {
  readonly tag: string;
  /** The tag's name within its group, such as `overload`. */
  readonly name: string;
  readonly label: string;
  /** The value of the tag that keeps the machine from starting. */
  readonly blocksWhen: boolean;
}

const GROUPS = {
  interlocks: /^(?:interlocks?|intlk|ilk)(?:[/._:](.+)|-?\d+)?$/i,
  permissives: /^(?:permissives?|perm)(?:[/._:](.+)|-?\d+)?$/i,
};

/** A mistake that keeps a faceplate from being shown. */
export class SetUpError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** PLCs write one name as `run-hours`, `RunHours` or `RUN_HOURS`. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');

function toWords(name: string): string {
  const words = name
    .replace(/(\p{Ll})(?=[\p{Lu}\d])/gu, '$1 ')
    .replace(/[-_/.]+/g, ' ')
    .replace(/(?<= )\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The prefix of the machine that a tag such as `p1/state` belongs to. */
export const prefixOfTag = (tag: string): string | undefined => /^.*[/._:]/.exec(tag)?.[0];

/** Finds the declared tags of one machine. Its methods throw a `SetUpError`. */
export class MachineTags {
  /** The prefix with its separator. */
  readonly prefix: string;
  readonly #store: TagStore;
  /** The names of the machine's tags, without the prefix. */
  readonly #names: readonly string[];

  /** @param mainNames The possible names of the main tag, which show the separator that the prefix lacks. */
  constructor(store: TagStore, prefix: string, mainNames: readonly string[]) {
    this.#store = store;
    const all = store.declared(prefix);
    const under = (start: string) =>
      all.filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
    const hasSeparator = /[^\p{L}\p{N})\]"]$/u.test(prefix);
    const prefixes = hasSeparator ? [prefix] : SEPARATORS.map((separator) => prefix + separator);
    this.prefix =
      prefixes.find((each) => findName(under(each), mainNames)) ??
      prefixes.find((each) => under(each).length) ??
      prefixes[0]!;
    this.#names = under(this.prefix);
  }

  spec(tag: string): TagSpec {
    return this.#store.spec(tag)!;
  }

  /** The tag of each role that has one. An attribute such as `pv-tag` overrides a role's default names. */
  byRole<Role extends string>(
    names: TagNames<Role>,
    required: readonly NoInfer<Role>[],
    props: object,
  ): Partial<Record<Role, string>> {
    const tags: Partial<Record<Role, string>> = {};
    for (const [index, role] of (Object.keys(names) as Role[]).entries()) {
      const attribute = attributeName(`${role}Tag`);
      const given = Reflect.get(props, `${role}Tag`) as string | undefined;
      if (index && isNone(given)) continue;
      const name = given ?? findName(this.#names, names[role]);
      if (name) tags[role] = this.#find(name) ?? this.#missing(attribute, name);
      else if (required.includes(role))
        this.#missing('tag-prefix', names[role][0]!, `, or name another tag in "${attribute}"`);
    }
    return tags;
  }

  /**
   * The conditions that an attribute lists, or else all those that are declared in their group under the prefix.
   * @param taken The tags that have another role.
   */
  conditions(
    group: keyof typeof GROUPS,
    list: string | undefined,
    blocksWhen: boolean,
    taken: readonly string[],
  ): Condition[] {
    if (isNone(list)) return [];
    const members = this.#names.flatMap((suffix) => {
      const tag = this.prefix + suffix;
      const match = !taken.includes(tag) && GROUPS[group].exec(suffix);
      const name = match ? (match[1] ?? suffix) : '';
      const isSummary = !!match && !match[1] && !/\d$/.test(suffix);
      return match ? { tag, name, label: toWords(name), blocksWhen, isSummary } : [];
    });
    if (!list) {
      // A summary changes together with its cause, and so would hide the first out.
      const single = members.filter(({ isSummary }) => !isSummary);
      return single.length ? single : members;
    }
    return parseList(list).map(({ name, label, isInverted }) => ({
      tag:
        members.find((member) => member.name === name)?.tag ??
        this.#find(name) ??
        this.#missing(group, name),
      name,
      label: label || toWords(name),
      blocksWhen: blocksWhen !== isInverted,
    }));
  }

  /** As in a formula, a name means the machine's own tag if there is one. */
  #find(name: string): string | undefined {
    return [this.prefix + name, name].find((tag) => this.#store.spec(tag));
  }

  #missing(attribute: string, name: string, alternative = ''): never {
    const hint = didYouMean(name, this.#names);
    const message = `${attribute}: no tag ${quote(this.prefix + name)} is declared. Declare that tag${alternative}.${hint}`;
    throw new SetUpError({ code: 'broken-reference', message });
  }
}

const isNone = (text: string | undefined): boolean => text?.toLowerCase() === 'none';

function findName(declared: readonly string[], wanted: readonly string[]): string | undefined {
  for (const name of wanted) {
    const plain = plainName(name);
    const found = declared.includes(name)
      ? name
      : declared.find((each) => plainName(each) === plain);
    if (found) return found;
  }
  return undefined;
}

/** Reads `overload: Motor overload; !guard: Guard open`, or only names such as `overload, dry-run`. */
function parseList(list: string): { name: string; label: string; isInverted: boolean }[] {
  return list.split(/;|,(?=\s*[^\s,:]+:\s)/).flatMap((item) => {
    const [names = '', ...label] = item.split(/:\s/);
    const words = names.match(/!?\s*[^\s,!]+/g) ?? [];
    return words.map((word, index) => ({
      name: word.replace('!', '').trim(),
      label: index === words.length - 1 ? label.join(': ').trim() : '',
      isInverted: word.startsWith('!'),
    }));
  });
}
