import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { judgedNoteCount } from '../../app/rules/chart/long-note.ts';
import { songTitleOf } from '../../app/rules/chart/song-title.ts';
import { loadChart } from '../../main/charts/load-chart.ts';
import { BUTTON, screenNamed, search, type CabinetRig } from '../rigs/cabinet.ts';
import { KEY } from '../rigs/operator.ts';
import { Player } from '../rigs/player.ts';
import { countFrames } from './frames.ts';
import { watchLoading } from './loading-watch.ts';

const WHITE_KEY = 1;
const BLACK_KEY = 2;
/** Long enough for start-up to end, and for idle decoder threads to. */
const SETTLE_MS = 2000;
/** A player hears some of the preview. */
const REST_MS = 3000;
const MOST_CHARTS = 32;

/** Picks the chart as a player does, then leaves for the folders, where no song is in view. */
async function pickAndLeave(page: Page, player: Player, chart: string) {
  await screenNamed(page, 'Song select').waitFor();
  const { chart: parsed } = loadChart(chart, () => 1);
  await search(page, songTitleOf(parsed.info));

  const notes = page.getByRole('group', { name: 'Notes', exact: true }).getByRole('definition');
  const wanted = String(judgedNoteCount(parsed));
  for (let presses = 0; (await notes.textContent()) !== wanted; presses++) {
    if (presses === MOST_CHARTS) throw new Error(`The wheel never showed ${chart}`);
    const shown = await page.locator('.details').innerHTML();
    player.hit(BUTTON.vefx);
    await expect.poll(() => page.locator('.details').innerHTML()).not.toBe(shown);
  }

  for (const shelf of ['All songs', 'Folders']) {
    player.hit(BLACK_KEY);
    await expect(page.locator('.shelf b')).toHaveText(shelf);
  }
}

async function timeStart(rig: CabinetRig, chart: string, restMs: number, slowerSteps = 0) {
  const { app, page } = await rig.launch(['--songs', dirname(chart)]);
  const player = new Player(rig.controller, page);
  await pickAndLeave(page, player, chart);
  if (slowerSteps > 0) {
    rig.controller.press(BUTTON.start);
    for (let step = 0; step < slowerSteps; step++) await player.choose('Options', 'Rate', KEY.less);
    rig.controller.release(BUTTON.start);
  }
  await sleep(SETTLE_MS);

  const timePress = await watchLoading(page);
  player.hit(WHITE_KEY);
  await page.waitForFunction(() => document.querySelector('.details'));
  await sleep(restMs);
  const start = await timePress(() => player.hit(WHITE_KEY));
  await app.close();
  return start;
}

/**
 * From the press to the first frame of play: as soon as the song is in view, which is before any
 * loading ahead, and after a rest on it. Each has a launch of its own, with one song on the wheel.
 */
export async function measureLoading(rig: CabinetRig, chart: string) {
  const cold = await timeStart(rig, chart, 0);
  const ahead = await timeStart(rig, chart, REST_MS);
  // 50% makes the most sound.
  const slow = await timeStart(rig, chart, 0, 10);
  return { coldMs: cold.ms, slowMs: slow.ms, aheadMs: ahead.ms, ...countFrames(cold.stampsMs) };
}
