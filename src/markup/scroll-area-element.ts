import { ScrollArea } from '../nodes/scroll-area.js';
import { listenForScrolling } from './input/scroll-input.js';
import { nodeElement } from './node-element.js';

/**
 * A window on children that may be larger. The operator scrolls it by drag, wheel and keys.
 *
 * @tag cgi-scroll-area
 * @fires {CustomEvent<{ direction: 'up' | 'down' | 'left' | 'right', value: number, scrollX: number, scrollY: number }>} cgi-scroll - The operator has scrolled. The value is the new position.
 * @fires {CustomEvent<{ value: 'up' | 'down' | 'left' | 'right' }>} cgi-scroll-direction - The operator scrolls in another direction than before.
 */
export class ScrollAreaElement extends nodeElement(ScrollArea) {
  constructor() {
    super();
    const area = this.binding.node;
    area.onMeasured = () => listenForScrolling(area.scene!);
  }
}
