/** What a test can ask of the browser from outside its page. This part is the same for all browsers. */
export class Driver {
  constructor(page) {
    this.page = page;
  }

  keyDown(key) {
    return this.page.keyboard.down(key);
  }

  keyUp(key) {
    return this.page.keyboard.up(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  /** The width changes with it, as it does with a zoom. */
  setPixelRatio(ratio) {
    return this.page.setViewport({
      width: ratio === 1 ? 800 : 900,
      height: 600,
      deviceScaleFactor: ratio,
    });
  }

  /** A PNG, in base 64. */
  screenshot(clip) {
    return this.page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  }
}
