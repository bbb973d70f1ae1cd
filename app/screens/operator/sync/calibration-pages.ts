import { laneOfInput } from '../../../devices/input/cabinet-input.ts';
import type { Gesture } from '../../../devices/input/gestures.ts';
import { KEYBOARD_STATUS } from '../../../devices/keyboard/keyboard.ts';
import { playersAmong } from '../../../devices/mapping/controller-status.ts';
import type { Model } from '../../../model/model.ts';
import { OFFSET_DIAL, OFFSET_SETTINGS } from '../../../model/settings/timing-settings.ts';
import { signedMsLabel } from '../../../rules/labels/labels.ts';
import { ongoing } from '../../../shell/effects.ts';
import { dialItem, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { back, finishWith } from '../page/items.ts';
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
  audio: [t`Audio offset`, t`Close your eyes, and tap any key in time with the clicks.`],
  picture: [t`Picture offset`, t`Tap any key just as the note reaches the red line.`],
  input: [
    t`Input offset`,
    t`Close your eyes, and tap a key of that device in time with the clicks.`,
  ],
} as const;

function playingDevicesOf({ machine }: Model): { id: string; name: UiText }[] {
  return [KEYBOARD_STATUS, ...playersAmong(machine.controllers)];
}

export const offsetsPage = operatorPage((host) => {
  const { settings } = host.model;
  const measuring =
    (target: Calibration['target']) =>
    (item: MenuItem): MenuItem => ({ ...item, select: () => host.open(calibrationPage(target)) });

  const inputItems = playingDevicesOf(host.model).map(({ id, name }) => {
    const help = t`How late this device is, in modern timing. Set the audio offset, then select this.`;
    return dialItem(
      { label: t`Input offset: ${name}`, help },
      OFFSET_DIAL,
      settings.inputOffsetsMs[id] ?? 0,
      (offsetMs) =>
        changeSettings(host, { inputOffsetsMs: { ...settings.inputOffsetsMs, [id]: offsetMs } }),
    );
  });
  return {
    title: t`Calibration`,
    items: [
      ...settingItems(host, OFFSET_SETTINGS, {
        audioOffsetMs: measuring('audio'),
        pictureOffsetMs: measuring('picture'),
      }),
      ...inputItems.map(measuring('input')),
      back(host),
    ],
  };
});

export function calibrationPage(target: Calibration['target']): Opener {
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
  const use = {
    label: t`Use ${signedMsLabel(offsetMs)}`,
    help: t`It counts from the next song.`,
    select: finishWith(host, () => changeSettings(host, changes)),
  };
  const again = {
    label: t`Try again`,
    help: t`Starts the taps over.`,
    select: () => host.replace(calibrationPage(calibration.target)),
  };
  return {
    warning: !isSteady && t`The taps were too uneven to go by. Best try again.`,
    facts: [
      [t`Device`, device?.name ?? t`Unplugged`],
      [t`Offset`, signedMsLabel(offsetMs)],
      [t`Spread of the taps`, `${Math.round(spreadMs)} ms`],
    ],
    items: [...(isSteady ? [use, again] : [again, use]), back(host)],
  };
}
