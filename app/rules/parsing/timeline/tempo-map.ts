import { lastIndexUpTo } from '../../chart/binary-search.ts';
import type { MotionSegment } from '../../chart/chart.ts';
import { MAX_TIME_US } from '../../chart/limits.ts';
import { byBeat, type OnBeat } from './score.ts';

const US_PER_MINUTE = 60e6;

export interface TimingChange extends OnBeat {
  readonly kind: 'bpm' | 'scroll' | 'stopBeats' | 'stopUs';
  readonly value: number;
}

/** A beat on which the timing changes. Its time is not rounded, so that errors never add up. */
interface Knot extends OnBeat {
  readonly timeUs: number;
  readonly position: number;
  bpm: number;
  scroll: number;
  stopBeats: number;
  stopUs: number;
}

const beatOf = (knot: Knot): number => knot.beat;

/**
 * Turns beats into time and scroll position. On one beat, notes come first, then the new tempo,
 * then the stop, which is measured in that tempo.
 */
export class TempoMap {
  readonly #knots: Knot[];
  /** Most questions are about a beat near the one before. */
  #latest: Knot;
  #latestEndBeat = -Infinity;

  /** Of changes on one beat, the last tempo and scroll factor hold, and the stops add up. */
  constructor(initialBpm: number, changes: readonly TimingChange[]) {
    let knot: Knot = {
      beat: 0,
      timeUs: 0,
      position: 0,
      bpm: initialBpm,
      scroll: 1,
      stopBeats: 0,
      stopUs: 0,
    };
    this.#knots = [knot];
    this.#latest = knot;

    for (const { beat, kind, value } of changes.toSorted(byBeat)) {
      if (beat > knot.beat) {
        knot = advance(knot, beat);
        this.#knots.push(knot);
      }
      knot[kind] = kind === 'stopBeats' || kind === 'stopUs' ? knot[kind] + value : value;
    }
  }

  timeUsAt(beat: number): number {
    const knot = this.#knotAt(beat);
    return Math.round(beat === knot.beat ? knot.timeUs : timeAfterStop(knot, beat));
  }

  positionAt(beat: number): number {
    return positionFrom(this.#knotAt(beat), beat);
  }

  bpmAt(beat: number): number {
    return this.#knotAt(beat).bpm;
  }

  motion(): MotionSegment[] {
    const segments = this.#knots.flatMap((knot) => {
      const moving = segment(knot, timeAfterStop(knot, knot.beat), knot.bpm);
      if (knot.stopBeats + knot.stopUs === 0) return [moving];

      // The first segment also covers the lead-in, which must move even if the song opens on a stop.
      const leadIn = knot.beat === 0 ? [segment(knot, 0, knot.bpm)] : [];
      return [...leadIn, segment(knot, knot.timeUs, 0), moving];
    });
    return segments.filter(({ timeUs }) => timeUs <= MAX_TIME_US);
  }

  #knotAt(beat: number): Knot {
    if (beat >= this.#latest.beat && beat < this.#latestEndBeat) return this.#latest;

    const index = lastIndexUpTo(this.#knots, beatOf, beat);
    this.#latest = this.#knots[index] as Knot;
    this.#latestEndBeat = this.#knots[index + 1]?.beat ?? Infinity;
    return this.#latest;
  }
}

function advance(knot: Knot, beat: number): Knot {
  return {
    beat,
    timeUs: timeAfterStop(knot, beat),
    position: positionFrom(knot, beat),
    bpm: knot.bpm,
    scroll: knot.scroll,
    stopBeats: 0,
    stopUs: 0,
  };
}

function timeAfterStop(knot: Knot, beat: number): number {
  return (
    knot.timeUs + knot.stopUs + ((beat - knot.beat + knot.stopBeats) * US_PER_MINUTE) / knot.bpm
  );
}

function positionFrom(knot: Knot, beat: number): number {
  return knot.position + (beat - knot.beat) * knot.scroll;
}

function segment(knot: Knot, timeUs: number, beatsPerMinute: number): MotionSegment {
  const beatsPerUs = beatsPerMinute / US_PER_MINUTE;
  return {
    timeUs: Math.round(timeUs),
    bpm: knot.bpm,
    beat: knot.beat,
    beatsPerUs,
    position: knot.position,
    positionPerUs: beatsPerUs * knot.scroll,
  };
}
