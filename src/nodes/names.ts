import type { SceneNode } from '../core/node.js';
import { labelOf } from '../i18n/labels.js';
import { Text } from './text.js';

/** The name by which an operator knows a node: its label, or else the text in it, or the id of its element. */
export const nameOf = (node: SceneNode): string =>
  node.props.label || textIn(node, ({ props }) => props.text) || idOf(node);

/** Like `nameOf`, in the operator's language. Unlike that name, this one never serves as a value. */
export const translatedNameOf = (node: SceneNode): string =>
  labelOf(node) || textIn(node, (text) => labelOf(text, 'text')) || idOf(node);

export const idOf = ({ host }: SceneNode): string =>
  (host as { element?: { id: string } } | undefined)?.element?.id ?? '';

const textIn = (node: SceneNode, read: (text: Text) => string): string =>
  [
    node instanceof Text ? read(node) : '',
    ...node.children.filter(({ props }) => !props.hidden).map((child) => textIn(child, read)),
  ]
    .filter(Boolean)
    .join(' ');
