import { clamp } from '../../clamp.ts';
import { SLIDER_TOP, type Slider, type SliderChange } from '../input/cabinet-input.ts';
import { controlOf, shareOf, wordOf, type Binding } from './binding.ts';
import type { ControlValues } from './control-values.ts';

/** More than half a position, so that an axis trembling on a border stays on one side of it. */
const HYSTERESIS = 0.75;

/** One of the cabinet's sliders, behind one axis. */
export class SliderReader {
  readonly #slider: Slider;
  readonly #control: string;
  readonly #isInverted: boolean;
  #position: number | undefined;

  constructor(slider: Slider, binding: Binding) {
    this.#slider = slider;
    this.#control = controlOf(binding);
    this.#isInverted = wordOf(binding) === 'inverted';
  }

  read(values: ControlValues): SliderChange | undefined {
    const reading = values.get(this.#control);
    if (!reading) return undefined;

    const share = clamp(shareOf(reading.value, reading.control), 0, 1);
    const exact = SLIDER_TOP * (this.#isInverted ? 1 - share : share);
    const before = this.#position;
    if (before !== undefined && Math.abs(exact - before) < HYSTERESIS) return undefined;

    this.#position = Math.round(exact);
    return { slider: this.#slider, position: this.#position, hasMoved: before !== undefined };
  }
}
