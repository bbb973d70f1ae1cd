// A play under a skin: what a frame asks of WebGL, and how many frames there are with no v-sync.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFolderOf } from '../../main/skins/skin-files.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { followSong } from '../rigs/test-song.ts';
import { Beatoraja } from './beatoraja.ts';

declare const glCalls: Record<'frames' | 'draws' | 'uploads', number>;

const NO_VSYNC = ['--disable-gpu-vsync', '--disable-frame-rate-limit'];
const SETTLE_S = 3;

/** Runs in the page. */
function countCalls() {
  const counts = { frames: 0, draws: 0, uploads: 0 };
  const kinds = {
    drawElements: 'draws',
    texImage2D: 'uploads',
    texSubImage2D: 'uploads',
  } as const;
  Object.assign(globalThis, { glCalls: counts });

  // A frame is drawn in one piece, before any other promise job.
  let isInFrame = false;
  const { prototype } = WebGL2RenderingContext;
  for (const [name, kind] of Object.entries(kinds)) {
    const call = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]) {
      counts[kind]++;
      if (!isInFrame) {
        isInFrame = true;
        counts.frames++;
        queueMicrotask(() => (isInFrame = false));
      }
      return call.apply(this, args);
    });
  }
}

export async function measureSkinFrames(
  rig: CabinetRig,
  chart: string,
  skin: string,
  seconds: number,
) {
  const args = ['play', chart, '--autoplay', '--skin', skin];
  const { app, page } = await rig.launch(args, { chromium: NO_VSYNC });
  const song = await followSong(page);
  await song.until(0);
  await page.evaluate(countCalls);

  const fromUs = await song.until(1e6 * SETTLE_S);
  const before = await page.evaluate(() => glCalls);
  const toUs = await song.until(1e6 * (SETTLE_S + seconds));
  const { frames, draws, uploads } = await page.evaluate(() => glCalls);
  await app.close();
  return {
    perSecond: (1e6 * (frames - before.frames)) / (toUs - fromUs),
    drawsPerFrame: draws / frames,
    uploads,
  };
}

/** Mesa counts its frames, and writes a line for each second. */
export async function measurePeerSkinFrames(
  rig: CabinetRig,
  installed: string,
  chart: string,
  skin: string,
  seconds: number,
) {
  const beatoraja = new Beatoraja(rig, installed);
  const root = packageFolderOf(skin);
  const path = join('skin', basename(root), relative(root, skin));
  cpSync(root, join(beatoraja.folder, 'skin', basename(root)), { recursive: true, force: false });
  const player = join(beatoraja.folder, 'player/player1');
  mkdirSync(player, { recursive: true });
  writeFileSync(join(player, 'config_player.json'), JSON.stringify({ skin: [{ path }] }));

  const peer = beatoraja.start(
    ['-a', chart],
    { resolution: 'HD', vsync: false, maxFramePerSecond: 0 },
    {
      GALLIUM_HUD: 'fps',
      GALLIUM_HUD_VISIBLE: 'false',
      GALLIUM_HUD_PERIOD: '1',
      GALLIUM_HUD_DUMP_DIR: rig.folder,
    },
  );
  try {
    await peer.until('playing');
    await sleep(1000 * (SETTLE_S + seconds));
    const rates = readFileSync(join(rig.folder, 'fps'), 'utf8')
      .trim()
      .split('\n')
      .slice(-seconds)
      .map(Number);
    return rates.reduce((sum, each) => sum + each) / rates.length;
  } finally {
    await peer.stop();
  }
}
