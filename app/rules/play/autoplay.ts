import type { Chart, Note } from '../chart/chart.ts';
import { isScratch, LANE_COUNT, type Lane } from '../chart/lanes.ts';
import { endOfNoteUs, isChargeNote } from '../chart/long-note.ts';
import { inEngineTime, type PlayTiming } from '../timing/play-timing.ts';
import type { InputValue, LogEntry } from './input-log.ts';

const TAP_US = 70_000;

/** The input of a perfect player, for the same log and engine as anyone's. */
export function autoplayInput(chart: Chart, timing: PlayTiming): LogEntry[] {
  const timedChart = inEngineTime(chart, timing);
  return Array.from({ length: LANE_COUNT }, (_, lane) => playLane(timedChart, lane))
    .flat()
    .sort((a, b) => a.timeUs - b.timeUs);
}

function playLane(chart: Chart, lane: Lane): LogEntry[] {
  const notes = chart.notes.filter((note) => note.lane === lane);
  const mines = chart.mines.filter((mine) => mine.lane === lane);
  const entries: LogEntry[] = [];
  let mineIndex = 0;
  let lastDirection: InputValue = -1;

  const move = (timeUs: number): void => {
    lastDirection = isScratch(lane) && lastDirection === 1 ? -1 : 1;
    entries.push({ timeUs, lane, value: lastDirection });
  };

  notes.forEach((note, index) => {
    const endUs = endOfNoteUs(note);
    while ((mines[mineIndex]?.timeUs ?? Infinity) < endUs) mineIndex++;
    const nextUs = Math.min(
      notes[index + 1]?.timeUs ?? Infinity,
      mines[mineIndex]?.timeUs ?? Infinity,
    );

    move(note.timeUs);
    if (isBackspin(note)) move(endUs);

    const isTap = !note.tail || isBackspin(note);
    const lingerUs = isTap ? Math.min(TAP_US, Math.floor((nextUs - endUs) / 2)) : 0;
    entries.push({ timeUs: endUs + lingerUs, lane, value: 0 });
  });
  return entries;
}

function isBackspin(note: Note): boolean {
  return isScratch(note.lane) && isChargeNote(note);
}
