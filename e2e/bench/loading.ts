import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Bridge } from '../../app/cabinet/messages.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { songTitleOf } from '../../app/rules/chart/split-title.ts';
import { loadChart } from '../../main/charts/load-chart.ts';
import { BUTTON, screenNamed, search, type CabinetRig } from '../rigs/cabinet.ts';
import { Player } from '../rigs/player.ts';
import { countFrames } from './frames.ts';
import { watchLoading } from './loading-watch.ts';

declare const vblank: Bridge;
declare const seenState: Partial<CabinetState>;

const WHITE_KEY = 1;
const BLACK_KEY = 2;
/** Long enough for start-up to end, and for idle decoder threads to. */
const SETTLE_MS = 2000;
/** A player hears some of the preview. */
const REST_MS = 3000;
const MOST_CHARTS = 32;

/** Runs in the page. */
function followState() {
  Object.assign(globalThis, { seenState: {} });
  vblank.listen((message) => message.kind === 'state' && Object.assign(seenState, message.changes));
}

/** The path of the chart that the wheel rests on, once it is another than `before`. */
async function nextSpotlight(page: Page, before?: string) {
  const path = await page.waitForFunction(
    (old) => seenState.spotlight?.path !== old && seenState.spotlight?.path,
    before,
  );
  return String(await path.jsonValue());
}

/** Picks the chart as a player does, then leaves for the folders, where no song is in view. */
async function pickAndLeave(page: Page, player: Player, chart: string) {
  await screenNamed(page, 'Song select').waitFor();
  const { path, chart: parsed } = await loadChart(chart, () => 1);
  await search(page, songTitleOf(parsed.info));
  await page.evaluate(followState);

  let shown: string | undefined;
  for (let presses = 0; shown !== path; presses++) {
    if (presses === MOST_CHARTS) throw new Error(`The wheel never showed ${path}`);
    player.hit(BUTTON.vefx);
    shown = await nextSpotlight(page, shown);
  }

  for (const shelf of ['all', 'top']) {
    player.hit(BLACK_KEY);
    await page.waitForFunction((kind) => seenState.wheel?.shelf.kind === kind, shelf);
  }
}

async function timeStart(rig: CabinetRig, chart: string, restMs: number) {
  const { app, page } = await rig.launch(['--songs', dirname(chart)]);
  const player = new Player(rig.controller, page);
  await pickAndLeave(page, player, chart);
  await sleep(SETTLE_MS);

  const timePress = await watchLoading(page);
  player.hit(WHITE_KEY);
  await page.waitForFunction(() => seenState.wheel?.shelf.kind === 'all' && seenState.wheelPage);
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
  return { coldMs: cold.ms, aheadMs: ahead.ms, ...countFrames(cold.stampsMs) };
}
