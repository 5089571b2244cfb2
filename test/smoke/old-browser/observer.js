// Runs in a page before the library, and tells the test what a user sees. It must run in Chromium 87.
{
  const errors = [];
  const reports = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
  addEventListener('cgi-error', ({ detail }) => reports.push(detail));

  const boxOf = (target) => target.getBoundingClientRect().toJSON();

  /** The text that is laid out in a node or its shadow root, with the box and size of each piece. */
  function textsIn(node) {
    if (node.nodeType !== Node.TEXT_NODE)
      return [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap(textsIn);
    const range = document.createRange();
    range.selectNodeContents(node);
    const [text, box] = [node.data.trim(), boxOf(range)];
    if (!text || !box.width) return [];
    return { text, box, fontSize: parseFloat(getComputedStyle(node.parentElement).fontSize) };
  }

  function luminance(data, offset) {
    const [red, green, blue] = [...data.slice(offset, offset + 3)].map((part) =>
      part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  window.observer = {
    errors: () => errors,
    reports: () => reports,

    look: (selector) =>
      [...document.querySelectorAll(selector)].map((element) => ({
        name: element.getAttribute('label') ?? element.localName,
        box: boxOf(element),
        texts: textsIn(element),
      })),

    /** For each box, the least and the greatest luminance that a screenshot has in it. */
    async luminances(screenshot, boxes) {
      const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      context.drawImage(picture, 0, 0);
      return boxes.map(({ x, y, width, height }) => {
        const { data } = context.getImageData(x, y, width, height);
        const all = Array.from({ length: data.length / 4 }, (_, i) => luminance(data, 4 * i));
        return [Math.min(...all), Math.max(...all)];
      });
    },
  };
}
