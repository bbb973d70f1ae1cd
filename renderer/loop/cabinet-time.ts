import type { Bridge } from '../../app/cabinet/messages.ts';
import { ClockOffset } from '../../app/rules/timing/clock-offset.ts';
import { pageClock } from './browser-display.ts';

const FIRST_ROUND_TRIPS = 8;
const ROUND_TRIP_INTERVAL_MS = 1000;

/** Turns a time on the page's clock into one on the cabinet's. */
export type ToCabinetTime = (pageUs: number) => number;

export async function followCabinetClock(bridge: Bridge): Promise<ToCabinetTime> {
  const offset = new ClockOffset();
  const roundTrip = async (): Promise<void> => {
    const askedUs = pageClock();
    offset.addRoundTrip(askedUs, await bridge.readClockUs(), pageClock());
  };

  for (let count = 0; count < FIRST_ROUND_TRIPS; count++) await roundTrip();
  setInterval(() => void roundTrip(), ROUND_TRIP_INTERVAL_MS);
  return (pageUs) => Math.round(pageUs + offset.offsetUs);
}
