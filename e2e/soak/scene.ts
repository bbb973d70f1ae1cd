import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seededRandom } from '../../app/random.ts';
import { toPhonesFile } from '../../main/storage/phones-file.ts';
import { connectSpice, listenAsWled, SPICE_PASSWORD } from '../rigs/accessories.ts';
import { screenNamed, type CabinetRig } from '../rigs/cabinet.ts';
import { freePort } from '../rigs/free-port.ts';
import type { stoppableDisk } from '../rigs/stoppable-disk.ts';
import { writeSkin } from '../rigs/test-skin.ts';
import { writeSong, type Beat } from '../rigs/test-song.ts';
import { Attendant } from './attendant.ts';
import { Crowd } from './crowd.ts';
import { RECOVERY } from './patience.ts';
import { Phone } from './phone.ts';
import { openSongSite } from './song-site.ts';
import { startWitness } from './witness.ts';

export const HOUSE_SKIN = 'House';

const SONGS = 24;
const BEATS: readonly Beat[] = ['key1', 'key2', 'key3', 'key4', 'key5', 'key7', 'scratch', null];

export type Scene = Awaited<ReturnType<typeof setScene>>;
export type Disk = Awaited<ReturnType<typeof stoppableDisk>>;

/**
 * A paying cabinet with two controllers, some short songs, a skin, a phone, SpiceAPI and an LED
 * strip, and people at it. Only a whole soak has a disk that can be stopped, and a table.
 */
export async function setScene(rig: CabinetRig, seed: number, disk: Disk | null) {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];

  for (let song = 0; song < SONGS; song++) {
    const beats = Array.from({ length: 8 + song }, () => pick(BEATS));
    writeSong(join(rig.dataFolder, 'songs'), `A Song ${song}`, ['key7', ...beats]);
  }
  writeSkin(join(rig.dataFolder, 'skins'), HOUSE_SKIN);

  const phone = new Phone(await freePort());
  writeFileSync(join(rig.dataFolder, 'phones.json'), JSON.stringify(toPhonesFile([phone.pairing])));
  const [spiceApiPort, strip] = [await freePort(), await listenAsWled()];
  rig.writeSettings({
    ...{ coinMode: 'pay', stages: 2, selectSeconds: 10, timedMinutes: 3 },
    ...{ isPhoneOn: true, phonePort: phone.port },
    ...{ isSpiceApiOn: true, spiceApiPort, spiceApiPassword: SPICE_PASSWORD },
    ledStrips: [{ address: strip.address, ledCount: 8, role: 'p1-keys', isReversed: false }],
    skins: { entries: { 'beat-7k': `${HOUSE_SKIN}/play.luaskin` }, settings: {} },
  });

  const site = await openSongSite(join(rig.folder, 'site'));
  if (disk) expect(await rig.run(['table', 'add', site.tableUrl])).toMatchObject({ code: 0 });

  const { app, page, exited } = await rig.launch();
  await expect(screenNamed(page, 'Title')).toBeVisible(RECOVERY);
  await Promise.all(rig.controllers.map((controller) => controller.waitUntilOpened()));
  await phone.connect();
  const spice = { port: spiceApiPort, call: await connectSpice(spiceApiPort) };

  const look = await startWitness(app);
  const attendant = new Attendant(rig, look);
  const crowd = new Crowd(rig.controllers, seededRandom(seed + 1));
  /** Each is counted once the cabinet has shown that it happened. */
  const counts = {
    ...{ coins: 0, spiceCredits: 0, spicePresses: 0, stripFrames: 0 },
    ...{ skinsDrawn: 0, skinsFailed: 0, downloads: 0, diskStalls: 0 },
    ...{ phoneUploads: 0, phoneRemovals: 0, phoneBooks: 0, phoneBackups: 0 },
  };
  return {
    ...{ rig, app, exited, random, pick, look, counts },
    ...{ attendant, crowd, phone, spice, strip, site, disk },
  };
}
