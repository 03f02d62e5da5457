import { button, doubleClick, expect, prompt, settled } from './helpers';

/** A player who clicks everything twice and is easily distracted. The same seed makes the same slips. */
export class CarelessPlayer {
  /** The orders sent, less those that the page gives by itself as following on from another. */
  orders = [];
  #seed;

  constructor(page, seed) {
    this.page = page;
    this.#seed = seed;
    page.on('request', (request) => {
      const sent = /\/orders(\?|$)/.test(request.url()) && request.postDataJSON();
      if (sent && !sent.follows) this.orders.push(sent.order);
    });
  }

  /** A whole number below `limit`. */
  draw(limit) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed % limit;
  }

  pick(things) {
    return things[this.draw(things.length)];
  }

  /** Double-clicks, and checks that at most one order came of it. Gives the words that the first click fell on. */
  async press(locator) {
    const given = this.orders.length;
    await this.page.evaluate(() => {
      const note = ({ target }) => (window.pressed = target.closest('button')?.innerText ?? '');
      document.addEventListener('click', note, { capture: true, once: true });
    });
    await doubleClick(this.page, locator, { gap: 80 + this.draw(221) });
    await settled(this.page);
    const words = await this.page.evaluate(() => window.pressed);
    expect(this.orders.slice(given + 1), `“${words}” gave ${this.orders[given]}, and then more`).toEqual([]);
    return words;
  }

  /** Types over a number, and neither presses Enter nor leaves the box. */
  async type(box, number) {
    await box.selectText();
    await this.page.keyboard.type(String(number));
  }

  async slip(kind) {
    const { page } = this;
    if (kind === 'click beside') return page.mouse.click(3, 3);
    if (kind === 'reload') await page.reload();
    else {
      await page.goBack();
      await expect(button(page, 'Import')).toBeVisible();
      await page.goForward();
    }
    await expect(prompt(page)).toBeVisible();
    await settled(page);
  }
}
