import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { songsListed, type CabinetRig } from './cabinet.ts';
import { Player } from './player.ts';
import { followSong, playAlong, writeSong, type Beat } from './test-song.ts';

export const BEATS = ['key1', 'key2', 'key7'] as const;

export const selectedSong = (page: Page) => songsListed(page, { selected: true });

/** The file chooser opens on the rig's folder. */
export async function openAtHome(rig: CabinetRig, beats: readonly Beat[] = BEATS) {
  const songs = join(rig.folder, 'songs');
  const chart = writeSong(songs, 'A Scale', beats);
  const launched = await rig.launch(['--songs', songs], { env: { HOME: rig.folder } });
  const { page } = launched;
  const song = await followSong(page);
  const player = new Player(rig.controller, page);

  await expect(selectedSong(page)).toContainText('A Scale');
  await rig.controller.waitUntilOpened();
  const play = async (button: number, hits: readonly Beat[] = beats) => {
    song.forget();
    player.hit(button);
    await playAlong(song, hits, (lane) => player.hit(Number(lane.at(-1))));
  };
  return { ...launched, chart, song, player, play };
}
