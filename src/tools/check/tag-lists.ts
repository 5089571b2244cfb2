import { sources } from '../../data/tags/source.js';
import { type Declaration, readTagList } from '../../markup/tag-list/read-tag-list.js';
import { rowSchema, type TagList } from '../../markup/tag-list/tag-list.js';
import { CheckedElement } from './checked-element.js';
import { type Files, readText } from './files.js';
import { findingAt, type Position } from './finding.js';
import { ParsedElement } from './parse.js';

/** Gives a `<cgi-tags>` an element for each tag and alarm in its file, so that every rule applies to the rows. */
export async function expandTagList(list: CheckedElement, files: Files): Promise<void> {
  const { page, unknownAttributes } = list;
  const { props } = list.object as TagList;
  const sourceElement = list.closest('cgi-source');
  const source = sourceElement && sources.get(sourceElement.type);
  const open = async (file: string) => {
    const text = await readText(file, props.encoding);
    return { file, ...readTagList(text, rowSchema(source), props) };
  };
  const content = props.src && !unknownAttributes.size && (await files.find(list, props.src, open));
  page.isIncomplete ||= !content;
  if (!content) return;
  const at = (line: number): Position => ({ file: content.file, line, column: 1 });
  for (const problem of content.problems) page.addFinding(findingAt(at(problem.line), problem));
  const add = (parent: CheckedElement, name: string, declaration: Declaration, line: number) => {
    const parsed = new ParsedElement(name, at(line));
    const element = new CheckedElement(page, parsed, parent, list.instance);
    for (const [attribute, value] of declaration.attributes)
      element.attributes.set(attribute, value);
    parsed.attributes = new Map(
      [...element.attributes].map(([attribute, value]) => [attribute, { value, at: parsed.at }]),
    );
    element.row = declaration;
    parent.children.push(element);
    return element;
  };
  for (const { line, tag, alarm } of content.rows) {
    const parent = tag ? add(list, 'cgi-tag', tag, line) : list;
    if (alarm) add(parent, 'cgi-alarm', alarm, line);
  }
}
