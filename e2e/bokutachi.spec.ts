import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startBokutachi } from '../main/rivals/bokutachi.fixture.ts';
import { alertAbout, cabinetTest as test, expectResult, songsListed } from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';
import { Player } from './rigs/player.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';

const BEATS = ['key1', 'key2', 'key7'] as const;

test("a profile exports its plays, and sees Bokutachi's boards once it has a user @real-time @long", async ({
  rig,
}, info) => {
  const { url, state, close } = await startBokutachi(() => true);
  try {
    const songs = join(rig.folder, 'songs');
    writeSong(songs, 'A Scale', BEATS);
    rig.writeSettings({ bokutachiUrl: url, rules: 'lr2' });
    const { page } = await rig.launch(['--songs', songs]);
    const song = await followSong(page);
    const player = new Player(rig.controller, page);

    await expect(songsListed(page, { selected: true })).toContainText('A Scale');
    await rig.controller.waitUntilOpened();
    player.hit(1);
    await playAlong(song, BEATS, (lane) => player.hit(Number(lane.at(-1))));
    await expectResult(page, { 'EX score': 6 });
    await player.leaveResult();

    const operator = await Operator.openMenu(rig, page);
    await operator.enter('Players');
    await operator.enter('PLAYER', 'Profile');
    await operator.select('Export for Bokutachi');
    await expect(alertAbout(page, 'Scores for Bokutachi: 1')).toBeVisible();
    const exports = join(rig.dataFolder, 'exports');
    const text = readFileSync(join(exports, readdirSync(exports)[0]), 'utf8');
    await info.attach('export', { body: text });
    expect(JSON.parse(text)).toMatchObject({
      meta: { game: 'bms-7k', service: 'Vblank' },
      scores: [{ score: 6, lamp: 'FULL COMBO' }],
    });
    expect(state.asked).toEqual([]);

    await operator.moveTo('Bokutachi user');
    await page.keyboard.press('Enter');
    await page.locator('input').pressSequentially('ann_1');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('option', { selected: true })).toContainText('ann_1');
    await page.screenshot({ path: info.outputPath('profile.png') });
    for (const title of ['Players', 'Operator menu', 'Song select']) await operator.backTo(title);

    const rivals = page.getByRole('table', { name: 'Bokutachi rivals' }).getByRole('row');
    await expect(rivals).toHaveText(['5rival896', '6ann_1895']);
    await page.screenshot({ path: info.outputPath('wheel.png') });
  } finally {
    close();
  }
});
