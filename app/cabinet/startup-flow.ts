import type { Gesture } from '../devices/input/gestures.ts';
import type { MonitorReading } from '../rules/timing/monitor-check.ts';
import { monitorProblems } from '../rules/timing/monitor-verdict.ts';
import { isBlackKeyPress, isGoOn, isPressOf } from '../devices/input/controls.ts';
import type { Context } from './events.ts';
import { checkMonitor, resume } from './navigation.ts';
import type { MonitorCheckScreen } from './screens.ts';
import type { CabinetState } from './state.ts';

/** Long enough to read which hardware an era comes up with. */
const ERA_BOOT_US = 3_000_000;
const LONGEST_SCAN_WAIT_US = 3_000_000;
const SHOW_GOOD_READING_US = 3_000_000;
/** A cabinet left alone must not wait for ever. */
const SHOW_BAD_READING_US = 15_000_000;

export function tickBoot(
  state: CabinetState,
  sinceUs: number | null,
  context: Context,
): CabinetState {
  if (state.machine.gpu === null) return state;
  if (sinceUs === null) return { ...state, screen: { name: 'boot', sinceUs: context.nowUs } };

  const showUs = state.settings.era === 'modern' ? 0 : ERA_BOOT_US;
  const shownUs = context.nowUs - sinceUs;
  return isReady(state, shownUs) && shownUs >= showUs ? resume(state, context) : state;
}

/** A first launch waits for the scan or, if that is long, for its first songs. */
function isReady(
  { roster, singlePlay, wheelPage, library }: CabinetState,
  shownUs: number,
): boolean {
  const isSettled = library.scan === null || shownUs >= LONGEST_SCAN_WAIT_US;
  const hasSongs = library.hasScanned || (Boolean(wheelPage?.total) && isSettled);
  return roster !== null && (singlePlay !== null || hasSongs);
}

/** The stored reading, if it was taken under the conditions of the check on screen. */
export function reusableReading(
  state: CabinetState,
  screen: MonitorCheckScreen,
): MonitorReading | null {
  return state.savedReading?.conditions === screen.plan.conditions ? state.savedReading : null;
}

export function showReading(
  state: CabinetState,
  screen: MonitorCheckScreen,
  reading: MonitorReading,
  context: Context,
): CabinetState {
  if (screen.outcome || reading.conditions !== screen.plan.conditions) return state;

  const isGood = monitorProblems(state.settings, reading).length === 0;
  const goOnAtUs = context.nowUs + (isGood ? SHOW_GOOD_READING_US : SHOW_BAD_READING_US);
  return { ...state, screen: { ...screen, outcome: { reading, goOnAtUs } } };
}

export function tickMonitorCheck(
  state: CabinetState,
  screen: MonitorCheckScreen,
  context: Context,
): CabinetState {
  const { outcome } = screen;
  const isDue = outcome && context.nowUs >= outcome.goOnAtUs;
  return isDue ? accept(state, screen, outcome.reading, context) : state;
}

export function monitorCheckGesture(
  state: CabinetState,
  screen: MonitorCheckScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (screen.outcome && (isBlackKeyPress(gesture) || isPressOf(gesture, 'back'))) {
    return checkMonitor(state, context, screen.returnTo);
  }

  const reading = screen.outcome?.reading ?? reusableReading(state, screen);
  return reading && isGoOn(gesture) ? accept(state, screen, reading, context) : state;
}

function accept(
  state: CabinetState,
  { returnTo }: MonitorCheckScreen,
  reading: MonitorReading,
  context: Context,
): CabinetState {
  const checked = { ...state, reading, savedReading: reading };
  return returnTo ? { ...checked, screen: returnTo } : resume(checked, context);
}
