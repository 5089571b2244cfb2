const INKSCAPE = 'http://www.inkscape.org/namespaces/inkscape';
const VISIO = 'http://schemas.microsoft.com/visio/2003/SVGExtensions/';

/** The attributes that hold what an editor has saved in its own namespace, which the sanitiser drops. */
export const LABEL = 'data-label';
export const TAG = 'data-shared-tag';
export const LAYER_NAME = 'data-layer-name';
export const TITLE = 'data-title';
/** One value on each line. */
export const SHAPE_DATA = 'data-shape-data';
/** A value of `text-anchor`. */
export const ALIGNMENT = 'data-alignment';

/** By namespace, since a tool that rewrites a file may change the prefixes. */
const RENAMED = new Map([
  ['http://www.w3.org/1999/xlink href', 'href'],
  [`${INKSCAPE} label`, LABEL],
  [`${INKSCAPE} transform-center-x`, 'data-pivot-x'],
  [`${INKSCAPE} transform-center-y`, 'data-pivot-y'],
  ['https://thingsboard.io/svg tag', TAG],
  ['http://www.serif.com/ id', LAYER_NAME],
  ['http://vectornator.io layerName', LAYER_NAME],
]);

/** The name under which an attribute is kept. */
export function keptName({ namespaceURI, localName, name }: Attr): string {
  // Copies of Inkscape's namespace have had other addresses.
  const namespace = name.startsWith('inkscape:') ? INKSCAPE : namespaceURI;
  return RENAMED.get(`${namespace} ${localName}`) ?? name;
}

/** What an editor has saved about an element in one of its children, as an attribute. */
export function attributeFrom(child: Element): [name: string, value: string] | undefined {
  // Visio, LibreOffice and Graphviz use SVG's own title, and Boxy SVG one in its namespace.
  if (child.localName === 'title') return [TITLE, child.textContent.replace(/\s+/g, ' ')];
  if (child.namespaceURI !== VISIO) return undefined;
  if (child.localName === 'paragraph') {
    const anchor = ['start', 'middle', 'end'][Number(child.getAttributeNS(VISIO, 'horizAlign'))];
    return anchor ? [ALIGNMENT, anchor] : undefined;
  }
  if (child.localName !== 'custProps') return undefined;
  // VT4 marks a value that is text.
  const values = [...child.children].flatMap(
    (row) => /^VT4\((.+)\)$/.exec(row.getAttributeNS(VISIO, 'val') ?? '')?.[1] ?? [],
  );
  return [SHAPE_DATA, values.join('\n')];
}
