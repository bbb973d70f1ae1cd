// Press to sound in the real app, alone and as one of four seats.
import { join } from 'node:path';
import type { CabinetRig } from '../rigs/cabinet.ts';
import {
  freeUdpPorts,
  LINK_CODE,
  linkSettings,
  SEATS_SCRIPT,
  takeSeat,
  type SeatOrder,
  type SeatReport,
} from '../rigs/link.ts';
import { runOnElectron } from '../rigs/on-electron.ts';
import { CLICK_SETTINGS, writeClickSong } from './click-song.ts';
import { settle, timePresses } from './latency.ts';

/** The rivals play on until the presses are over. */
const MARGIN_SECONDS = 8;

export async function measureLinked(rig: CabinetRig, chart: string, seconds: number) {
  const song = await writeClickSong(chart, join(rig.dataFolder, 'songs'));
  const [own, ...ports] = await freeUdpPorts(4);
  const peer = `127.0.0.1:${ports[0]}`;
  const order: SeatOrder = {
    seats: ports.map((port, at) => ({
      name: 'ABC'[at],
      code: LINK_CODE,
      port,
      searchesNetwork: false,
      peer,
    })),
    seatCount: 4,
    chart: song,
    endUs: (seconds + MARGIN_SECONDS) * 1e6,
  };
  const rivals = runOnElectron<SeatReport>(SEATS_SCRIPT, JSON.stringify(order));
  // Its failure is met below, and must not end the whole benchmark before that.
  rivals.catch(() => undefined);

  rig.writeSettings({
    ...CLICK_SETTINGS,
    ...linkSettings(own, ports[0]),
  });
  const { app, page } = await rig.launch();
  await takeSeat(rig, page);
  await settle(rig, page);
  const latency = await timePresses(rig, seconds);
  await app.close();

  const { standings, mostBytesASecond } = await rivals;
  if (standings.length < 4 || !standings.every(({ isInSync }) => isInSync))
    throw new Error('The four seats did not play in sync');
  return { ...latency, mostBytesASecond };
}
