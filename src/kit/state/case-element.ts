import { nodeElement } from '../../markup/node-element.js';
import { Case } from './case.js';

/**
 * Gives one state of a lamp or a process symbol its word, look or colour.
 *
 * @tag cgi-case
 */
export class CaseElement extends nodeElement(Case) {}
