import type { Behavior } from '../../core/behavior.js';
import { byValue } from '../../core/cause.js';
import { tagService } from '../../data/tag-store.js';

const BY_VALUE =
  'A value or a start-up set this off, and only an operator or the page may command a source.';

/** Writes for an action. Were values to cause commands, every open screen would send its own. */
export function command(action: Behavior, tag: string, value: unknown): void {
  const tags = action.service(tagService);
  const { remote, send, orphaned } = tags.spec(tag) ?? {};
  const refusal = byValue.depth && remote ? BY_VALUE : undefined;
  // What a writable source refuses is news for the operator, and no mistake in the markup.
  const mistaken = refusal ?? !(send ?? orphaned);
  void tags.write(tag, value, { origin: action.surroundings, refusal }).then(({ reason }) => {
    const code = refusal ? 'wrong-nesting' : 'bad-value';
    if (reason && mistaken) action.report({ code, message: `it changed nothing: ${reason}` });
  });
}
