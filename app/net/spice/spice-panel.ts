import { z } from 'zod';
import { SIDES } from '../../rules/chart/lanes.ts';
import {
  action,
  checkService,
  paramsOf,
  type SpiceModule,
  type SpicePorts,
} from './spice-ports.ts';

const MOST_COINS = 100;
const MOST_KEYS = 64;

const side = z.literal(SIDES);
const coinCount = z.int().min(0).max(MOST_COINS);
/** A is the key 00, and D the one with no label, which erases here. */
const keys = z
  .string()
  .toUpperCase()
  .regex(/^[\dAD]*$/, 'expected digits, A and D')
  .max(MOST_KEYS);

/** The modules `card`, `coin` and `keypads`. */
export function panelModules(ports: SpicePorts): Record<'card' | 'coin' | 'keypads', SpiceModule> {
  const heldKeys: string[][] = [[], []];

  function strike(key: string): void {
    const digits = key === 'A' ? [0, 0] : [key === 'D' ? null : Number(key)];
    for (const digit of digits) ports.act({ kind: 'digit', digit });
  }

  // A coin is booked at once, so none ever waits.
  function insert(count: number): void {
    checkService(ports);
    if (count > 0) ports.act({ kind: 'credits', count });
  }

  return {
    card: {
      insert: action(z.tuple([side, z.hex().length(16)], z.unknown()), ([reader, card]) =>
        ports.act({ kind: 'card', side: reader, card: card.toUpperCase() }),
      ),
    },
    coin: {
      get: () => [0],
      set: action(z.tuple([coinCount], z.unknown()), ([count]) => insert(count)),
      insert: action(z.array(coinCount), ([count = 1]) => insert(count)),
      blocker_get: () => [!ports.facts().takesCoins],
    },
    keypads: {
      write: action(z.tuple([side, keys], z.unknown()), ([, text]) =>
        Array.from(text).forEach(strike),
      ),
      set: action(z.tuple([side], keys), ([pad, ...pressed]) => {
        const held = [...new Set(pressed.join(''))];
        held.filter((key) => !heldKeys[pad]?.includes(key)).forEach(strike);
        heldKeys[pad] = held;
      }),
      get: (params) => heldKeys[paramsOf(z.tuple([side], z.unknown()), params)[0]] ?? [],
    },
  };
}
