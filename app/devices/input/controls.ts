import { isAmong } from '../../is-among.ts';
import { columnOf, isScratch, sideOf, type Side } from '../../rules/chart/lanes.ts';
import type { PlaySide } from '../../rules/play/play-setup.ts';
import { laneOfInput, START_INPUTS, TURNTABLE_INPUTS, type CabinetInput } from './cabinet-input.ts';
import type { Gesture } from './gestures.ts';

/** Which key it is, from 1 to 7, on either side. */
export function keyNumberOf({ input }: Pick<Gesture, 'input'>): number | undefined {
  const lane = laneOfInput(input);
  return lane === undefined || isScratch(lane) ? undefined : columnOf(lane) + 1;
}

export function keyColourOf(gesture: Gesture): 'white' | 'black' | undefined {
  const key = keyNumberOf(gesture);
  if (key === undefined) return undefined;
  return key % 2 === 1 ? 'white' : 'black';
}

/** Undefined for a control that belongs to neither side. */
export function sideOfInput(input: CabinetInput): Side | undefined {
  if (isStart(input)) return input === 'p1.start' ? 0 : 1;
  const lane = laneOfInput(input);
  return lane === undefined ? undefined : sideOf(lane);
}

export function areOpposite(side: Side | undefined, other: Side | undefined): boolean {
  return side !== undefined && other !== undefined && side !== other;
}

export function playSideOf({ input }: Gesture): PlaySide {
  return sideOfInput(input) === 1 ? 'right' : 'left';
}

export function isStart(input: CabinetInput): boolean {
  return isAmong(START_INPUTS, input);
}

export function isStartHeld({ held }: Gesture): boolean {
  return START_INPUTS.some((start) => held.has(start));
}

/** A press, or its repetition while held. */
export function isStroke({ kind }: Gesture): boolean {
  return kind === 'press' || kind === 'repeat';
}

/** 1 for a stroke of a turntable clockwise and -1 anticlockwise; 0 for any other gesture. */
export function turnOf(gesture: Gesture): number {
  return isStroke(gesture) && isAmong(TURNTABLE_INPUTS, gesture.input) ? gesture.value : 0;
}

/** 1 for down a list and -1 for up, by turntable or arrow key; 0 for any other gesture. */
export function scrollOf(gesture: Gesture): number {
  if (isStroke(gesture) && gesture.input === 'up') return -1;
  return isStroke(gesture) && gesture.input === 'down' ? 1 : turnOf(gesture);
}

/** 1 for a stroke of the right arrow key and -1 for the left; 0 for any other gesture. */
export function sidewaysOf(gesture: Gesture): number {
  if (!isStroke(gesture)) return 0;
  return Number(gesture.input === 'right') - Number(gesture.input === 'left');
}

/** 1 for a stroke of Page Down and -1 for Page Up; 0 for any other gesture. */
export function pagingOf(gesture: Gesture): number {
  if (!isStroke(gesture)) return 0;
  return Number(gesture.input === 'page-down') - Number(gesture.input === 'page-up');
}

/** START and EFFECT held together: the two buttons that even the smallest controller has. */
export function isChordHeld(gesture: Gesture): boolean {
  const isOfChord = isStart(gesture.input) || gesture.input === 'effect';
  return gesture.kind === 'hold' && isOfChord && isStartHeld(gesture) && gesture.held.has('effect');
}

export function isPressOf(gesture: Gesture, ...inputs: CabinetInput[]): boolean {
  return gesture.kind === 'press' && inputs.includes(gesture.input);
}

/** A hand that comes down on several keys says one thing, by the first of them. */
function isKeyPressOf(gesture: Gesture, colour: 'white' | 'black'): boolean {
  return gesture.kind === 'press' && !gesture.isInChord && keyColourOf(gesture) === colour;
}

export function isBlackKeyPress(gesture: Gesture): boolean {
  return isKeyPressOf(gesture, 'black');
}

/** What says yes. START does not: it may be the first half of a chord. */
export function isGoOn(gesture: Gesture): boolean {
  return isKeyPressOf(gesture, 'white') || isPressOf(gesture, 'confirm');
}

/** What dismisses a screen that asks nothing. */
export function isLeaving(gesture: Gesture): boolean {
  return isGoOn(gesture) || isPressOf(gesture, 'back', ...START_INPUTS);
}

export function opensOperatorMenu(gesture: Gesture): boolean {
  const isServiceHeld = gesture.kind === 'hold' && gesture.input === 'service';
  return isPressOf(gesture, 'test') || isServiceHeld || isChordHeld(gesture);
}
