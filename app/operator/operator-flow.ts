import { isChordHeld, isPressOf } from '../devices/input/controls.ts';
import type { Context } from '../cabinet/events.ts';
import { askForPin } from '../cabinet/lock.ts';
import { checkMonitor, resume } from '../cabinet/navigation.ts';
import { withSettings, type CabinetState } from '../cabinet/state.ts';
import { askForText } from '../cabinet/text-entry.ts';
import { wrapIndex } from '../cycle.ts';
import { laneOfInput } from '../devices/input/cabinet-input.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import type { WatchNews } from '../devices/mapping/movement-watcher.ts';
import { withMappingChanges } from '../devices/mapping/mappings.ts';
import { startPicking } from '../select/picking.ts';
import { isComplete, withTap, type Calibration } from './calibration.ts';
import { menuCommandOf, type Click, type MenuCommand } from '../cabinet/menu-controls.ts';
import type { MenuAction } from './menu.ts';
import { newOperatorScreen, type OperatorScreen, type PageId } from './operator-screen.ts';
import { pageOf } from './pages.ts';
import { MODERN_TIMING_ITEM } from './pages/game-pages.ts';

/** A player taps on after the last tap that counts. Keys work the menu again after this pause. */
const PAUSE_AFTER_TAPS_US = 1_000_000;

const TIMING_PAGES: readonly PageId[] = ['main', 'game', 'era', 'output-type'];

export function openOperatorMenu(state: CabinetState, context: Context): CabinetState {
  context.run({ kind: 'cue', cue: 'confirm' });
  context.run({ kind: 'list-outputs' });
  const lock = { ...state.lock, isOpen: true, touchedAtUs: context.nowUs };
  return { ...state, lock, timer: null, screen: newOperatorScreen(state, context.nowUs) };
}

/** The calibration that is waiting for taps, if any. */
export function runningCalibration({ screen }: CabinetState): Calibration | null {
  const calibration =
    screen.name === 'operator' && screen.page === 'calibration' && screen.calibration;
  return calibration && !isComplete(calibration) ? calibration : null;
}

export function operatorGesture(
  state: CabinetState,
  screen: OperatorScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (screen.page === 'inputs') return showInput(state, screen, gesture, context);

  const calibration = screen.page === 'calibration' ? screen.calibration : null;
  if (calibration && isTap(calibration, gesture)) {
    const firstBeatUs = calibration.target === 'picture' ? 0 : context.metronomeOriginUs;
    if (firstBeatUs === null || gesture.kind !== 'press') return state;
    return {
      ...state,
      screen: { ...screen, calibration: withTap(calibration, gesture, firstBeatUs) },
    };
  }

  const taken = gesture.kind === 'press' && pageOf(state, screen).onPress?.(gesture.input);
  if (taken) return answer(state, screen, taken, 'select', context);

  const command = menuCommandOf(gesture);
  if (!command) return state;
  const answered = answer(state, screen, actionFor(state, screen, { command }), command, context);

  // Whoever has got here by Enter has a keyboard under their hands.
  if (answered.screen.name !== 'text' || gesture.input !== 'confirm') return answered;
  return { ...answered, screen: { ...answered.screen, isTyped: true } };
}

export function operatorClick(
  state: CabinetState,
  screen: OperatorScreen,
  click: Click,
  context: Context,
): CabinetState {
  const { item = screen.cursor } = click;
  const pointed = item < pageOf(state, screen).items.length ? { ...screen, cursor: item } : screen;
  const action = actionFor(state, pointed, click);
  return answer({ ...state, screen: pointed }, pointed, action, click.command, context);
}

export function operatorWatched(
  state: CabinetState,
  screen: OperatorScreen,
  news: WatchNews,
  context: Context,
): CabinetState {
  if (news.kind === 'rested') return { ...state, screen: { ...screen, noisy: news.noisy } };
  const action = pageOf(state, screen).onMovement?.(news.movement);
  return answer(state, screen, action, 'select', context);
}

