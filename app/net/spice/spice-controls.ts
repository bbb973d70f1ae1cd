import {
  SLIDER_TOP,
  SLIDERS,
  TURNTABLE_INPUTS,
  type CabinetInput,
} from '../../devices/input/cabinet-input.ts';
import { HeldInputs } from '../../devices/input/held-inputs.ts';
import { STEPS_PER_TURN, Turntable, USUAL_THRESHOLD_STEPS } from '../../devices/input/turntable.ts';
import type { InputValue } from '../../rules/play/input-log.ts';
import { SPICE_ANALOGS, SPICE_BUTTONS } from './names.ts';
import { overridesModule } from './overrides.ts';
import { checkService, type SpiceModule, type SpicePorts } from './spice-ports.ts';

const SERVICE_INPUTS: readonly CabinetInput[] = ['coin', 'test', 'service'];
/** How fast a turntable is said to turn, since only its direction is known. */
const TURN_US = 1_500_000;

/** SpiceAPI's buttons and analogs, as one more device of the cabinet. */
export class SpiceControls {
  readonly buttons: SpiceModule;
  readonly analogs: SpiceModule;

  readonly #ports: SpicePorts;
  readonly #held = new HeldInputs<CabinetInput>();
  readonly #platters = TURNTABLE_INPUTS.map((input) => ({
    input,
    turntable: new Turntable({
      countsPerTurn: STEPS_PER_TURN,
      thresholdSteps: USUAL_THRESHOLD_STEPS,
    }),
    /** These two are in turns. */
    written: undefined as number | undefined,
    angle: 0,
  }));
  #lastTurn: InputValue = -1;
  #tickedAtUs: number | null = null;

  constructor(ports: SpicePorts) {
    this.#ports = ports;
    this.buttons = overridesModule({
      names: [...SPICE_BUTTONS.keys()],
      read(name) {
        const button = SPICE_BUTTONS.get(name);
        return Number(button ? ports.moment().inputs[button.input] === button.value : false);
      },
      check(name, value) {
        if (value > 0 && SERVICE_INPUTS.some((each) => each === SPICE_BUTTONS.get(name)?.input))
          checkService(ports);
      },
      write: (name, value = 0) => this.#press(name, value > 0),
    });
    this.analogs = overridesModule({
      names: [...SPICE_ANALOGS.keys()],
      read: (name) => this.#readAnalog(SPICE_ANALOGS.get(name)),
      write: (name, value) => this.#writeAnalog(SPICE_ANALOGS.get(name), value),
    });
  }

  /** To be called often: a scratch ends by itself. */
  tick(): void {
    const { nowUs, inputs } = this.#ports.moment();
    const elapsedUs = nowUs - (this.#tickedAtUs ?? nowUs);
    this.#tickedAtUs = nowUs;
    for (const platter of this.#platters) {
      platter.angle =
        (platter.angle + 1 + ((((inputs[platter.input] ?? 0) * elapsedUs) / TURN_US) % 1)) % 1;
      this.#set(platter.input, 'analog', platter.turntable.valueAt(nowUs));
    }
  }

  #press(name: string, isDown: boolean): void {
    const button = SPICE_BUTTONS.get(name);
    if (!button) return;
    if (button.input === 'coin') {
      if (isDown) this.#ports.act({ kind: 'credits', count: 1 });
      return;
    }
    if (isDown && button.value === 'alternate') this.#lastTurn = this.#lastTurn === 1 ? -1 : 1;
    this.#set(
      button.input,
      name,
      !isDown ? 0 : button.value === 'alternate' ? this.#lastTurn : button.value,
    );
  }

  #set(input: CabinetInput, source: string, wanted: InputValue): void {
    const value = this.#held.set(input, source, wanted);
    if (value !== undefined) this.#ports.act({ kind: 'input', input, value });
  }

  #readAnalog(part: string | undefined): number {
    const slider = SLIDERS.find((each) => each === part);
    if (slider) return (this.#ports.facts().sliders[slider] ?? SLIDER_TOP) / SLIDER_TOP;
    return this.#platters.find(({ input }) => input === part)?.angle ?? 0;
  }

  #writeAnalog(part: string | undefined, value: number | undefined): void {
    const slider = SLIDERS.find((each) => each === part);
    if (slider && value !== undefined)
      this.#ports.act({ kind: 'slider', slider, position: Math.round(value * SLIDER_TOP) });

    const platter = this.#platters.find(({ input }) => input === part);
    if (!platter) return;
    // The short way round.
    const turns = (((value ?? NaN) - (platter.written ?? NaN) + 1.5) % 1) - 0.5;
    platter.written = value;
    if (turns) platter.turntable.move(turns * STEPS_PER_TURN, this.#ports.moment().nowUs);
    this.tick();
  }
}
