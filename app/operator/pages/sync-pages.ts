import { hzLabel, signedMsLabel } from '../../rules/labels/labels.ts';
import { displayHzOf, type CabinetState } from '../../cabinet/state.ts';
import { stepWithin } from '../../clamp.ts';
import { KEYBOARD_STATUS } from '../../devices/keyboard/keyboard.ts';
import { playersAmong } from '../../devices/mapping/controller-status.ts';
import { LARGEST_OFFSET_MS } from '../../model/settings/settings.ts';
import { isComplete, newCalibration, outcomeOf, type Calibration } from '../calibration.ts';
import {
  BACK,
  link,
  slider,
  toggle,
  type MenuAction,
  type MenuItem,
  type PageBuilder,
} from '../menu.ts';

const OFFSET = { lowest: -LARGEST_OFFSET_MS, highest: LARGEST_OFFSET_MS, step: 1 };

const CALIBRATION_TITLES = {
  audio: 'Audio offset',
  picture: 'Picture offset',
  input: 'Input offset',
} as const;

function calibrate(target: Calibration['target']): MenuAction {
  return { screen: { calibration: newCalibration(target) }, go: 'calibration' };
}

function devicesOf({ machine }: CabinetState): { id: string; name: string }[] {
  return [KEYBOARD_STATUS, ...playersAmong(machine.controllers)];
}

function inputOffsetItem({ settings }: CabinetState, id: string, name: string): MenuItem {
  const offsetMs = settings.inputOffsetsMs[id] ?? 0;
  return {
    label: `Input offset: ${name}`,
    value: signedMsLabel(offsetMs),
    help: 'How late this device is, in modern timing. Set the audio offset, then select this.',
    select: calibrate('input'),
    adjust: (steps) => ({
      settings: {
        inputOffsetsMs: { ...settings.inputOffsetsMs, [id]: stepWithin(OFFSET, offsetMs, steps) },
      },
    }),
  };
}

export const syncPage: PageBuilder = (state) => {
  const { settings } = state;
  const offsetItem = (target: 'audio' | 'picture', help: string): MenuItem => {
    const label = CALIBRATION_TITLES[target];
    const item = slider(settings, `${target}OffsetMs`, { label, help }, OFFSET, signedMsLabel);
    return { ...item, select: calibrate(target) };
  };

  return {
    title: 'Sync lab',
    facts: [['Measured rate', hzLabel(displayHzOf(state))]],
    items: [
      link('Frame times', 'frame-times', 'A live plot of every frame, with the dropped ones.'),
      link('V-sync test', 'v-sync', 'FLICKERS red and cyan each frame. Steady grey is good.'),
      link('Response test', 'response', 'Scrolling blocks, which show ghosting and stutter.'),
      link('Drift of every era', 'drift-plot', 'How far each era drifts on this display.'),
      toggle(settings, 'driftOverlay', {
        label: 'Show drift in play',
        help: 'Shows live how far the notes are from the music.',
      }),
      toggle(settings, 'performanceOverlay', {
        label: 'Show performance in play',
        help: 'Frame time, input rate, buffer size, output latency and underruns.',
      }),
      offsetItem('audio', 'How late the sound is. Select to measure it by tapping along.'),
      offsetItem('picture', 'How late the picture is. Select to measure it by tapping along.'),
      ...devicesOf(state).map(({ id, name }) => inputOffsetItem(state, id, name)),
      BACK,
    ],
  };
};

/** It has no items while the taps come in. */
export const calibrationPage: PageBuilder = (state, { calibration }) => {
  const title = calibration ? CALIBRATION_TITLES[calibration.target] : '';
  if (!calibration || !isComplete(calibration)) return { title, items: [] };

  const { offsetMs, spreadMs, isSteady, changes } = outcomeOf(calibration, state.settings);
  const device = devicesOf(state).find(({ id }) => id === calibration.source);
  return {
    title,
    warning: isSteady ? undefined : 'The taps were too uneven to go by. Best try again.',
    facts: [
      ['Device', device?.name ?? 'Unplugged'],
      ['Offset', signedMsLabel(offsetMs)],
      ['Spread of the taps', `${Math.round(spreadMs)} ms`],
    ],
    items: [
      {
        label: `Use ${signedMsLabel(offsetMs)}`,
        help: 'It counts from the next song.',
        select: { settings: changes, go: 'back' },
      },
      {
        label: 'Try again',
        help: 'Starts the taps over.',
        select: { screen: { calibration: newCalibration(calibration.target), cursor: 0 } },
      },
      BACK,
    ],
  };
};
