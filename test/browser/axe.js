import 'axe-core/axe.min.js';
import { expect } from 'chai';

/** Checks an element, on the default look's surface, in the light and in the dark theme. */
export async function expectNoViolations(element) {
  element.style.background = 'light-dark(#f9fafb, #1a2027)';
  element.style.color = 'CanvasText';
  for (const scheme of ['dark', 'light']) {
    element.style.colorScheme = scheme;
    const { violations } = await window.axe.run(element);
    const found = violations.map(
      ({ id, nodes }) => `${scheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
    expect(found.join('\n')).to.equal('');
  }
}
