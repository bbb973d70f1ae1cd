import { laneOfInput } from '../../../devices/input/cabinet-input.ts';
import type { Gesture } from '../../../devices/input/gestures.ts';
import { KEYBOARD_STATUS } from '../../../devices/keyboard/keyboard.ts';
import { playersAmong } from '../../../devices/mapping/controller-status.ts';
import { displayHzOf } from '../../../model/machine.ts';
import type { Model } from '../../../model/model.ts';
import { OFFSET_DIAL, SYNC_SETTINGS } from '../../../model/settings/timing-settings.ts';
import { driftOfEveryEra } from '../../../rules/drift/era-drifts.ts';
import { hzLabel, signedMsLabel } from '../../../rules/labels/labels.ts';
import { ongoing } from '../../../shell/effects.ts';
import { dialItem, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { back, finishWith, link, picturePage } from '../page/items.ts';
import type { TestPicture } from '../page/operator-view.ts';
import { BACK_HINT, operatorPage, type Page } from '../page/page.ts';
import {
  isComplete,
  newCalibration,
  outcomeOfTaps,
  TAPS_WANTED,
  withTap,
  type Calibration,
} from './calibration.ts';

/** A player taps on after the last tap that counts. Keys work the menu again after this pause. */
const PAUSE_AFTER_TAPS_US = 1_000_000;

const WORDING = {
  audio: ['Audio offset', 'Close your eyes, and tap any key in time with the clicks.'],
  picture: ['Picture offset', 'Tap any key just as the note reaches the red line.'],
  input: ['Input offset', 'Close your eyes, and tap a key of that device in time with the clicks.'],
} as const;

function playingDevicesOf({ machine }: Model): { id: string; name: string }[] {
  return [KEYBOARD_STATUS, ...playersAmong(machine.controllers)];
}

export const syncPage = operatorPage((host) => {
  const { settings, machine } = host.model;
  const measuring =
    (target: Calibration['target']) =>
    (item: MenuItem): MenuItem => ({ ...item, select: () => host.open(calibrationPage(target)) });
  const test = (label: string, kind: TestPicture, help: string): MenuItem =>
    link(host, label, picturePage(label, { kind }), help);

  const inputItems = playingDevicesOf(host.model).map(({ id, name }) => {
    const help =
      'How late this device is, in modern timing. Set the audio offset, then select this.';
    return dialItem(
      { label: `Input offset: ${name}`, help },
      OFFSET_DIAL,
      settings.inputOffsetsMs[id] ?? 0,
      (offsetMs) =>
        changeSettings(host, { inputOffsetsMs: { ...settings.inputOffsetsMs, [id]: offsetMs } }),
    );
  });
  return {
    title: 'Sync lab',
    facts: [['Measured rate', hzLabel(displayHzOf(machine))]],
    items: [
      test('Frame times', 'frame-times', 'A live plot of every frame, with the dropped ones.'),
      test('V-sync test', 'v-sync', 'FLICKERS red and cyan each frame. Steady grey is good.'),
      test('Response test', 'response', 'Scrolling blocks, which show ghosting and stutter.'),
      link(host, 'Drift of every era', driftPage, 'How far each era drifts on this display.'),
      ...settingItems(host, SYNC_SETTINGS, {
        audioOffsetMs: measuring('audio'),
        pictureOffsetMs: measuring('picture'),
      }),
      ...inputItems.map(measuring('input')),
      back(host),
    ],
  };
});

const driftPage = operatorPage(({ model }) => {
  const displayHz = displayHzOf(model.machine);
  return {
    title: 'Drift of every era',
    picture: { kind: 'drift', displayHz, drifts: driftOfEveryEra(model.settings, displayHz) },
  };
});

function calibrationPage(target: Calibration['target']): Opener {
  const [title, instruction] = WORDING[target];
  const showsBeat = target === 'picture';
  let calibration = newCalibration(target);
  let firstBeatUs = showsBeat ? 0 : null;

  function takeGesture(gesture: Gesture): boolean {
    const isOver =
      isComplete(calibration) && gesture.timeUs >= calibration.lastTapUs + PAUSE_AFTER_TAPS_US;
    if (isOver || laneOfInput(gesture.input) === undefined) return false;
    if (firstBeatUs !== null && gesture.kind === 'press')
      calibration = withTap(calibration, gesture, firstBeatUs);
    return true;
  }

  return operatorPage((host) => {
    if (isComplete(calibration)) return { title, takeGesture, ...outcomePage(host, calibration) };
    return {
      title,
      takeGesture,
      picture: {
        kind: 'taps',
        instruction,
        count: calibration.errorsUs.length,
        wanted: TAPS_WANTED,
        showsBeat,
      },
      hints: [{ ...BACK_HINT, control: { button: 'EFFECT' } }],
      ongoing: showsBeat
        ? []
        : [ongoing('playMetronome', '', null, { onNews: (originUs) => (firstBeatUs = originUs) })],
    };
  });
}

function outcomePage(host: Host, calibration: Calibration): Omit<Page, 'title'> {
  const { offsetMs, spreadMs, isSteady, changes } = outcomeOfTaps(calibration, host.model.settings);
  const device = playingDevicesOf(host.model).find(({ id }) => id === calibration.source);
  return {
    warning: !isSteady && 'The taps were too uneven to go by. Best try again.',
    facts: [
      ['Device', device?.name ?? 'Unplugged'],
      ['Offset', signedMsLabel(offsetMs)],
      ['Spread of the taps', `${Math.round(spreadMs)} ms`],
    ],
    items: [
      {
        label: `Use ${signedMsLabel(offsetMs)}`,
        help: 'It counts from the next song.',
        select: finishWith(host, () => changeSettings(host, changes)),
      },
      {
        label: 'Try again',
        help: 'Starts the taps over.',
        select: () => host.replace(calibrationPage(calibration.target)),
      },
      back(host),
    ],
  };
}
