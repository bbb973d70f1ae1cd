// A lesson asks for controls of the cabinet, and binds whatever the operator moves in answer.
import {
  keyInputs,
  SLIDERS,
  START_INPUTS,
  TURNTABLE_INPUTS,
  turntableInput,
} from '../../../devices/input/cabinet-input.ts';
import { isLikelyTurn, STEPS_PER_TURN } from '../../../devices/input/turntable.ts';
import type { Binding } from '../../../devices/mapping/binding.ts';
import {
  conflictsOf,
  entriesOf,
  onSide,
  partsBoundTo,
  withEntries,
  type Part,
} from '../../../devices/mapping/edit-layout.ts';
import {
  buttonIn,
  sliderIn,
  turnedFurther,
  turntableIn,
  withOtherWay,
} from '../../../devices/mapping/interpret.ts';
import {
  isEmpty,
  isPlatter,
  type Layout,
  type TurntableBinding,
} from '../../../devices/mapping/layout.ts';
import type { Movement } from '../../../devices/mapping/movement.ts';
import { entryLabel, partLabel } from '../../../devices/mapping/part-labels.ts';
import { isAmong } from '../../../is-among.ts';
import { KEYS_PER_SIDE, type Side } from '../../../rules/chart/lanes.ts';
import { t, type UiText } from '../../../ui-text.ts';

/** Home-built boards often leave bouncing to the host. */
const DEBOUNCE_MS = 4;

export interface Lesson {
  readonly parts: readonly Part[];
  /** The lesson is over once this is past the last part. */
  readonly step: number;
  readonly before: Layout;
  readonly draft: Layout;
  /** Whether an answer joins what the part has, and does not replace it. */
  readonly adds: boolean;
  /** A digital turntable that has shown one of its two ways, or a platter that may be short of a turn. */
  readonly half: TurntableBinding | null;
  readonly remark: UiText | null;
}

export type LessonCommand = 'back' | 'finish' | 'skip';

/** Once these keys are mapped, they steer the rest of the lesson. */
export const COMMAND_KEYS: Readonly<Record<LessonCommand, number>> = {
  back: 1,
  finish: 4,
  skip: 7,
};

export function commandOfKey(keyNumber: number | undefined): LessonCommand | undefined {
  const commands = Object.keys(COMMAND_KEYS) as LessonCommand[];
  return commands.find((command) => COMMAND_KEYS[command] === keyNumber);
}

/** Every control, starting with those that a single controller on this side is likely to have. */
export function partsFrom(side: Side): Part[] {
  const of = (each: Side): Part[] => [...keyInputs(each), turntableInput(each), START_INPUTS[each]];
  const panel = ['effect', 'vefx', 'service', 'test', 'coin'] as const;
  return [...of(side), ...panel, ...of(side === 0 ? 1 : 0), ...SLIDERS];
}

export function wholeLesson(layout: Layout, side: Side): Lesson {
  const debounceMs = isEmpty(layout) ? DEBOUNCE_MS : layout.debounceMs;
  const blank = { buttons: {}, turntables: {}, sliders: {}, debounceMs };
  const before = onSide(layout, side);
  const draft = { ...before, ...blank };
  return { parts: partsFrom(side), step: 0, before, draft, adds: false, half: null, remark: null };
}

export function singleLesson(layout: Layout, part: Part, adds: boolean): Lesson {
  return { parts: [part], step: 0, before: layout, draft: layout, adds, half: null, remark: null };
}

export function isWhole({ parts }: Lesson): boolean {
  return parts.length > 1;
}

export function atStep(lesson: Lesson, step: number): Lesson {
  return { ...lesson, step, half: null, remark: null };
}

export function obey(lesson: Lesson, command: LessonCommand): Lesson {
  if (command === 'skip' && lesson.half && isPlatter(lesson.half))
    return atStep(lesson, lesson.step + 1);
  if (command === 'finish' || (command === 'skip' && !isWhole(lesson))) return finish(lesson);
  if (command === 'skip') return atStep(lesson, lesson.step + 1);

  const step = Math.max(0, lesson.step - 1);
  const part = lesson.parts[step];
  if (!part || !isWhole(lesson)) return lesson;
  return { ...atStep(lesson, step), draft: withEntries(lesson.draft, part, []) };
}

