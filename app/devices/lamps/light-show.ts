import { wrapIndex } from '../../cycle.ts';
import { isAmong } from '../../is-among.ts';
import { LIT_BUTTONS, type CabinetInput } from '../input/cabinet-input.ts';
import { SPOTLIGHTS, type Lamp, type Lights } from './lamps.ts';

/** What the screen flow asks of the lamps. The IO thread adds what cannot wait: keys and the beat. */
export interface LightPlan {
  /** If it is not null, these are lit and no others. */
  readonly byHand: readonly Lamp[] | null;
  /** The buttons that blink, to be pressed. */
  readonly prompts: readonly Lamp[];
  /** A key that is pressed meanwhile stays dark until it is let go, so that no PIN shows. */
  readonly hidesPresses: boolean;
  readonly ticker: string;
}

export const IDLE_PLAN: LightPlan = { byHand: null, prompts: [], hidesPresses: false, ticker: '' };

const BLINK_US = 500_000;
const SPOTLIGHTS_PER_SIDE = SPOTLIGHTS.length / 2;
/** Every change of level is a report to write, so a fade has few. */
const FADE_LEVELS = 6;

export interface ShowMoment {
  readonly nowUs: number;
  readonly held: Iterable<CabinetInput>;
  /** Null while no song plays. */
  readonly beat: number | null;
}

/** Changes whenever the passing of time alone may have changed the lights. */
export function showStepAt(nowUs: number, beat: number | null): number {
  const blink = Math.floor(nowUs / BLINK_US) % 2;
  return beat === null ? blink : blink + 2 * Math.floor(beat * 2 * FADE_LEVELS);
}

export function lightsAt(plan: LightPlan, { nowUs, held, beat }: ShowMoment): Lights {
  const { byHand, prompts, ticker } = plan;
  if (byHand) return { ticker, levels: Object.fromEntries(byHand.map((lamp) => [lamp, 1])) };

  const levels = beat === null ? { neon: 1 } : onTheBeat(beat);
  if (Math.floor(nowUs / BLINK_US) % 2 === 0) for (const lamp of prompts) levels[lamp] = 1;
  for (const input of held) if (isAmong(LIT_BUTTONS, input)) levels[input] = 1;
  return { ticker, levels };
}

/** The neon flashes on each beat, and the spotlights take a colour a beat in turn. */
function onTheBeat(beat: number): Partial<Record<Lamp, number>> {
  const count = Math.floor(beat);
  const level = Math.floor((1 - (beat - count)) * FADE_LEVELS + 0.5) / FADE_LEVELS;
  const colour = wrapIndex(count, 0, SPOTLIGHTS_PER_SIDE);
  const lit = SPOTLIGHTS.filter((_, index) => index % SPOTLIGHTS_PER_SIDE === colour);
  return { neon: level, ...Object.fromEntries(lit.map((lamp) => [lamp, level])) };
}
