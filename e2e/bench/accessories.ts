// Press to sound and dropped frames, alone or with a phone, a SpiceAPI program and two strips at work.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { english } from '../../app/ui-text.ts';
import { connectPhone } from '../../main/phone/phone-client.fixture.ts';
import { connectSpice, listenAsWled, SPICE_PASSWORD } from '../rigs/accessories.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { freePort } from '../rigs/free-port.ts';
import { droppedPercent } from './frames.ts';
import { startClickSong, timePresses } from './latency.ts';

const REQUESTS_A_SECOND = 120;
const PHONE_TAP_MS = 500;
const PAIRED = { id: 'a'.repeat(32), key: 'b'.repeat(64), name: 'Phone' };

async function every(intervalMs: number, seconds: number, work: () => Promise<unknown>) {
  const startMs = performance.now();
  let count = 0;
  while (performance.now() < startMs + 1000 * seconds) {
    await work();
    await sleep(startMs + ++count * intervalMs - performance.now());
  }
  return count / seconds;
}

/** It goes in and out of a page of the menu. */
async function tapOnPhone(port: number, seconds: number) {
  const phone = await connectPhone(port, PAIRED);
  let shown = { page: 0, screen: { title: '' } };
  void (async () => {
    for (;;) ({ state: shown } = (await phone.next()) as { state: typeof shown });
  })().catch(() => undefined);

  await every(PHONE_TAP_MS, seconds, async () => {
    const command = english(shown.screen.title) === 'Operator menu' ? 'select' : 'back';
    phone.send({ kind: 'click', page: shown.page, command, item: 2 });
  });
  if (shown.page < seconds) throw new Error('The phone was not answered');
}

export async function measureWithAccessories(
  rig: CabinetRig,
  chart: string,
  seconds: number,
  areOn: boolean,
) {
  const [spiceApiPort, phonePort] = [await freePort(), await freePort()];
  const strips = [await listenAsWled(), await listenAsWled()];
  const settings = {
    ...{ isSpiceApiOn: true, spiceApiPort, spiceApiPassword: SPICE_PASSWORD },
    ...{ isPhoneOn: true, phonePort },
    ledStrips: strips.map(({ address }, at) => ({
      address,
      ledCount: 144,
      role: (['beat', 'p1-keys'] as const)[at],
      isReversed: false,
    })),
  };
  await writeFile(
    join(rig.dataFolder, 'phones.json'),
    JSON.stringify({ formatVersion: 1, phones: [PAIRED] }),
  );
  const reportFile = join(rig.folder, 'report.json');
  const { app } = await startClickSong(rig, chart, areOn ? settings : {}, ['--report', reportFile]);
  const call = areOn ? await connectSpice(spiceApiPort) : null;

  const [latency, requestsASecond] = await Promise.all([
    timePresses(rig, seconds),
    call &&
      every(1000 / REQUESTS_A_SECOND, seconds, () => call('iidx.tapeled_get', 'Cabinet Left')),
    call && tapOnPhone(phonePort, seconds),
  ]);
  await app.close();
  if (areOn && strips.some(({ frames }) => frames.length < seconds))
    throw new Error('A strip got no frames');
  return {
    ...latency,
    requestsASecond,
    droppedPercent: droppedPercent(JSON.parse(await readFile(reportFile, 'utf8'))),
  };
}
