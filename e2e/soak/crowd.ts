import { BUTTON } from '../rigs/cabinet.ts';
import type { VirtualController } from '../rigs/virtual-controller.ts';

const BUTTONS = [1, 2, 3, 4, 5, 6, 7, BUTTON.start, BUTTON.effect, BUTTON.vefx];
const SHARE_OF_TURNS = 0.2;
const PAUSE_MS = 70;

/** Hits buttons and turns platters at random. It holds nothing, so it opens no operator menu. */
export class Crowd {
  moves = 0;

  readonly #barred = new Set<VirtualController>();
  readonly #controllers: readonly VirtualController[];
  readonly #random: () => number;
  readonly #timer = setInterval(() => this.#move(), PAUSE_MS);

  constructor(controllers: readonly VirtualController[], random: () => number) {
    this.#controllers = controllers;
    this.#random = random;
  }

  async keepOff<Result>(controllers: readonly VirtualController[], work: () => Promise<Result>) {
    for (const controller of controllers) this.#barred.add(controller);
    return work().finally(() => this.#barred.clear());
  }

  leave() {
    clearInterval(this.#timer);
  }

  #move() {
    const below = (count: number) => Math.floor(this.#random() * count);
    const controller = this.#controllers[below(this.#controllers.length)];
    if (this.#barred.has(controller)) return;

    this.moves++;
    if (this.#random() < SHARE_OF_TURNS) return void controller.turn(below(17) - 8);
    controller.set([BUTTONS[below(BUTTONS.length)]]);
    controller.set([]);
  }
}
