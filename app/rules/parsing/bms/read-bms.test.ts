import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../ui-text.fixture.ts';
import { bms } from '../../chart/chart.fixture.ts';
import { laneName } from '../../chart/lanes.ts';
import { summarize } from '../../chart/summary.ts';

/** Lines are separated by `|`. A measure lasts one second. */
const chartOf = (lines) => bms(`${lines.replaceAll('|', '\n')}\n#BPM 240`);
const withNote = (lines) => chartOf(`${lines}|#00111:01`);
const spans = ({ notes }) =>
  notes.map(({ timeUs, tail }) => timeUs / 1e6 + (tail ? `-${tail.timeUs / 1e6}` : '')).join(' ');
const files = (chart, sounds) => sounds.map((sound) => chart.sounds[sound].file).join();
const background = (chart) =>
  chart.background.map(({ timeUs, sound }) => `${files(chart, [sound])}@${timeUs / 1e6}`).join(' ');
const WAVS = '#WAV01 a|#WAV02 b|#WAV03 c';

describe('headers', () => {
  it('has defaults', () => {
    expect(bms('#00111:01')).toMatchObject({
      info: { title: '', initialBpm: 130, level: 0, difficulty: 0, stageFile: null },
      rank: { kind: 'default' },
      total: { kind: 'default' },
      frameWindows: null,
      warnings: [],
    });
  });

  it('reads the song and its rules', () => {
    const lines =
      '#TITLE a; b // c|#PLAYLEVEL 12|#DIFFICULTY 4|#STAGEFILE s.png|#RANK 0|#TOTAL 2.5';
    expect(withNote(lines)).toMatchObject({
      info: { title: 'a; b // c', level: 12, difficulty: 4, stageFile: 's.png' },
      rank: { kind: 'rank', rank: 0 },
      total: { kind: 'absolute', value: 2.5 },
    });
    expect(withNote('#RANK 2|#DEFEXRANK 87.5').rank).toEqual({ kind: 'defexrank', percent: 87.5 });
  });

  it.each(['150.5', '150,5', '１５０．５', '+1.505e2', '150.5 // fast', '150.5;fast'])(
    'reads the number %s',
    (value) => expect(bms(`#BPM ${value}\n#00111:01`).info.initialBpm).toBe(150.5),
  );

  it('names each odd line, and passes over what editors leave', () => {
    const lines = '#RANK 9|#TOTAL 1,500|#WHAT x|#00117:01|#TOTAL|#PLAYER 1|# note|####|#00127:00';
    expect(withNote(lines).warnings).toEqual([
      'line 1: #RANK needs one of 0, 1, 2, 3, 4, not "9"',
      'line 2: #TOTAL needs a number above 0, not "1,500"',
      'line 3: unknown command "#WHAT"',
      'line 4: channel 17 is not played',
    ]);
  });

  it('reads a line that was typed with a full-width #', () => {
    const chart = bms('＃＃＃\n＃BPM 120\n＃00111：01');
    expect(chart).toMatchObject({ notes: [{ timeUs: 2e6 }], warnings: [] });
  });

  it('names a tempo that has lost its space', () => {
    expect(withNote('#BPM95').warnings).toEqual(['line 1: #BPM95 has no value']);
  });

  it('cuts long texts, and keeps the first subtitles', () => {
    const { info } = withNote(
      `#TITLE ${'a'.repeat(5000)}|${'#SUBTITLE b|#SUBARTIST c|'.repeat(99)}`,
    );
    expect([info.title, info.subtitles, info.subartists].map(({ length }) => length)).toEqual([
      1024, 16, 16,
    ]);
  });

  it('caps the warnings', () => {
    const { warnings } = withNote('#WHAT|'.repeat(150));
    expect(warnings.slice(100)).toEqual(['and 50 more warnings']);
  });

  it('reads frame windows', () => {
    expect(withNote('#JUDGEFRAMES 0,0 -1, 2  -6,7 -16,17').frameWindows).toEqual({
      pgreat: [0, 0],
      great: [-1, 2],
      good: [-6, 7],
      bad: [-16, 17],
    });
  });

  it.each(['0,1 -1,2 -6,7', '0,3 -1,2 -6,7 -9,9', '1,0 -1,2 -6,7 -9,9', '0,0.5 -1,2 -6,7 -9,9'])(
    'warns of the frame windows %s',
    (value) =>
      expect(inEnglish(withNote(`#JUDGEFRAMES ${value}`))).toMatchObject({
        frameWindows: null,
        warnings: [expect.stringMatching(/^line 1: #JUDGEFRAMES needs four/)],
      }),
  );

  it('tells case apart only under #BASE 62, wherever it stands', () => {
    const lines = '#WAVaa lower|#WAVAA upper|#00001:aaAA|#00003:f0|#001D2:0a';
    expect(background(withNote(lines))).toBe('upper@0 upper@0.5');

    const chart = withNote(`${lines}|#BASE 62`);
    expect(background(chart)).toBe('lower@0 upper@0.5');
    expect(chart.mines[0].damagePercent).toBe(10);
  });
});

describe('lanes', () => {
  it('maps every channel to its lane', () => {
    const channels = ['1', '2'].flatMap((side) => [...'12345896'].map((key) => side + key));
    const chart = chartOf(channels.map((name, i) => `#0${10 + i}${name}:01`).join('|'));
    expect(chart.notes.map(({ lane }) => laneName(lane)).join(' ')).toBe(
      '1:1 1:2 1:3 1:4 1:5 1:6 1:7 1:S 2:1 2:2 2:3 2:4 2:5 2:6 2:7 2:S',
    );
  });

  it.each([
    ['#PLAYER 3|#00116:01|#00128:0000', 'beat-5k'],
    ['#00159:0101', 'beat-7k'],
    ['#00126:01', 'beat-10k'],
    ['#00118:01|#001E1:01', 'beat-14k'],
  ])('takes the mode of %s from its channels', (lines, mode) => {
    expect(withNote(lines).info.mode).toBe(mode);
  });

  it('lets a later line replace a note, but layers background sounds', () => {
    const chart = chartOf(`${WAVS}|#00011:0101|#00011:00000203|#00001:01|#00001:02`);
    expect(chart.notes.map(({ sounds }) => files(chart, sounds))).toEqual(['a', 'b', 'c']);
    expect(background(chart)).toBe('a@0 b@0');
  });

  it('lists only the sounds in use, one for each id', () => {
    const chart = chartOf('#WAV01 a|#WAV02 a|#WAV03 unused|#00011:01020109');
    expect(chart.notes.map(({ sounds }) => sounds)).toEqual([[0], [1], [0], []]);
    expect(chart.sounds).toHaveLength(2);
  });

  it.each([
    ['#00011: 01 00 01 00 // typed', '0 0.5', 0],
    ['#00011 0101', '0 0.5', 0],
    ['#00011:01010', '0 0.5', 1],
    ['#00011:01??0001', '0 0.75', 1],
  ])('reads the data of %s', (line, expected, warnings) => {
    expect(spans(chartOf(line))).toBe(expected);
    expect(chartOf(line).warnings).toHaveLength(warnings);
  });

  it('keeps mines and invisible notes out of the count', () => {
    const chart = withNote(`#WAV00 boom|${WAVS}|#000D1:0AZZ|#001D1:01|#00032:02`);
    expect(summarize(chart)).toMatchObject({ totalNotes: 1, mines: 2 });
    expect(chart.mines.map(({ damagePercent }) => damagePercent)).toEqual([10, 100]);
    expect(files(chart, chart.mines[0].sounds)).toBe('boom');
    expect(files(chart, chart.invisibleNotes[0].sounds)).toBe('b');
    expect(chart.warnings).toEqual(['lane 1:1 at 1.000 s: a mine on a note is left out']);
  });
});

describe('long notes', () => {
  it('pairs starts with ends, which sound only if they differ', () => {
    const chart = chartOf(`${WAVS}|#LNMODE 3|#00151:02|#00051:01010001`);
    expect(spans(chart)).toBe('0-0.25 0.75-1');
    expect(chart.notes.map(({ tail }) => files(chart, tail.sounds))).toEqual(['', 'b']);
    expect(chart.notes[0].tail.type).toBe('hcn');
    expect(summarize(chart)).toMatchObject({ longNotes: 2, lastNoteUs: 750e3, lastEndUs: 1e6 });
  });

  it('holds for a run of objects under #LNTYPE 2', () => {
    const chart = chartOf('#LNTYPE 2|#00051:01000101|#00151:010000000001|#00351:01');
    expect(spans(chart)).toBe('0-0.25 0.5-1.166667 1.833333-2 3-4');
  });

  it('ends at #LNOBJ in order of time, not of line', () => {
    const chart = chartOf('#00011:00zz00ZZ|#00011:01000000|#LNOBJ ZZ');
    expect(spans(chart)).toBe('0-0.25');
    expect(inEnglish(chart.warnings)).toEqual([
      expect.stringMatching(/^line 1: .*no note before it/),
    ]);
  });

  it.each([
    ['never ends', '#00051:02|#00111:01', '1', 'b@0'],
    ['covers notes', '#00051:0101|#00011:00020301', '0-0.5 0.75', 'b@0.25 c@0.5'],
    ['replaces a note', '#00011:02|#00051:0101', '0-0.5', 'b@0'],
    ['is replaced by a note', '#00051:0101|#00011:02', '0', 'a@0'],
    ['overlaps another', '#LNOBJ ZZ|#00011:0100ZZ00|#00051:00020002', '0-0.5', 'b@0.25'],
  ])('keeps the music of one that %s', (_, lines, notes, sounds) => {
    const chart = chartOf(`${WAVS}|${lines}`);
    expect([spans(chart), background(chart)]).toEqual([notes, sounds]);
    expect(chart.warnings).not.toEqual([]);
  });
});

describe('timing', () => {
  it('follows both tempo channels, the later line first', () => {
    const chart = chartOf('#EXBPM01 60|#00108:01|#00103:78|#00208:01|#00111:0101|#00211:01');
    expect(spans(chart)).toBe('1 2 3');
    expect(chart.info).toMatchObject({ initialBpm: 240, minBpm: 60, maxBpm: 240, mainBpm: 120 });
  });

  it('puts a bar line at the start of each measure', () => {
    const { barLines } = chartOf('#00002:0,5|#00102:1.25|#00211:01');
    expect(barLines.map(({ timeUs }) => timeUs)).toEqual([0, 500e3, 1750e3]);
  });

  it.each([
    '#BPM01 0|#00008:01',
    '#BPM01 -120|#00008:01',
    '#BPM01 1e999|#00008:01',
    '#00009:01',
    '#00002:0',
    '#00002:-1',
  ])('leaves out %s, with a warning', (lines) => {
    expect(spans(withNote(lines))).toBe('1');
    expect(inEnglish(withNote(lines).warnings[0])).toMatch(/^line 1: /);
  });

  it('takes a negative stop as positive', () => {
    expect(spans(withNote('#STOP01 -192|#00009:01'))).toBe('2');
  });

  it('keeps notes apart at an enormous tempo', () => {
    const { notes } = chartOf('#BPM01 1e12|#00008:01|#00011:010101');
    expect(notes.map(({ timeUs }) => timeUs)).toEqual([0, 1, 2]);
  });

  it('plays a chart that ends on an endless stop', () => {
    const chart = withNote(`${WAVS}|#STOP01 1e14|#00209:01|#00301:01`);
    expect([spans(chart), background(chart), chart.barLines.length]).toEqual(['1', '', 3]);
  });
});

describe('BGA', () => {
  it('has three layers, with #BMP00 as the first miss image', () => {
    const images = '#BMP00 miss|#BMP01 a|#BMP02 b|#BMP03 unused';
    const chart = withNote(`${images}|#00004:0109|#00007:0002|#00106:01`);
    const cues = (layer) => chart.bga[layer].map((cue) => [cue.timeUs, chart.images[cue.image]]);

    expect(cues('base').flat()).toEqual([0, 'a', 500e3, undefined]);
    expect(cues('overlay').flat()).toEqual([500e3, 'b']);
    expect(cues('miss').flat()).toEqual([0, 'miss', 1e6, 'a']);
    expect(chart.images).toHaveLength(3);
  });
});

describe('refusals', () => {
  it.each([
    ['prose', 'Thanks for playing!', 'not a BMS chart'],
    ['only background', '#00101:01', 'no notes'],
    ['a note a day away', '#STOP01 1e14\n#00009:01\n#00111:01', 'over 24 hours'],
    ['too many objects', `#00111:${'01'.repeat(1e6 + 1)}`, 'more than 1000000 objects'],
    ['too many commands', '#A\n'.repeat(1e6 + 1), 'more than 1000000 commands'],
  ])('refuses %s', (_, source, message) => expect(() => bms(source)).toThrow(message));
});
