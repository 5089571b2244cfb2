import type { SceneNode } from '../../core/node.js';
import { markStatus } from '../../nodes/status.js';
import { pageColor } from '../../nodes/tokens.js';

export const NOTICE_STYLES = `
mark {
  display: inline-block; padding: 0.2em 0.5em; border: 1px dashed; border-radius: 5px; background: none;
  font: 600 0.8rem system-ui; color: ${pageColor('quality')};
}`;

const notices = new WeakMap<ShadowRoot, HTMLElement>();

/** Outside a scene, where there are no badges, says in words what a node's badge would. */
export function showNotice(shadow: ShadowRoot, node: SceneNode): void {
  const mark = node.owner ? undefined : node.mark;
  const status = mark && markStatus(node, { ...mark, arrived: undefined });
  if (!status) return notices.get(shadow)?.remove();
  const notice = notices.get(shadow) ?? document.createElement('mark');
  notices.set(shadow, notice);
  notice.textContent = status.words;
  if (!notice.parentNode) shadow.prepend(notice);
}
