/** A real mouse and a real finger with the same moves, so that one script can be played with either. */
export async function pointersOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const withTap = (pointer) => ({
    ...pointer,
    async tap(point) {
      await pointer.down(point);
      await pointer.up();
    },
    async drag(from, to, steps = 4) {
      await pointer.down(from);
      for (let step = 1; step <= steps; step++) {
        await pointer.move({
          x: from.x + ((to.x - from.x) * step) / steps,
          y: from.y + ((to.y - from.y) * step) / steps,
        });
      }
    },
  });
  // The browser makes a click of a tap, and hands over a move, with its next frame.
  const frame = () =>
    page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))));
  return {
    mouse: withTap({
      down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
      move: ({ x, y }) => page.mouse.move(x, y),
      up: () => page.mouse.up().then(frame),
    }),
    touch: withTap({
      down: (point) => finger('touchStart', point).then(frame),
      move: (point) => finger('touchMove', point).then(frame),
      up: () => finger('touchEnd').then(frame),
      cancel: () => finger('touchCancel').then(frame),
    }),
  };
}

/** A point in an element, as shares of its box. */
export async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}
