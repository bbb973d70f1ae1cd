import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isScratch, sideOf } from '../../../app/rules/chart/lanes.ts';
import { parseChart } from '../../../app/rules/parsing/parse-chart.ts';
import { summarize } from '../../../app/rules/chart/summary.ts';
import { cuesOf } from '../audio/keysounds.ts';
import { writeChart } from '../bms/write-chart.ts';
import { CHART_KINDS } from '../charting/chart-plan.ts';
import { SONGS } from './songs.ts';

const SHIPPED = SONGS.map((song) => {
  const folder = new URL(`../../songs/${song.slug}/`, import.meta.url);
  const charts = CHART_KINDS.map((kind) => {
    const text = readFileSync(new URL(`${kind}.bme`, folder), 'latin1');
    return { kind, text, chart: parseChart(text, 'bms', () => 1) };
  });
  return { slug: song.slug, song, folder, charts };
});

/** What autoplay sounds, by file and then by time. */
function heard({ notes, background, sounds }) {
  const played = notes.flatMap((note) => [note, ...(note.tail ? [note.tail] : [])]);
  const cues = played.flatMap(({ timeUs, sounds }) => sounds.map((sound) => ({ timeUs, sound })));
  return [...cues, ...background]
    .map(({ timeUs, sound }) => ({ file: sounds[sound].file, timeUs }))
    .sort(byFileThenTime);
}

function byFileThenTime(a, b) {
  return a.file.localeCompare(b.file) || a.timeUs - b.timeUs;
}

function gapUs(a, b) {
  return Math.max(a.timeUs - (b.tail ?? b).timeUs, b.timeUs - (a.tail ?? a).timeUs);
}

describe.each(SHIPPED)('$slug', ({ song, folder, charts }) => {
  describe.each(charts)('$kind', ({ kind, text, chart }) => {
    it('is what the generator writes, in ASCII', () => {
      expect(text).toBe(writeChart(song, kind));
      expect(text).toMatch(/^[\n -~]+$/);
    });

    it('parses cleanly, in its mode', () => {
      expect(chart.warnings).toEqual([]);
      expect(chart.info.mode).toBe(kind === 'double' ? 'beat-14k' : 'beat-7k');
    });

    it('lasts 60 to 120 s, after an empty measure', () => {
      const { firstNoteUs, lastEndUs } = summarize(chart);

      expect(firstNoteUs).toBeGreaterThanOrEqual(chart.barLines[1].timeUs);
      expect(lastEndUs).toBeGreaterThan(60e6);
      expect(lastEndUs).toBeLessThan(120e6);
    });

    it('names exactly the files of its folder', () => {
      const named = [
        ...chart.sounds.map(({ file }) => file),
        ...chart.images,
        chart.info.stageFile,
      ];
      const present = readdirSync(folder).filter((file) => !file.endsWith('.bme'));

      expect(named.sort()).toEqual(present.sort());
    });

    it('has a sound on every note, and pictures on every layer', () => {
      expect(chart.notes.filter((note) => note.sounds.length !== 1)).toEqual([]);
      for (const cues of [chart.bga.base, chart.bga.overlay, chart.bga.miss])
        expect(cues).not.toEqual([]);
    });

    it('has no jack faster than 160 ms', () => {
      const jacks = chart.notes.filter((a) =>
        chart.notes.some((b) => a !== b && a.lane === b.lane && gapUs(a, b) < 160_000),
      );
      expect(jacks).toEqual([]);
    });
  });

  it('sounds the same in every chart, and as the score is written', () => {
    const [first, ...others] = charts.map(({ chart }) => heard(chart));
    const written = cuesOf(song.score, song.band)
      .map((cue) => ({ file: cue.sound.file, timeUs: cue.startSeconds * 1e6 }))
      .sort(byFileThenTime);

    for (const other of others) expect(other).toEqual(first);
    expect(first).toEqual(
      written.map((cue) => ({ ...cue, timeUs: expect.closeTo(cue.timeUs, -1) })),
    );
  });

  it('gets denser with each level of single play', () => {
    const [normal, hyper, another] = charts.map(({ chart }) => chart.notes.length);

    expect(hyper).toBeGreaterThan(normal);
    expect(another).toBeGreaterThan(hyper);
  });

  it('puts no key under a scratching hand in doubles', () => {
    const { notes } = charts.find(({ kind }) => kind === 'double').chart;
    const scratches = notes.filter((note) => isScratch(note.lane));
    const unreachable = notes.filter(
      (key) =>
        !isScratch(key.lane) &&
        scratches.some(
          (turn) => sideOf(turn.lane) === sideOf(key.lane) && gapUs(key, turn) < 250_000,
        ),
    );

    expect(scratches).not.toEqual([]);
    expect(unreachable).toEqual([]);
  });
});

const ALL_CHARTS = SHIPPED.flatMap(({ charts }) => charts);

it('ships one chart with tight windows', () => {
  const tight = ALL_CHARTS.filter(({ text }) => text.includes('#JUDGEFRAMES'));
  expect(tight.map(({ kind, chart }) => [kind, chart.info.subtitles])).toEqual([
    ['hyper', ['[TIGHT]']],
  ]);
});

it('ships a backspin scratch', () => {
  const notes = ALL_CHARTS.flatMap(({ chart }) => chart.notes);
  expect(notes.some((note) => isScratch(note.lane) && note.tail?.type === 'cn')).toBe(true);
});