export function tickOperator(
  state: CabinetState,
  screen: OperatorScreen,
  context: Context,
): CabinetState {
  // Only the pages that watch a device time out, and building the others on each tick is dear.
  const timeout = screen.device === null ? undefined : pageOf(state, screen).timeout;
  const isDue = timeout && context.nowUs >= screen.touchedAtUs + timeout.afterUs;
  return isDue ? perform(state, screen, timeout.action, context) : state;
}

/** Performs what the operator has asked for, with the sound that goes with it. */
function answer(
  state: CabinetState,
  screen: OperatorScreen,
  action: MenuAction | undefined,
  command: MenuCommand,
  context: Context,
): CabinetState {
  if (!action) return state;
  if (action.effect?.kind !== 'cue') context.run({ kind: 'cue', cue: cueFor(command) });
  return perform(state, screen, action, context);
}

function isTap(calibration: Calibration, { input, timeUs }: Gesture): boolean {
  if (laneOfInput(input) === undefined) return false;
  return !isComplete(calibration) || timeUs < calibration.lastTapUs + PAUSE_AFTER_TAPS_US;
}

/** Every control is under test here, so only a long hold or the keyboard's Escape leaves. */
function showInput(
  state: CabinetState,
  screen: OperatorScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const isTestHeld = gesture.kind === 'hold' && gesture.input === 'test';
  if (isChordHeld(gesture) || isTestHeld || isPressOf(gesture, 'back')) {
    return perform(state, screen, { screen: { inputs: {} }, go: 'back' }, context);
  }
  const inputs = { ...screen.inputs, [gesture.input]: gesture.value };
  return { ...state, screen: { ...screen, inputs } };
}

function actionFor(
  state: CabinetState,
  screen: OperatorScreen,
  { command, item: clicked }: Click,
): MenuAction | undefined {
  const { items, onCommand } = pageOf(state, screen);
  if (onCommand) return onCommand(command, clicked);
  const item = items[screen.cursor];

  switch (command) {
    case 'up':
    case 'down': {
      const cursor = wrapIndex(screen.cursor, command === 'up' ? -1 : 1, items.length);
      return items.length > 0 ? { screen: { cursor } } : undefined;
    }
    case 'less':
    case 'more':
      return item?.adjust?.(command === 'less' ? -1 : 1);
    case 'select':
      return item ? (item.select ?? item.adjust?.(1)) : { go: 'back' };
    case 'back':
      return { go: 'back' };
    case 'modern':
      return offersModernTiming(state, screen) ? MODERN_TIMING_ITEM.select : undefined;
  }
}

export function offersModernTiming(state: CabinetState, screen: OperatorScreen): boolean {
  return state.settings.era !== 'modern' && TIMING_PAGES.includes(screen.page);
}

function cueFor(command: MenuCommand): 'move' | 'back' | 'change' {
  if (command === 'up' || command === 'down') return 'move';
  return command === 'back' ? 'back' : 'change';
}

function perform(
  before: CabinetState,
  screenBefore: OperatorScreen,
  { settings, mappings, lists, roster, screen: screenChanges, effect, go, open }: MenuAction,
  context: Context,
): CabinetState {
  const screen = { ...screenBefore, ...screenChanges, touchedAtUs: context.nowUs };
  const state = {
    ...(settings ? withSettings(before, settings) : before),
    mappings: mappings ? withMappingChanges(before.mappings, mappings) : before.mappings,
    lists: lists ?? before.lists,
    roster: roster ?? before.roster,
    screen,
  };
  if (effect) context.run(effect);

  if (open?.kind === 'pin') return askForPin(state, 'choose', context);
  if (open?.kind === 'picking') return startPicking(state, open.list, screen);
  if (open?.kind === 'text') return askForText(state, { kind: open.purpose }, context);

  if (go === undefined) return state;
  if (go === 'monitor-check') return checkMonitor(state, context, screen);
  if (go !== 'back') {
    const trail = [...screen.trail, { page: screen.page, cursor: screen.cursor }];
    return { ...state, screen: { ...screen, page: go, cursor: 0, trail } };
  }

  const parent = screen.trail.at(-1);
  if (!parent) return resume(state, context);
  return { ...state, screen: { ...screen, ...parent, trail: screen.trail.slice(0, -1) } };
}
