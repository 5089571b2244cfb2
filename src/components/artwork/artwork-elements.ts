import { nodeElement } from '../../markup/node-element.js';
import { NamedPart } from '../../nodes/named-part.js';
import { Artwork } from './artwork.js';

/**
 * An SVG drawing, under everything else in its scene. It runs no script from the file, and loads nothing that
 * the file refers to.
 *
 * @tag cgi-svg
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt.
 */
export class ArtworkElement extends nodeElement(Artwork) {}

/**
 * Makes a node of one element of the `<cgi-svg>` around it, or of one node or bone of the `<cgi-model>`.
 *
 * @tag cgi-part
 * @fires {CustomEvent<Problem>} cgi-error - The file has nothing by that name, or several.
 */
export class PartElement extends nodeElement(NamedPart) {}
