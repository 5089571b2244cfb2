import { pageTree } from '../../markup/binding/binding-map.js';
import { type Nesting, nestingOfCase } from '../../markup/binding/nesting.js';
import { NodeBinding } from '../../markup/binding/node-binding.js';
import { nodeElement } from '../../markup/node-element.js';
import { Case } from './case.js';

class CaseBinding extends NodeBinding<Case> {
  override get nesting(): Nesting {
    return nestingOfCase<Element>(this.element, pageTree);
  }
}

/**
 * Gives one state its word, look or colour. In a lamp or a process symbol, the case applies to that
 * element. In a tag or a group of tags, it applies to every lamp and symbol that shows the tags.
 *
 * @tag cgi-case
 */
export class CaseElement extends nodeElement(Case) {
  /** @internal */
  override createBinding(node: Case): NodeBinding<Case> {
    return new CaseBinding(this, node);
  }
}
