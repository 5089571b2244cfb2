import { Text } from '../nodes/text.js';
import { bindingOf } from './binding/binding-map.js';
import { NodeBinding } from './binding/node-binding.js';
import { nodeElement } from './node-element.js';

class TextBinding extends NodeBinding<Text> {
  #content = '';

  override textChanged(): void {
    const pieces = [...this.element.childNodes].filter(
      (child) => !/^(#comment|CGI-)/.test(child.nodeName) && !bindingOf(child),
    );
    const text = pieces.map((piece) => piece.textContent).join('');
    const content = text.replace(/[ \t\r\n]+/g, ' ').trim();
    if (content !== this.#content)
      this.setAuthoredValue('text', content || (this.element.getAttribute('text') ?? undefined));
    this.#content = content;
  }
}

/**
 * One line of text, anchored at `x`, `y`. It shows its text content, or else its `text` attribute.
 *
 * @tag cgi-text
 */
export class TextElement extends nodeElement(Text) {
  constructor() {
    super();
    // A chain may have replaced the text content. The scene gives screen readers the text that is
    // drawn.
    this.attachInternals().ariaHidden = 'true';
  }

  /** @internal */
  override createBinding(node: Text): NodeBinding<Text> {
    return new TextBinding(this, node);
  }
}
