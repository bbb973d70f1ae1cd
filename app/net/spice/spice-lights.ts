import { z } from 'zod';
import type { LightOverrides } from '../../devices/lamps/lamps.ts';
import { stripPixels } from '../../devices/lamps/strips.ts';
import { TICKER_LENGTH } from '../../devices/lamps/ticker.ts';
import { SIDES } from '../../rules/chart/lanes.ts';
import { SPICE_COLOURS, SPICE_LAMPS, SPICE_STRIPS } from './names.ts';
import { overridesModule } from './overrides.ts';
import { action, paramsOf, type SpiceModule, type SpicePorts } from './spice-ports.ts';

const NO_LIGHT = SIDES.map((side) => `Turntable P${side + 1} Resistance`);

/** The modules `lights` and `iidx`. */
export function lightModules(ports: SpicePorts): Record<'lights' | 'iidx', SpiceModule> {
  let overrides: LightOverrides = { levels: {}, ticker: null };
  function override(changes: Partial<LightOverrides>): void {
    overrides = { ...overrides, ...changes };
    ports.act({ kind: 'overrides', overrides });
  }

  function read(name: string): number {
    const [lamp, colour] = [SPICE_LAMPS.get(name), SPICE_COLOURS.get(name)];
    if (!colour) return lamp ? ports.levelOf(lamp) : 0;
    const pixels = stripPixels(colour.strip, ports.moment());
    return (
      pixels.reduce((sum, level, at) => sum + (at % 3 === colour.channel ? level : 0), 0) /
      255 /
      colour.strip.ledCount
    );
  }

  function write(name: string, value: number | undefined): void {
    const lamp = SPICE_LAMPS.get(name);
    if (!lamp) return;
    const others = Object.entries(overrides.levels).filter(([each]) => each !== lamp);
    override({
      levels: { ...Object.fromEntries(others), ...(value !== undefined && { [lamp]: value }) },
    });
  }

  return {
    lights: overridesModule({
      names: [...SPICE_LAMPS.keys(), ...NO_LIGHT, ...SPICE_COLOURS.keys()],
      read,
      write,
    }),
    iidx: {
      ticker_get: () => [overrides.ticker ?? ports.facts().ticker],
      ticker_set: action(z.tuple([z.string()], z.unknown()), ([text]) =>
        override({
          ticker: text
            .replace(/[^ -~]/g, ' ')
            .slice(0, TICKER_LENGTH)
            .padEnd(TICKER_LENGTH),
        }),
      ),
      ticker_reset: action(z.unknown(), () => override({ ticker: null })),
      tapeled_get(params) {
        const [wanted, moment] = [paramsOf(z.array(z.string()), params), ports.moment()];
        const strips = [...SPICE_STRIPS].filter(
          ([name]) => wanted.length === 0 || wanted.includes(name),
        );
        return [
          Object.fromEntries(
            strips.map(([name, strip]) => [name, [...stripPixels(strip, moment)]]),
          ),
        ];
      },
    },
  };
}
