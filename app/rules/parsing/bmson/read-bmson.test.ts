import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../ui-text.fixture.ts';
import { laneName } from '../../chart/lanes.ts';
import { parseChart } from '../parse-chart.ts';

const parse = (text) => parseChart(text, 'bmson', () => 1);
const channel = (name, ...notes) => ({ name, notes });

/** 240 pulses last one second. */
function bmson({ info, ...rest } = {}) {
  const sound_channels = [channel('a', { x: 1, y: 480 })];
  return parse(JSON.stringify({ info: { init_bpm: 60, ...info }, sound_channels, ...rest }));
}

function heard(chart, sounds) {
  const seconds = (timeUs) => (timeUs === null ? '' : timeUs / 1e6);
  const slices = sounds.map((sound) => chart.sounds[sound]);
  return slices.map((s) => `${s.file}[${seconds(s.startUs)}:${seconds(s.endUs)}]`).join('+');
}

describe('bmson', () => {
  it('reads the song and its rules', () => {
    const info = {
      title: ' Song ',
      subtitle: null,
      chart_name: 'Hyper',
      level: '7',
      judge_rank: 80,
      total: 150,
      eyecatch_image: 'e.png',
      judge_frames: JSON.parse('[[0, 0], [0, 0], [0, 0], [-16, 17]]'),
    };
    expect(bmson({ info })).toMatchObject({
      info: { title: 'Song', subtitles: ['Hyper'], level: 7, difficulty: 3, stageFile: 'e.png' },
      rank: { kind: 'bmson', percent: 80 },
      total: { kind: 'percent', value: 150 },
      frameWindows: { good: [0, 0], bad: [-16, 17] },
    });
    expect(inEnglish(bmson({ info: { judge_rank: 3, total: 0, judge_frames: [] } }))).toMatchObject(
      {
        info: { mode: 'beat-7k' },
        rank: { kind: 'rank', rank: 3 },
        total: { kind: 'default' },
        warnings: [expect.stringContaining('judge_frames')],
      },
    );
  });

  it('plays lanes that the mode lacks as background', () => {
    const notes = [0, null, 5, 6, 8, 9, 16, 17].map((x, y) => ({ x, y }));
    const chart = bmson({
      info: { mode_hint: 'beat-10k' },
      sound_channels: [channel('a', ...notes)],
    });
    expect(chart.notes.map(({ lane }) => laneName(lane))).toEqual(['1:5', '1:S', '2:1', '2:S']);
    expect(chart.background).toHaveLength(4);
    expect(chart.warnings).toHaveLength(2);
  });

  it('slices a channel in time, through stops, and restarts it', () => {
    const notes = [false, true, true, false, true].map((c, i) => ({ x: 1, y: i * 240, c }));
    const chart = bmson({
      stop_events: [{ y: 240, duration: 120 }],
      sound_channels: [channel('a', ...notes.toReversed())],
    });
    expect(chart.notes.map(({ sounds }) => heard(chart, sounds)).join(' ')).toBe(
      'a[0:1] a[1:2.5] a[2.5:] a[0:1] a[1:]',
    );
    expect(chart.notes[3].sounds).toEqual(chart.notes[0].sounds);
  });

  it('merges layers into one note, and sounds `up` notes on its release', () => {
    const chart = bmson({
      info: { ln_type: 2 },
      sound_channels: [
        channel('up', { x: 1, y: 240, up: true }),
        channel('a', { x: 1, y: 0 }),
        channel('b', { x: 1, y: 0, l: 240 }, { x: 2, y: 480, l: 240, t: 3 }),
      ],
    });
    expect(chart.notes.map(({ tail }) => tail.type)).toEqual(['cn', 'hcn']);
    expect(heard(chart, chart.notes[0].sounds)).toBe('a[0:]+b[0:]');
    expect(heard(chart, chart.notes[0].tail.sounds)).toBe('up[0:]');
  });

  it('takes the last tempo of a pulse, and adds up its stops', () => {
    const chart = bmson({
      info: { resolution: 480 },
      bpm_events: [30, 120, 0].map((bpm) => ({ y: 0, bpm })),
      stop_events: [480, 960, -1].map((duration) => ({ y: 0, duration })),
      scroll_events: [{ y: 240, rate: 3 }],
    });
    expect(chart.notes[0]).toMatchObject({ timeUs: 2e6, position: 2 });
    expect(chart.warnings).toHaveLength(2);
  });

  it('reads mines and invisible notes', () => {
    const chart = bmson({
      mine_channels: [channel('boom', { x: 2, y: 240, damage: 25 })],
      key_channels: [channel('hidden', { x: 3, y: 0 })],
    });
    expect(chart.mines).toMatchObject([{ lane: 1, timeUs: 1e6, damagePercent: 25 }]);
    expect(heard(chart, chart.invisibleNotes[0].sounds)).toBe('hidden[0:]');
  });

  it('draws 4/4 bar lines unless the chart lists its own', () => {
    const sound_channels = [channel('a', { x: 1, y: 1000 })];
    const bars = (lines) => bmson({ sound_channels, lines }).barLines.map(({ timeUs }) => timeUs);
    expect([undefined, [], [{ y: '720' }]].map(bars)).toEqual([[0, 4e6], [], [3e6]]);
  });

  it('reads version 0.21', () => {
    const chart = parse(`{
      "info": { "initBPM": 60, "judgeRank": 90 },
      "bpmNotes": [{ "y": 240, "v": 120 }], "stopNotes": [{ "y": 240, "v": 240 }],
      "soundChannel": [{ "name": "a", "notes": [{ "x": 1, "y": 480 }] }],
      "bga": { "bgaHeader": [{ "ID": 4, "name": "p" }], "poorNotes": [{ "y": 240, "ID": 4 }] }
    }`);
    expect(chart).toMatchObject({
      rank: { percent: 90 },
      notes: [{ timeUs: 2e6 }],
      images: ['p'],
      bga: { miss: [{ timeUs: 1e6, image: 0 }] },
    });
  });

  it.each([
    [{ info: { mode_hint: 'popn-9k' } }, 'unsupported mode "popn-9k"'],
    [{ info: { mode_hint: 'constructor' } }, 'unsupported mode'],
    [{ info: { init_bpm: 0 } }, 'info.init_bpm: needs a tempo above 0'],
    [{ sound_channels: [] }, 'no notes'],
    [{ sound_channels: [channel('a', { y: 0 }, { y: -1 })] }, 'sound_channels[0].notes[1].y'],
    [{ sound_channels: [channel('a', { x: 1, y: 1e15 })] }, 'more than 1000000 measures'],
  ])('refuses %j', (fields, message) => expect(() => bmson(fields)).toThrow(message));

  it('is read the same with comments, trailing commas and full-width spaces', () => {
    const chart = parse(`// "Mine
      {\u3000"info": { "title": "a\u3000// b,]", /* was 130 */ "init_bpm":\u00a060, },
        "sound_channels": [{ "notes": [{ "x": 1, "y": 480 }, // the last
      ] }] }\x1aleft over`);
    expect(chart).toMatchObject({ info: { title: 'a\u3000// b,]' }, notes: [{ timeUs: 2e6 }] });
  });

  it('cuts a long text', () => {
    expect(bmson({ info: { title: 'a'.repeat(5000) } }).info.title).toHaveLength(1024);
  });

  it('refuses too many objects without reading them', () => {
    expect(() => parse('[{'.repeat(500_001))).toThrow('more than 1000000 objects');
  });

  it.each(['{"info":', '[]', '{}'])('refuses the text %s', (text) => {
    expect(() => parse(text)).toThrow('not a bmson chart');
  });
});
