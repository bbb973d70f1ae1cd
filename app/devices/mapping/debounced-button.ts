/**
 * A press passes at once. A release passes once it has lasted, and then with the time at which it
 * began, so a bounce is swallowed and nothing is judged late.
 */
export class DebouncedButton {
  readonly #debounceUs: number;
  readonly #onChange: (isDown: boolean, timeUs: number) => void;
  #isDown = false;
  #openedAtUs: number | null = null;

  constructor(debounceUs: number, onChange: (isDown: boolean, timeUs: number) => void) {
    this.#debounceUs = debounceUs;
    this.#onChange = onChange;
  }

  read(isClosed: boolean, timeUs: number): void {
    this.tick(timeUs);

    if (!isClosed) {
      if (this.#isDown) this.#openedAtUs ??= timeUs;
      return this.tick(timeUs);
    }

    this.#openedAtUs = null;
    if (this.#isDown) return;
    this.#isDown = true;
    this.#onChange(true, timeUs);
  }

  tick(timeUs: number): void {
    const openedAtUs = this.#openedAtUs;
    if (openedAtUs === null || timeUs < openedAtUs + this.#debounceUs) return;

    this.#isDown = false;
    this.#openedAtUs = null;
    this.#onChange(false, openedAtUs);
  }
}
