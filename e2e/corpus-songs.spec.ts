import { join } from 'node:path';
import { expect } from '@playwright/test';
import { CORPUS, hasCorpus } from '../app/rules/chart/corpus.fixture.ts';
import { cabinetTest as test } from './rigs/cabinet.ts';

const CHARTS = ['absurd-gaff/_abs07_00_bmssp7e.bme', 'belly-dance/a_bga.bms', 'j219/J219.bms'];

test.skip(!hasCorpus, 'The corpus of real songs is absent');
test.describe.configure({ timeout: 360_000 });

for (const name of CHARTS) {
  test(`${name} autoplays to a full score @long`, async ({ rig }) => {
    const chart = join(CORPUS, 'songs', name);
    const { totalNotes } = JSON.parse((await rig.run(['inspect', chart, '--json'])).stdout);
    const { code, stdout } = await rig.run(['play', chart, '--autoplay', '--json', '--cabinet']);
    expect(code).toBe(0);

    // A charge note is judged at both ends.
    const { notes, exScore, maxCombo } = JSON.parse(stdout);
    expect(notes).toBeGreaterThanOrEqual(totalNotes);
    expect({ exScore, maxCombo }).toEqual({ exScore: 2 * notes, maxCombo: notes });
  });
}
