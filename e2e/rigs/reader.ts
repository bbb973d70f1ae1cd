import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { keyOf, type Catalogue, type Language } from '../../app/languages.ts';
import { catalogueAt, cataloguePathOf } from '../../main/launcher/catalogues.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';

/** Runs in the page. Gives each text in view, and says if it is cut off or lies over another. */
async function readTexts() {
  await document.fonts.ready;
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();

  const brush = new OffscreenCanvas(1, 1).getContext('2d');
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    // The wheel's rows are drawn by WebGL, and the ring of letters runs off the screen on purpose.
    const isSeen = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isSeen || element.closest('.wheel, .ring, .logo') || textContent.trim() === '') continue;

    const range = document.createRange();
    range.selectNode(walker.currentNode);
    // The letters themselves may be lower than their line, or rise out of it.
    const { fontWeight, fontFamily } = getComputedStyle(element);
    brush.font = `${fontWeight} 100px ${fontFamily}`;
    const size = brush.measureText(textContent);
    const ascent = size.fontBoundingBoxAscent;
    for (const { left, right, top, height } of range.getClientRects()) {
      const scale = height / (ascent + size.fontBoundingBoxDescent);
      const slack = Math.max(1, 4 * scale);
      const ink = {
        left: left + slack,
        right: right - slack,
        top: top + (ascent - size.actualBoundingBoxAscent) * scale + slack,
        bottom: top + (ascent + size.actualBoundingBoxDescent) * scale - slack,
      };
      const layer = element.closest('[role=dialog], aside');
      lines.push({ text: textContent.trim(), element, layer, ...ink });
    }
  }

  const isCut = (line) => {
    for (let outer = line.element; outer; outer = outer.parentElement) {
      const box = outer.getBoundingClientRect();
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX !== 'visible' && (line.left < box.left || line.right > box.right)) return true;
      if (overflowY !== 'visible' && (line.top < box.top || line.bottom > box.bottom)) return true;
    }
    return line.right > innerWidth;
  };
  const overlap = (a, b) =>
    a.layer === b.layer &&
    a.left < b.right &&
    b.left < a.right &&
    a.top < b.bottom &&
    b.top < a.bottom;

  return lines.map((line) => ({
    text: line.text,
    isCut: isCut(line),
    over: lines.find((other) => other !== line && overlap(line, other))?.text,
  }));
}

/** Someone who reads a page in one language, and notes what they cannot read. */
export class Reader {
  readonly faults = new Set<string>();
  readonly #page: Page;
  readonly #catalogue: Catalogue;
  #pictureCount = 0;

  constructor(page: Page, language: Language) {
    this.#page = page;
    this.#catalogue =
      language === 'en' ? {} : catalogueAt(join(CHECKOUT, cataloguePathOf(language)));
  }

  /** English words as this page has them. */
  say(pattern: string) {
    return this.#catalogue[keyOf({ pattern })] ?? pattern;
  }

  async awaitScreen(name: string) {
    await expect(
      this.#page.getByRole('region', { name: this.say(name), exact: true }),
    ).toBeVisible();
  }

  async visit(screen: string, key?: string) {
    if (key) await this.#page.keyboard.press(key);
    await this.awaitScreen(screen);
    await this.look(screen);
  }

  async read() {
    for (const { text, isCut, over } of await this.#page.evaluate(readTexts)) {
      // A path may be of any length.
      if (isCut && !text.startsWith('/')) this.faults.add(`cut off: ${text}`);
      if (over) this.faults.add(`overlap: ${[text, over].sort().join(' / ')}`);
      if (/[a-z]/.test(text) && this.say(text) !== text) this.faults.add(`English: ${text}`);
    }
  }

  /** Reads, and keeps a picture with the test's results. */
  async look(name: string) {
    await this.read();
    const file = `${String(++this.#pictureCount).padStart(2, '0')}-${name.replace(/\W+/g, '-')}.png`;
    await this.#page.screenshot({ path: test.info().outputPath(file) });
  }
}
