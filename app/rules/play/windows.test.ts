import { describe, expect, it } from 'vitest';
import { SCRATCH_COLUMN } from '../chart/lanes.ts';
import { TIMED_GRADES } from '../rule-sets/grade.ts';
import { chartOf, eraAt, play, tap } from './play.fixture.ts';

const NOTE_MS = 2000;
const ONE_US = 0.001;

const chartWith = (header) => chartOf(`${header}\n#00211:01\n#00216:01`);

/** The grade with which a press takes the note, if it does. */
function gradeOf(chart, offsetMs, conditions, lane = 0) {
  const { grades } = play(chart, [tap(NOTE_MS + offsetMs, lane)], conditions);
  return grades.find((grade) => TIMED_GRADES.includes(grade));
}

/** Each edge earns its grade, and one `step` past it earns the next. */
function expectEdges(edges, step, gradeAt) {
  edges.forEach(([early, late], index) => {
    const [inside, outside] = TIMED_GRADES.slice(index);
    const actual = [early - step, early, late, late + step].map(gradeAt);
    expect(actual, `${inside} from ${early} to ${late}`).toEqual([
      outside,
      inside,
      inside,
      outside,
    ]);
  });
}

const edgesOf = (widths) =>
  widths.map((width) => (Array.isArray(width) ? [-width[0], width[1]] : [-width, width]));

describe('windows in modern timing', () => {
  it.each([
    ['iidx', '', [16.667, 33.333, 116.667, 250]],
    ['iidx', '#RANK 0', [16.667, 33.333, 116.667, 250]],
    ['lr2', '#RANK 0', [8, 24, 40, 200]],
    ['lr2', '#RANK 1', [15, 30, 60, 200]],
    ['lr2', '#RANK 2', [18, 40, 100, 200]],
    ['lr2', '#RANK 3', [21, 60, 120, 200]],
    ['lr2', '#RANK 4', [18, 40, 100, 200]],
    ['lr2', '', [18, 40, 100, 200]],
    ['lr2', '#DEFEXRANK 200', [18, 40, 100, 200]],
  ])('%s with "%s", for keys and turntable alike', (rules, header, widths) => {
    const chart = chartWith(header);
    for (const lane of [0, SCRATCH_COLUMN]) {
      expectEdges(edgesOf(widths), ONE_US, (ms) => gradeOf(chart, ms, { rules }, lane));
    }
  });

  it.each([
    ['#RANK 0', 0, [5, 15, 37.5, [55, 70]]],
    ['#RANK 1', 0, [10, 30, 75, [110, 140]]],
    ['#RANK 2', 0, [15, 45, 112.5, [165, 210]]],
    ['#RANK 3', 0, [20, 60, 150, [220, 280]]],
    ['#RANK 4', 0, [25, 75, 187.5, [275, 350]]],
    ['', 0, [15, 45, 112.5, [165, 210]]],
    ['#DEFEXRANK 200', 0, [30, 90, 225, [330, 420]]],
    ['#RANK 3', SCRATCH_COLUMN, [30, 70, 160, [230, 290]]],
    ['#RANK 1', SCRATCH_COLUMN, [15, 35, 80, [115, 145]]],
  ])('beatoraja with "%s", lane %i', (header, lane, widths) => {
    const chart = chartWith(header);
    expectEdges(edgesOf(widths), ONE_US, (ms) => gradeOf(chart, ms, { rules: 'beatoraja' }, lane));
  });

  it.each([
    [50, [10, 30, 75, [110, 140]]],
    [3, [20, 60, 150, [220, 280]]],
  ])('beatoraja with a bmson judge_rank of %i', (percent, widths) => {
    const chart = { ...chartWith(''), rank: { kind: 'bmson', percent } };
    expectEdges(edgesOf(widths), ONE_US, (ms) => gradeOf(chart, ms, { rules: 'beatoraja' }));
  });

  it.each([
    ['iidx', 2251],
    ['lr2', 2201],
    ['beatoraja', 2281],
  ])('%s gives POOR on the first step past the late BAD edge', (rules, ms) => {
    const { judgements } = play('#RANK 3\n#00211:01', [], { rules });
    expect(judgements).toMatchObject([{ grade: 'poor', timeUs: ms * 1000 }]);
  });

  it.each(['iidx', 'lr2', 'beatoraja'])("a chart's own windows replace those of %s", (rules) => {
    const chart = chartWith('#RANK 3\n#JUDGEFRAMES 0,1 -2,3 -5,6 -8,12');
    const edges = edgesOf([16.667, 50, 100, [150, 200]]);
    expectEdges(edges, ONE_US, (ms) => gradeOf(chart, ms, { rules }));
  });
});

describe('windows in an era', () => {
  // prettier-ignore
  it.each([
    ['iidx', '', 60, [[0, 1], [-1, 2], [-6, 7], [-16, 17]]],
    ['iidx', '', 59.826, [[0, 1], [-1, 2], [-6, 7], [-16, 17]]],
    ['iidx', '', 60.05, [[0, 1], [-1, 2], [-6, 7], [-16, 17]]],
    ['iidx', '', 120, [[-1, 2], [-3, 4], [-13, 14], [-33, 34]]],
    ['iidx', '#RANK 1', 60, [[0, 1], [-1, 2], [-3, 4], [-16, 17]]],
    ['iidx', '#RANK 0', 60, [[0, 0], [0, 1], [-1, 2], [-16, 17]]],
    ['lr2', '#RANK 2', 60, [[0, 1], [-1, 2], [-5, 6], [-11, 12]]],
    ['lr2', '#RANK 2', 120, [[-1, 2], [-4, 5], [-11, 12], [-23, 24]]],
    ['beatoraja', '#RANK 3', 60, [[0, 1], [-3, 4], [-8, 9], [-12, 17]]],
    ['lr2', '#JUDGEFRAMES 0,0 -1,1 -3,2 -9,5', 60, [[0, 0], [-1, 1], [-3, 2], [-9, 5]]],
  ])('%s with "%s" at %d Hz', (rules, header, hz, edges) => {
    const chart = chartWith(header);
    const noteFrame = Math.floor((NOTE_MS * hz) / 1000 + 0.4);
    const gradeAt = (frames) =>
      gradeOf(chart, ((noteFrame + frames) * 1000) / hz - NOTE_MS, { rules, timing: eraAt(hz) });

    const frames = Array.from({ length: 81 }, (_, index) => index - 40);
    const expected = frames.map(
      (frame) => TIMED_GRADES[edges.findIndex(([early, late]) => frame >= early && frame <= late)],
    );
    expect(frames.map(gradeAt)).toEqual(expected);
  });

  it('gives POOR on the frame after the last BAD one', () => {
    const { judgements } = play('#00211:01', [], { timing: eraAt(60) });
    expect(judgements).toMatchObject([{ grade: 'poor', timeUs: 2_300_000 }]);
  });

  it('leaves only PGREAT and BAD when the inner windows are the same', () => {
    const chart = chartWith('#JUDGEFRAMES 0,0 0,0 0,0 -16,17');
    const grades = [-1, 0, 1].map((n) => gradeOf(chart, (n * 1000) / 60, { timing: eraAt(60) }));
    expect(grades).toEqual(['bad', 'pgreat', 'bad']);
  });
});
