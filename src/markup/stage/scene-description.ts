import type { SceneNode } from '../../core/node.js';
import { labelOf } from '../../i18n/labels.js';
import { markStatus } from '../../nodes/status.js';
import { Text } from '../../nodes/text.js';

/** The texts and badges of a scene, for screen readers. Instruments have ARIA attributes of their own. */
export function describeScene(node: SceneNode): string[] {
  const { mark, host } = node;
  const status = mark && markStatus(node, { ...mark, arrived: undefined });
  const badge = status ? [status.words] : [];
  if (node.props.hidden) return node.writers.length ? badge : [];
  const text =
    node instanceof Text && node.props.text && !node.blank ? [labelOf(node, 'text')] : [];
  const children = host ? node.children.filter((child) => child.live && child.host) : [];
  return [...text, ...badge, ...children.flatMap(describeScene)];
}
