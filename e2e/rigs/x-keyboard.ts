import koffi from 'koffi';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

const x11 = koffi.load('libX11.so.6');
const openDisplay = x11.func('void *XOpenDisplay(const char *)');
const closeDisplay = x11.func('int XCloseDisplay(void *)');
const keycodeOf = x11.func('uint8_t XKeysymToKeycode(void *, unsigned long)');
const flush = x11.func('int XFlush(void *)');
const fakeKey = koffi
  .load('libXtst.so.6')
  .func('int XTestFakeKeyEvent(void *, uint, int, unsigned long)');

/** A display's own keyboard. Unlike xdotool, it knows when a key went down. */
export class XKeyboard {
  readonly #display: unknown;

  constructor(displayName: string) {
    this.#display = openDisplay(displayName);
  }

  press(letter: string) {
    return this.#set(letter, true);
  }

  release(letter: string) {
    return this.#set(letter, false);
  }

  close() {
    closeDisplay(this.#display);
  }

  #set(letter: string, isDown: boolean) {
    fakeKey(this.#display, keycodeOf(this.#display, letter.charCodeAt(0)), Number(isDown), 0);
    const timeUs = monotonicClock();
    flush(this.#display);
    return timeUs;
  }
}
