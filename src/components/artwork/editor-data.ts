const INKSCAPE = 'http://www.inkscape.org/namespaces/inkscape';
const VISIO = 'http://schemas.microsoft.com/visio/2003/SVGExtensions/';

/** The sanitiser drops data in an editor's own namespace, so that data is moved to these attributes. */
export const LABEL = 'data-label';
export const TAG = 'data-shared-tag';
export const LAYER_NAME = 'data-layer-name';
export const TITLE = 'data-title';
/** One value on each line. */
export const SHAPE_DATA = 'data-shape-data';
/** A value of `text-anchor`. */
export const ALIGNMENT = 'data-alignment';

/** The keys use the namespace and not the prefix, since a tool that rewrites a file may change the prefixes. */
const RENAMED = new Map([
  ['http://www.w3.org/1999/xlink href', 'href'],
  [`${INKSCAPE} label`, LABEL],
  [`${INKSCAPE} transform-center-x`, 'data-pivot-x'],
  [`${INKSCAPE} transform-center-y`, 'data-pivot-y'],
  ['https://thingsboard.io/svg tag', TAG],
  ['http://www.serif.com/ id', LAYER_NAME],
  ['http://vectornator.io layerName', LAYER_NAME],
]);

/** The name that an attribute gets in the sanitised drawing. */
export function sanitisedName({ namespaceURI, localName, name }: Attr): string {
  // Some files declare Inkscape's namespace with another URL.
  const namespace = name.startsWith('inkscape:') ? INKSCAPE : namespaceURI;
  return RENAMED.get(`${namespace} ${localName}`) ?? name;
}

/** Converts a child in which an editor has saved data to an attribute for the parent element. */
export function attributeFrom(child: Element): [name: string, value: string] | undefined {
  // Visio, LibreOffice and Graphviz use SVG's own title, and Boxy SVG uses a title in its own namespace.
  if (child.localName === 'title') return [TITLE, child.textContent.replace(/\s+/g, ' ')];
  if (child.namespaceURI !== VISIO) return undefined;
  if (child.localName === 'paragraph') {
    const anchor = ['start', 'middle', 'end'][Number(child.getAttributeNS(VISIO, 'horizAlign'))];
    return anchor ? [ALIGNMENT, anchor] : undefined;
  }
  if (child.localName !== 'custProps') return undefined;
  // VT4 marks a value that is text.
  const values = [...child.children].map(
    (row) => /^VT4\((.+)\)$/.exec(row.getAttributeNS(VISIO, 'val') ?? '')?.[1],
  );
  return [SHAPE_DATA, values.filter(Boolean).join('\n')];
}
