import { nodeElement } from '../../elements/node-element.js';
import { Artwork, ArtworkPart } from './artwork.js';

/**
 * An SVG drawing, under all else in its scene. It runs no script from the file, and loads nothing that
 * the file refers to.
 *
 * @tag cgi-svg
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt.
 */
export class ArtworkElement extends nodeElement(Artwork) {}

/**
 * Makes one element of the `<cgi-svg>` around it a node.
 *
 * @tag cgi-part
 * @fires {CustomEvent<Problem>} cgi-error - The drawing has no such element, or several.
 */
export class PartElement extends nodeElement(ArtworkPart) {}
