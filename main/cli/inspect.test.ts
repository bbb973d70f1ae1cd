import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { CORPUS, hasCorpus } from '../../app/rules/chart/corpus.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { runInspect } from './inspect.ts';

async function run(files, options) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  try {
    const exitCode = await runInspect(files, options);
    const [stdout, stderr] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(''));
    return { exitCode, stdout, stderr };
  } finally {
    vi.restoreAllMocks();
  }
}

async function inspect(file, options) {
  return JSON.parse((await run([file], { json: true, ...options })).stdout);
}

const CHART = '#TITLE Song\n#BPM 120\n#WAV01 a.wav\n#WAV02 b.wav\n#00111:01\n#00156:0202';

describe('inspect', () => {
  it('describes a chart in JSON', async () => {
    const file = folderOf({ 'a.bms': CHART, 'A.ogg': '' })('a.bms');

    expect(await inspect(file, { notes: true })).toEqual({
      file,
      md5: expect.stringMatching(/^\w{32}$/),
      sha256: expect.stringMatching(/^\w{64}$/),
      title: 'Song',
      artist: '',
      mode: 'beat-5k',
      initialBpm: 120,
      totalNotes: 2,
      longNotes: 1,
      mines: 0,
      firstNoteUs: 2e6,
      lastNoteUs: 2e6,
      lastEndUs: 3e6,
      warnings: ['missing sound: b.wav'],
      notes: [
        ['1:1', 2e6, null],
        ['1:S', 2e6, 3e6],
      ],
    });
    expect(await inspect(file)).not.toHaveProperty('notes');
  });

  it('warns once of a chart that came without its sounds', async () => {
    const { warnings } = await inspect(folderOf({ 'a.bms': CHART })('a.bms'));
    expect(warnings).toEqual([expect.stringContaining('all 2 sounds are missing')]);
  });

  it('goes on after a chart that fails', async () => {
    const [gone, good] = ['gone.bms', 'a.bms'].map(folderOf({ 'a.bms': CHART }));
    const { exitCode, stdout, stderr } = await run([gone, good], { json: true });
    const error = `${gone}: the file does not exist`;

    expect([exitCode, stderr]).toEqual([1, `${error}\n`]);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { file: gone, error },
      { file: good, title: 'Song' },
    ]);
  });

  it('fixes every draw, within its range', async () => {
    const chart = `${CHART}\n#RANDOM 2\n#IF 2\n#TITLE Two\n#ENDIF`;
    const file = folderOf({ 'a.bms': chart })('a.bms');
    const titleAt = async (draw) => (await inspect(file, { draw })).title;

    expect([await titleAt(), await titleAt(2), await titleAt(9)]).toEqual(['Song', 'Two', 'Two']);
    expect(await run([file], { draw: 0 })).toMatchObject({ exitCode: 1, stdout: '' });
  });

  it('prints text that a title cannot take over', async () => {
    const title = 'a\x1b[2J\u009b\u202eb';
    const file = folderOf({ 'a.bms': `\ufeff${CHART}\n#TITLE ${title}` })('a.bms');
    const { exitCode, stdout } = await run([file], { notes: true });

    expect(exitCode).toBe(0);
    expect(stdout).toContain('Title    a\\u001b[2J\\u009b\\u202eb\n');
    expect(stdout).toContain('1:S      2.000 s to 3.000 s\n');
    expect((await inspect(file)).title).toBe(title);
  });
});

describe.skipIf(!hasCorpus)('inspect on real charts', () => {
  const TOLERANCE_US = 1000;
  const readJson = (name) => JSON.parse(readFileSync(join(CORPUS, name), 'utf8'));
  const isNear = (a, b) => (a === null || b === null ? a === b : Math.abs(a - b) <= TOLERANCE_US);
  const entries = hasCorpus ? Object.entries(readJson('expected.json')) : [];
  const isPlayable = ([, { mode }]) => mode.startsWith('beat-');

  it.each(entries.filter(isPlayable))('agrees on %s', async (name, expected) => {
    const actual = await inspect(join(CORPUS, name), { notes: true });

    for (const field of ['md5', 'sha256', 'title', 'artist', 'mode', 'initialBpm', 'mines']) {
      expect(actual[field], field).toBe(expected[field]);
    }
    for (const field of ['totalNotes', 'longNotes']) {
      const alternative = expected.disputed ? [expected.crossCheck.bemuse[field]] : [];
      expect([expected[field], ...alternative], field).toContain(actual[field]);
    }
    for (const field of ['firstNoteUs', 'lastNoteUs', 'lastEndUs']) {
      expect(Math.abs(actual[field] - expected[field]), field).toBeLessThanOrEqual(TOLERANCE_US);
    }

    if (expected.notesFile === undefined || expected.disputed) return;
    const differing = readJson(expected.notesFile).filter(([lane, timeUs, endUs], index) => {
      const note = actual.notes[index];
      return note[0] !== lane || !isNear(note[1], timeUs) || !isNear(note[2], endUs);
    });
    expect(differing).toEqual([]);
  });

  it.each(entries.filter((entry) => !isPlayable(entry)))('refuses %s', async (name, { mode }) => {
    expect((await inspect(join(CORPUS, name))).error).toContain(`unsupported mode "${mode}"`);
  });
});
