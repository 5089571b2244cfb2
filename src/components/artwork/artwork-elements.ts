import { nodeElement } from '../../markup/node-element.js';
import { NamedPart } from '../../nodes/named-part.js';
import { Artwork } from './artwork.js';

/**
 * An SVG drawing, under everything else in its scene. No script in the file runs, and nothing is loaded that
 * the file refers to.
 *
 * @tag cgi-svg
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt.
 */
export class ArtworkElement extends nodeElement(Artwork) {}

/**
 * Turns one element of the enclosing `<cgi-svg>`, or one node or bone of the enclosing `<cgi-model>`, into a node.
 *
 * @tag cgi-part
 * @fires {CustomEvent<Problem>} cgi-error - The file has no element with the part's name, or has several.
 */
export class PartElement extends nodeElement(NamedPart) {}
