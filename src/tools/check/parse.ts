import {
  defaultTreeAdapter,
  type DefaultTreeAdapterMap,
  ErrorCodes,
  parse,
  parseFragment,
  type ParserOptions,
  type Token,
  type DefaultTreeAdapterTypes as Tree,
} from 'parse5';
import type { MarkupElement } from '../../markup/templates/expansion.js';
import { type Finding, findingAt, type Position } from './finding.js';

/** Browsers flatten deeper markup, and parsing it takes quadratic time. */
export const MAX_DEPTH = 512;

export interface ParsedText {
  readonly value: string;
  readonly at: Position;
}

/** An element, a document or a template's content, as it is written in its file. */
export class ParsedElement implements MarkupElement {
  attributes: ReadonlyMap<string, ParsedText> = new Map();
  children: readonly ParsedElement[] = [];
  texts: readonly ParsedText[] = [];
  /** The content of a `<template>`. */
  content: ParsedElement | undefined;

  constructor(
    readonly localName: string,
    readonly at: Position,
  ) {}

  getAttribute(name: string): string | null {
    return this.attributes.get(name)?.value ?? null;
  }
}

/** Parses a page, or a file that a page loads. Reports custom elements that are self-closed. */
export function parseMarkup(
  html: string,
  file: string,
  as: 'page' | 'fragment',
  addFinding: (finding: Finding) => void,
): ParsedElement {
  const selfClosed = new Set<number>();
  let depth = 0;
  const options: ParserOptions<DefaultTreeAdapterMap> = {
    sourceCodeLocationInfo: true,
    onParseError({ code, startOffset }) {
      if (code === ErrorCodes.nonVoidHtmlElementStartTagWithTrailingSolidus)
        selfClosed.add(startOffset);
    },
    treeAdapter: {
      ...defaultTreeAdapter,
      onItemPop: () => void depth--,
      onItemPush() {
        depth++;
        if (depth > MAX_DEPTH)
          throw new Error(
            `the markup nests more than ${MAX_DEPTH} deep. Look for missing end tags`,
          );
      },
    },
  };

  // Elements that the parser implies, such as <body>, have no source position.
  const position = (location?: Token.Location | null): Position => ({
    file,
    line: location?.startLine ?? 1,
    column: location?.startCol ?? 1,
  });

  function convert(node: Tree.ParentNode): ParsedElement {
    const element = 'tagName' in node ? node : undefined;
    const localName = node.nodeName;
    const location = element?.sourceCodeLocation;
    const at = position(location);
    if (location && selfClosed.has(location.startOffset) && localName.includes('-')) {
      const message = `<${localName}>: "/>" does not close the element, so the markup after it ends up inside. Write </${localName}>.`;
      addFinding(findingAt(at, { code: 'self-closed', message }));
    }
    const parsed = new ParsedElement(localName, at);
    parsed.attributes = new Map(
      element?.attrs.map(({ name, value }) => [
        name,
        { value, at: position(location?.attrs?.[name] ?? location) },
      ]),
    );
    parsed.children = node.childNodes.filter((child) => 'tagName' in child).map(convert);
    parsed.texts = node.childNodes
      .filter((child) => 'value' in child)
      .map(({ value, sourceCodeLocation }) => ({ value, at: position(sourceCodeLocation) }));
    if ('content' in node) parsed.content = convert(node.content);
    return parsed;
  }
  return convert(as === 'page' ? parse(html, options) : parseFragment(html, options));
}

/** Returns text that is equal for equal markup, whatever its position. */
export const signatureOf = ({ children, texts }: ParsedElement): string =>
  JSON.stringify([children, texts], (key, value: unknown) => {
    if (key === 'at') return undefined;
    return value instanceof Map ? [...value] : value;
  });
