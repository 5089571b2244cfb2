import { forcedColors } from './stage/stage-styles.js';
import { sheetFor } from './styles.js';

// An instrument in a scene is painted on the scene's canvas. It has a box only for assistive technology.
const RULES = `:where(cgi-source, cgi-tag, cgi-tag-group, cgi-tags, cgi-alarm, cgi-operator, cgi-behavior, cgi-repeat):not([hidden]),
:where(cgi-scene [hidden='false' i]) { display: contents }
:where(cgi-block, cgi-component, cgi-property, cgi-location, cgi-words, cgi-labels) { display: none }
:where(:state(in-scene)) { position: absolute; inset: 0 }
${forcedColors(':state(in-scene)')}`;

const styled = new WeakSet<Node>();

/**
 * Adds the styles that keep non-visual elements from taking up a grid cell, or a gap in a flex box.
 */
export function keepOutOfLayout(element: Element): void {
  const root = element.getRootNode() as Document | ShadowRoot;
  if (styled.has(root) || !element.ownerDocument.defaultView || !element.isConnected) return;
  styled.add(root);
  root.adoptedStyleSheets.push(sheetFor(element.ownerDocument, RULES));
}