/** What it has not come to stays as it was, unless its control has been given to something else. */
function finish(lesson: Lesson): Lesson {
  const { parts, step, before } = lesson;
  const over = atStep(lesson, parts.length);
  const hasLearned = parts.slice(0, step).some((part) => entriesOf(lesson.draft, part).length > 0);
  if (!hasLearned) return { ...over, draft: before };

  const draft = parts.slice(step).reduce((sofar, part) => {
    const kept = withEntries(sofar, part, entriesOf(before, part));
    return conflictsOf(kept, part).length === 0 ? kept : withEntries(sofar, part, []);
  }, lesson.draft);
  return { ...over, draft };
}

export function hear(lesson: Lesson, movement: Movement): Lesson {
  const part = lesson.parts[lesson.step];
  if (!part) return lesson;

  // A turntable that is still spinning, or a key that has had its turn, is no answer.
  const earlier = lesson.parts.slice(0, lesson.step);
  const ownerOf = (binding: Binding | undefined): Part | undefined =>
    partsBoundTo(lesson.draft, binding ?? '').find((each) => earlier.includes(each));

  const isConfirming = lesson.half && isPlatter(lesson.half) && movement.axes.length === 0;
  if (isConfirming && !isWhole(lesson)) return obey(lesson, 'skip');

  const owner = movement.contacts.map(ownerOf).find(Boolean) ?? ownerOf(buttonIn(movement));
  if (owner) return hearAgain(lesson, owner);
  const isStillTurning = movement.axes.some(({ control }) =>
    isAmong(TURNTABLE_INPUTS, ownerOf(control) ?? ''),
  );
  if (isStillTurning) return lesson;

  const entry = answerIn(movement, part, lesson.half);
  return entry === undefined ? lesson : learn(lesson, part, entry);
}

function hearAgain(lesson: Lesson, owner: Part): Lesson {
  const command = commandOfKey(lesson.parts.indexOf(owner) + 1);
  // A second tap of key 4 must not leave the device with four keys.
  const isTooSoon = command === 'finish' && lesson.step < KEYS_PER_SIDE;
  return command && !isTooSoon
    ? obey(lesson, command)
    : { ...lesson, remark: t`That is ${partLabel(owner)}.` };
}

function answerIn(
  movement: Movement,
  part: Part,
  half: TurntableBinding | null,
): Binding | TurntableBinding | undefined {
  if (isAmong(SLIDERS, part)) return sliderIn(movement);
  if (!isAmong(TURNTABLE_INPUTS, part)) return buttonIn(movement);
  if (!half) return turntableIn(movement);
  return isPlatter(half) ? turnedFurther(half, movement) : withOtherWay(half, movement);
}

function learn(lesson: Lesson, part: Part, entry: Binding | TurntableBinding): Lesson {
  const kept = lesson.adds ? entriesOf(lesson.draft, part) : [];
  const draft = withEntries(lesson.draft, part, [
    ...kept.filter((each) => each !== lesson.half),
    entry,
  ]);

  const needsOtherWay = typeof entry !== 'string' && !isPlatter(entry) && !lesson.half;
  if (needsOtherWay) return { ...lesson, draft, half: entry, remark: null };

  if (
    typeof entry !== 'string' &&
    isPlatter(entry) &&
    !isLikelyTurn(entry.countsPerTurn ?? Infinity)
  ) {
    const remark = t`That was ${entry.countsPerTurn ?? 0} steps, and most have ${STEPS_PER_TURN}. Turn on, or press key 7 if it was a full turn.`;
    return { ...lesson, draft, half: entry, remark };
  }

  const remark = t`${partLabel(part)} is ${entryLabel(entry)}.`;
  return { ...atStep(lesson, lesson.step + 1), draft, remark };
}

export function instructionOf({ parts, step, half }: Lesson): UiText {
  const part = parts[step];
  if (!part) return '';
  if (isAmong(SLIDERS, part)) return t`Push ${partLabel(part)} from its middle to the top`;
  if (!isAmong(TURNTABLE_INPUTS, part)) return t`Press ${partLabel(part)}`;
  return half && !isPlatter(half)
    ? t`Turn ${partLabel(part)} anticlockwise`
    : t`Turn ${partLabel(part)} clockwise, one full turn`;
}
