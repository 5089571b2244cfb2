// Finds buttons whose words an operator cannot read in full.

const BUTTONS = 'button, [role=radio], [role=switch], [role=combobox]';
const TOLERANCE = 0.6;

function* elementsIn(root) {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elementsIn(element.shadowRoot);
  }
}

/** The elements that match a selector, also in shadow roots. */
export const findAll = (root, selector) =>
  [...elementsIn(root)].filter((element) => element.matches(selector));

/** For each word of a button, the boxes of the lines that it is on. Only Latin words must stay on one line. */
function wordsOf(button) {
  const walker = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest('.visually-hidden, .truncate')) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{sc=Latin}+|\S/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      words.push([...range.getClientRects()].filter(({ width }) => width));
    }
  }
  return words;
}

const fitsAcross = (inner, outer) =>
  inner.left >= outer.left - TOLERANCE && inner.right <= outer.right + TOLERANCE;

/** A font's line box may be higher than its letters, so the middle half of the line counts. */
const fitsDown = ({ top, bottom, height }, outer) =>
  top + height / 4 >= outer.top && bottom - height / 4 <= outer.bottom;

/** The boxes that a button must stay in: its row and its widget, or in a pop-up, that pop-up and the window. */
function framesOf(button) {
  const popup = button.closest('[popover]');
  const frames = popup
    ? [popup, document.documentElement]
    : [button.closest('[role=row]'), button.getRootNode().host, document.documentElement];
  return frames.filter(Boolean).map((frame) => frame.getBoundingClientRect());
}

/** Checks the visible buttons under `root`. Gives their texts, and a line for each that is clipped. */
export function checkButtons(root, { mayBreakWords = false } = {}) {
  const buttons = findAll(root, BUTTONS).filter((button) =>
    button.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  const textOf = (button) => button.textContent.replace(/\s+/g, ' ').trim();
  const clipped = buttons.flatMap((button) => {
    const box = button.getBoundingClientRect();
    const words = wordsOf(button);
    const faults = [
      words.flat().some((line) => !fitsAcross(line, box) || !fitsDown(line, box)) && 'overflows',
      !mayBreakWords && words.some((lines) => lines.length > 1) && 'has a broken word',
      framesOf(button).some((frame) => !fitsAcross(box, frame)) && 'sticks out',
    ].filter(Boolean);
    const widget = button.getRootNode().host?.localName;
    return faults.map((fault) => `${widget}: "${textOf(button)}" ${fault}`);
  });
  return { texts: buttons.map(textOf), clipped: [...new Set(clipped)] };
}
