import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { ReceivedMessage } from './received-message.js';
import { literalOf, fieldNameOf } from './path-syntax.js';
import { ALL_ITEMS, fieldOf, isContainer, type Path, pathText, select, type Step } from './path.js';
import { idPathOf, isNone, type PayloadPaths } from './payload-paths.js';
import type { Settings } from './settings.js';

const ITEM_WORDS = 'tag|node|item|sensor|device|metric|point|variable|channel|DataSetWriter';
const ID_FIELD = new RegExp(`^(tag|key|address|(${ITEM_WORDS})?[_-]?(id|name))$`, 'i');
/** These fields are ids only if they hold text. A number in such a field may be a count or a reading. */
const TEXT_ID_FIELD = new RegExp(`^(n|alias|topic|${ITEM_WORDS}|(${ITEM_WORDS})?[_-]?path)$`, 'i');
const isIdField = (name: string, value: unknown) =>
  ID_FIELD.test(name) || (typeof value === 'string' && TEXT_ID_FIELD.test(name));

/** An item of a list that a path selects by its position. */
export interface Position {
  /** The path up to the item. */
  readonly item: Path;
  readonly text: string;
  /** The rest of the path. */
  readonly rest: Path;
  readonly idPath: Path | undefined;
}

const isPosition = (step: Step) =>
  step === ALL_ITEMS ||
  typeof step === 'number' ||
  (typeof step === 'string' && /^\d+$/.test(step));

const NONE: readonly Position[] = [];

export function positionsIn(
  { value, quality, time }: PayloadPaths,
  settings: Settings,
): readonly Position[] {
  if (isNone(settings.idPath)) return NONE;
  // With list-path, id-path applies to that list, and not to a list inside its items.
  const idPath = settings.listPath ? undefined : idPathOf(settings);
  const positions = new Map<string, Position>();
  for (const path of [value, quality, time]) {
    path?.forEach((step, depth) => {
      if (!isPosition(step)) return;
      const [item, rest] = [path.slice(0, depth + 1), path.slice(depth + 1)];
      const text = pathText(item);
      if (!positions.has(text)) positions.set(text, { item, text, rest, idPath });
    });
  }
  if (!positions.size) return NONE;
  // A tag that reads the id itself, such as the name of the first job in a queue, is expected to change.
  return [...positions.values()].filter(({ rest }) => !isIdField(pathText(rest), ''));
}

/**
 * Detects that a position in a list holds different items at different times. The fault is permanent,
 * since the markup does not say which item the author meant.
 */
export class PositionCheck {
  /** For each position, the first id seen in each id field. */
  readonly #ids = new Map<string, Map<string, unknown>>();
  readonly #faults = new Map<string, Invalid>();

  faultOf(message: ReceivedMessage, positions: readonly Position[]): Invalid | undefined {
    for (const position of positions) {
      const fault = this.#faults.get(position.text) ?? this.#compare(message, position);
      if (!fault) continue;
      this.#faults.set(position.text, fault);
      return fault;
    }
    return undefined;
  }

  #compare(message: ReceivedMessage, position: Position): Invalid | undefined {
    if (message.mayBeCommand) return undefined;
    const firstIds = this.#ids.get(position.text) ?? new Map<string, unknown>();
    this.#ids.set(position.text, firstIds);
    for (const pathMatch of select(message.json, position.item, message.indexes)) {
      const item = pathMatch.at(-1);
      if (!Array.isArray(pathMatch.at(-2)) || !isContainer(item)) continue;
      for (const path of idFieldsOf(item, position)) {
        const [field, id] = [fieldNameOf(path), fieldOf(item, path)];
        if (typeof id !== 'string' && typeof id !== 'number') continue;
        const first = firstIds.get(field) ?? id;
        if (first !== id) return faultAt(position, field, first, id);
        firstIds.set(field, id);
      }
    }
    return undefined;
  }
}

const idFieldsOf = (item: object, { idPath }: Position): Path[] =>
  idPath
    ? [idPath]
    : Object.entries(item)
        .filter(([name, value]) => isIdField(name, value))
        .map(([name]) => [name]);

function faultAt({ item, text, rest }: Position, field: string, first: unknown, id: unknown) {
  const filter = { ...ALL_ITEMS, text: `?${field}==${literalOf(first).slice(0, 200)}` };
  const pathWithFilter = pathText([...item.slice(0, -1), filter, ...rest]);
  return new Invalid(
    `the item at ${text} was ${quote(first)}, and then ${quote(id)}. Pick the item with a filter, as in ${pathWithFilter}`,
  );
}
