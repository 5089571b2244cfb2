/** Runs in a page. Resolves once `root` shows something and every drawing in it has something on it. */
window.untilDrawn = async (root) => {
  const all = (parent) =>
    [...parent.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? all(each.shadowRoot) : []),
    ]);
  const isPainted = (canvas) => {
    const under = all(canvas.parentNode).filter((each) => each !== canvas);
    if (under.some(({ localName }) => localName === 'svg' || localName === 'canvas')) return true;
    if (!canvas.width || !canvas.checkVisibility({ visibilityProperty: true })) return false;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  };
  const isBlank = (element) => {
    if (!element.checkVisibility()) return false;
    if (element.localName === 'canvas') return !isPainted(element);
    if (element.localName === 'cgi-trend') return !element.shadowRoot.querySelector('canvas');
    return (
      element.matches(':not(:defined)') ||
      (element.shadowRoot &&
        !element.shadowRoot.firstElementChild &&
        !element.shadowRoot.textContent)
    );
  };
  // Behaviors in plain HTML have no box of their own, and show as text.
  const hasSize = (element) => /^(cgi-|p$|td$)/.test(element.localName) && element.offsetHeight > 8;
  const deadline = performance.now() + 15_000;
  for (;;) {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    const elements = all(root);
    const blank = elements.some(hasSize) ? elements.find(isBlank) : root;
    if (!blank) return;
    if (performance.now() > deadline) throw new Error(`<${blank.localName}> stays blank.`);
  }
};
