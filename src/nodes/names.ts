import type { SceneNode } from '../core/node.js';
import { Text } from './text.js';

/** The name by which an operator knows a node: its label, or else the text in it, or the id of its element. */
export const nameOf = (node: SceneNode): string => node.props.label || textIn(node) || idOf(node);

export const idOf = ({ host }: SceneNode): string =>
  (host as { element?: { id: string } } | undefined)?.element?.id ?? '';

const textIn = (node: SceneNode): string =>
  [
    node instanceof Text ? node.props.text : '',
    ...node.children.filter(({ props }) => !props.hidden).map(textIn),
  ]
    .filter(Boolean)
    .join(' ');
