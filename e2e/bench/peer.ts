// Vblank beside beatoraja, on the same display, sound server, keys and songs.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../app/statistics.ts';
import { CHECKOUT } from '../../main/launcher/checkout.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { Beatoraja } from './beatoraja.ts';
import { CLICK_SETTINGS, writeClickSong } from './click-song.ts';
import { timeKeys } from './latency.ts';
import { LAUNCHES } from './launch.ts';
import { samplePlay } from './memory.ts';

const SETTLE_MS = 1000;

export async function measurePeerLatency(
  rig: CabinetRig,
  installed: string,
  chart: string,
  seconds: number,
) {
  const audio = { keyvolume: 1, bgvolume: (CLICK_SETTINGS.backgroundVolume / 100) ** 2 };
  const song = await writeClickSong(chart, rig.folder);
  const peer = new Beatoraja(rig, installed).start([song], { audio });
  try {
    await peer.until('playing');
    await sleep(SETTLE_MS);
    return await timeKeys(rig, seconds);
  } finally {
    await peer.stop();
  }
}

export async function measurePeerMemory(
  rig: CabinetRig,
  installed: string,
  chart: string,
  seconds: number,
) {
  const peer = new Beatoraja(rig, installed).start(['-a', chart]);
  return samplePlay(peer.pid, peer.until('playing'), seconds).finally(() => peer.stop());
}

/** To the end of its start-up, which is before its first frame. The first launch is not counted. */
export async function measurePeerLaunch(rig: CabinetRig, installed: string) {
  const beatoraja = new Beatoraja(rig, installed);
  const bmsroot = [join(CHECKOUT, 'assets/songs')];
  const timesMs: number[] = [];

  while (timesMs.length <= LAUNCHES) {
    const isFirst = timesMs.length === 0;
    const startMs = performance.now();
    const peer = beatoraja.start(['-s'], { bmsroot, updatesong: isFirst });
    await peer.until(isFirst ? 'scanned' : 'ready').finally(() => peer.stop());
    timesMs.push(performance.now() - startMs);
  }
  return median(timesMs.slice(1));
}

/** By its own count, so without its start-up. It draws once a second, as ours draws nothing. */
export async function measurePeerScan(rig: CabinetRig, installed: string, library: string) {
  const config = { bmsroot: [library], updatesong: true, maxFramePerSecond: 1 };
  const peer = new Beatoraja(rig, installed).start(['-s'], config);
  const [, ms] = await peer.until('scanned').finally(() => peer.stop());
  return Number(ms);
}
