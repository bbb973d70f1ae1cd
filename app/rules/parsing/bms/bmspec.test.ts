import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateMessages } from '@cucumber/gherkin';
import { IdGenerator, SourceMediaType } from '@cucumber/messages';
import { describe, expect, it } from 'vitest';
import { bms } from '../../chart/chart.fixture.ts';
import { CORPUS, hasCorpus } from '../../chart/corpus.fixture.ts';
import { laneName } from '../../chart/lanes.ts';
import { beatAt, positionAt, spacingAt } from '../../chart/motion.ts';
import { songTitleOf } from '../../chart/song-title.ts';
import { Warnings } from '../../chart/warnings.ts';
import { Headers } from './headers.ts';
import { idOf } from './ids.ts';
import { scanSentences } from './sentences.ts';

const DEFAULT_US_PER_BEAT = 60e6 / 130;

/** One scenario's file, and the views of it that its steps ask about. */
class Scenario {
  source = '';
  draws = [];

  /** A chart needs a note, so one is added far away. Every id sounds a file of its own name. */
  get chart() {
    const ids = new Set(this.sentences('channel').flatMap(({ data }) => data.match(/\w\w/g) ?? []));
    const definitions = [...ids].map((id) => `#WAV${id} ${id}`);
    const chart = bms([...definitions, this.source, '#99916:ZY'].join('\n'), this.draws);
    return { ...chart, notes: chart.notes.slice(0, -1) };
  }

  get headers() {
    return new Headers(this.sentences('header'), new Warnings());
  }

  sentences(kind) {
    return scanSentences(this.source).filter((sentence) => sentence.kind === kind);
  }

  note(id) {
    const { notes, sounds } = this.chart;
    return notes.find((note) => sounds[note.sounds[0]].file === id);
  }

  expectBeat({ timeUs }, beat) {
    expect(beatAt(this.chart, timeUs)).toBeCloseTo(Number(beat), 4);
  }

  position(beat) {
    return positionAt(this.chart, beat * DEFAULT_US_PER_BEAT);
  }
}

const same = (actual, expected) => expect(String(actual)).toBe(expected);
const near = (actual, expected) => expect(actual).toBeCloseTo(Number(expected), 4);

/** Each step takes the scenario, what its pattern captured, and then its doc string. */
const STEPS = Object.entries({
  'a BMS file as follows': (s, source) => (s.source = source),
  'the random number generator yields (.+)': (s, list) => (s.draws = list.split(',').map(Number)),
  'there should be (\\d+) header sentences?': (s, count) => {
    const warnings = new Warnings();
    new Headers(s.sentences('header'), warnings);
    same(s.sentences('header').length - warnings.list().length, count);
  },
  'there should be (\\d+) channel sentences?': (s, n) => same(s.sentences('channel').length, n),
  'there should be (\\d+) objects': (s, count) =>
    same(s.chart.notes.length + s.chart.background.length, count),
  'there should be (\\d+) playable notes': (s, count) => same(s.chart.notes.length, count),
  'the header "(.+)" should have value "(.+)"': (s, name, value) =>
    same(s.headers[name.toLowerCase()], value),
  'object (..) should be at beat (.+)': (s, id, beat) => s.expectBeat(s.note(id), beat),
  'object (..) should be on channel 1(\\d) at beat (.+)': (s, id, key, beat) => {
    same(laneName(s.note(id).lane), `1:${key}`);
    s.expectBeat(s.note(id), beat);
  },
  'object (..) should be at (.+) seconds': (s, id, time) => near(s.note(id).timeUs / 1e6, time),
  'object (..) should be a long note from beat (.+) to (.+)': (s, id, from, to) => {
    s.expectBeat(s.note(id), from);
    s.expectBeat(s.note(id).tail, to);
  },
  'sound (..) references file "(.+)"': (s, id, file) =>
    same(s.headers.soundFiles.get(idOf(id, 36)), file),
  'sound (..) is a null reference': (s, id) =>
    same(s.headers.soundFiles.has(idOf(id, 36)), 'false'),
  'song title should be "(.+)"': (s, title) => same(songTitleOf(s.chart.info), title),
  'song (artist|genre) should be "(.+)"': (s, field, value) => same(s.chart.info[field], value),
  'song should have (?:play )?(difficulty|level) (.+)': (s, field, value) =>
    same(s.chart.info[field], value),
  'song subtitle should be(?::| "(.+)")': (s, one, many) =>
    same(subtitlesOf(s.chart.info).join('\n'), one ?? many),
  'song subartist should be:': (s, lines) => same(s.chart.info.subartists.join('\n'), lines),
  'scrolling position at beat (.+) is (.+)': (s, beat, value) => near(s.position(+beat), value),
  'scrolling speed at beat (.+) is (.+)': (s, beat, value) =>
    near((s.position(+beat + 0.6) - s.position(+beat + 0.1)) * 2, value),
  'note spacing at beat (.+) is (.+)': (s, beat, value) => near(spacingAt(s.chart, +beat), value),
}).map(([pattern, run]) => ({ pattern: new RegExp(`^${pattern}$`), run }));

function scenariosIn(file) {
  const mediaType = SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN;
  const options = { includePickles: true, newId: IdGenerator.incrementing() };
  const messages = generateMessages(readFileSync(file, 'utf8'), file, mediaType, options);
  return messages.map(({ pickle, parseError }) => pickle ?? expect.fail(parseError.message));
}

describe.skipIf(!hasCorpus)('bmspec', () => {
  const scenarios = globSync(join(CORPUS, 'bmspec/*/*.feature')).flatMap(scenariosIn);

  it('has scenarios to run', () => expect(scenarios.length).toBeGreaterThan(0));

  it.each(scenarios)('$name', ({ steps }) => {
    const scenario = new Scenario();

    for (const { text, argument } of steps) {
      const step =
        STEPS.find(({ pattern }) => pattern.test(text)) ?? expect.fail(`No step: ${text}`);
      step.run(scenario, ...step.pattern.exec(text).slice(1), argument?.docString.content);
    }
  });
});

/** The spec takes a title's ending, without its brackets, for a subtitle. */
function subtitlesOf(info) {
  const ending = info.title.slice(songTitleOf(info).length).trim();
  return ending ? [ending.slice(1, -1).trim()] : info.subtitles;
}
