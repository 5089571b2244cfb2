// Runs in a dashboard before the library, since WebDriver can't read a page's console.
{
  const errors = [];
  const commands = [];
  for (const level of ['error', 'warn'])
    console[level] = (...parts) => errors.push(parts.join(' '));
  addEventListener(
    'error',
    ({ message, target }) => errors.push(message ?? target.outerHTML),
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
  addEventListener('cgi-command', ({ detail }) =>
    commands.push(`${detail.tag} ${detail.newValue} ${detail.status}`),
  );

  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const shown = (selector) =>
    within(document).filter(
      (element) =>
        element.matches(selector) && element.checkVisibility({ visibilityProperty: true }),
    );
  const named = (selector, name) =>
    shown(selector).find((element) => (element.ariaLabel ?? element.textContent).trim() === name);

  window.onlooker = {
    errors: () => errors,
    commands: () => commands,
    reading: (name) => named('[role=meter]', name)?.ariaValueText ?? '',

    middleOf(selector, name) {
      const element = named(selector, name);
      if (!element) return null;
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    },

    /** For each canvas in view, how many colours a screenshot has in its box. */
    async coloursOfCanvases(screenshot) {
      const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      context.drawImage(picture, 0, 0);
      return shown('canvas')
        .map((canvas) => canvas.getBoundingClientRect())
        .filter(
          ({ width, height, top, bottom }) => width && height && top >= 0 && bottom <= innerHeight,
        )
        .map(({ x, y, width, height }) => context.getImageData(x, y, width, height))
        .map(({ data }) => new Set(new Uint32Array(data.buffer)).size);
    },
  };
}
