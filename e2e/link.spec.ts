import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { LINK_PORT } from '../app/net/link/address.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import {
  cabinetTest as test,
  cutPower,
  expectResult,
  songsListed,
  type CabinetRig,
} from './rigs/cabinet.ts';
import {
  freeUdpPorts,
  LINK_CODE,
  linkSettings,
  SEATS_SCRIPT,
  takeSeat,
  type SeatOrder,
  type SeatReport,
} from './rigs/link.ts';
import { TestNetwork } from './rigs/test-network.ts';
import { BEAT_US, followSong, playAlong, writeSong } from './rigs/test-song.ts';

const BEATS = ['key1', 'key2', 'key7', null, 'key3', 'key4'] as const;

const turnOn = (page: Page) => page.getByRole('status', { name: 'Link' });
const standingsOn = (page: Page) => page.getByRole('table', { name: 'Standings' }).getByRole('row');

async function open(rig: CabinetRig, port: number, peerPort: number, ownTitle: string) {
  rig.writeSettings(linkSettings(port, peerPort));
  for (const title of ['B Shared', ownTitle])
    writeSong(join(rig.dataFolder, 'songs'), title, BEATS);
  const { app, page } = await rig.launch();
  const song = await followSong(page);
  const player = await takeSeat(rig, page);
  const play = (skipped = '') =>
    playAlong(song, BEATS, (lane) => lane !== skipped && player.hit(Number(lane.at(-1))));
  return { app, page, song, player, play };
}

test('two cabinets play a linked song, and one outlives the other @real-time', async ({
  rig,
  otherRig,
}, info) => {
  const ports = await freeUdpPorts(2);
  const host = await open(rig, ports[0], ports[1], 'A Host only');
  const guest = await open(otherRig, ports[1], ports[0], 'A Guest only');
  const both = [host, guest];

  await test.step('the host picks from the charts that both have', async () => {
    await expect(turnOn(host.page)).toHaveText('Your turn to pick.');
    await expect(turnOn(guest.page)).toHaveText('PLAYER is picking.');
    for (const { page } of both) {
      await expect(songsListed(page, { selected: true })).toContainText('B Shared');
      await expect(songsListed(page).filter({ hasText: ' only' })).toHaveCount(0);
    }
    await host.page.screenshot({ path: info.outputPath('wheel.png') });
    host.player.hit(1);
  });

  await test.step('both screens show the same result', async () => {
    const picture = () => host.page.screenshot({ path: info.outputPath('play.png') });
    await Promise.all([host.play('key7'), guest.play(), host.song.until(BEAT_US).then(picture)]);
    for (const { page } of both)
      await expect(standingsOn(page)).toHaveText(['1PLAYER10', '2PLAYER8']);
    await expectResult(host.page, { 'EX score': 8 });
    await host.page.screenshot({ path: info.outputPath('result.png') });
  });

  await test.step('the host dies in the next song, and the guest keeps its score', async () => {
    for (const { player } of both) await player.leaveResult();
    await expect(turnOn(guest.page)).toHaveText('Your turn to pick.');
    for (const { song } of both) song.forget();
    guest.player.hit(1);

    await Promise.all([guest.play(), host.song.until(BEAT_US).then(() => cutPower(host.app))]);
    await expect(standingsOn(guest.page)).toHaveText(['1PLAYER10', '-PLAYERdropped0']);
    expect(otherRig.replays()).toHaveLength(2);
  });
});

test('four hosts find each other and agree, with 30% of their packets dropped @long', async () => {
  test.skip(process.getuid?.() !== 0, 'Network namespaces need root');
  const network = new TestNetwork();
  try {
    await network.start(4, 30);
    const electron = await ensureElectron();
    const reports: SeatReport[] = await Promise.all(
      [...'ABCD'].map(async (name, index) => {
        const seat = {
          name,
          code: LINK_CODE,
          port: LINK_PORT.usual,
          searchesNetwork: true,
          peer: null,
        };
        const order: SeatOrder = { seats: [seat], seatCount: 4 };
        const command = [electron, SEATS_SCRIPT, JSON.stringify(order)];
        return JSON.parse(await network.run(index, command, { ELECTRON_RUN_AS_NODE: '1' }));
      }),
    );

    const scores = reports.map(({ name, exScore }) => ({
      name,
      exScore,
      state: 'finished',
      isInSync: true,
    }));
    for (const [index, { standings, notices, exScore }] of reports.entries()) {
      expect(standings.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject(scores);
      expect(notices).toEqual([]);
      expect(exScore).toBeGreaterThan(0);
      expect(await network.droppedAt(index)).toBeGreaterThan(50);
    }
  } finally {
    await network.close();
  }
});
