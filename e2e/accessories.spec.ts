import { join } from 'node:path';
import { expect } from '@playwright/test';
import { connectSpice, listenAsWled, SPICE_PASSWORD } from './rigs/accessories.ts';
import { BEATS, selectedSong } from './rigs/at-home.ts';
import { cabinetTest as test, expectResult, screenNamed } from './rigs/cabinet.ts';
import { freePort } from './rigs/free-port.ts';
import { Operator } from './rigs/operator.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';

test('a SpiceAPI program pays, signs in and plays, and the LED strips follow @real-time', async ({
  rig,
}) => {
  const [port, keys, judgement] = [await freePort(), await listenAsWled(), await listenAsWled()];
  rig.writeSettings({
    ...{
      coinMode: 'pay',
      isSpiceApiOn: true,
      spiceApiPort: port,
      spiceApiPassword: SPICE_PASSWORD,
    },
    ledStrips: [
      { address: keys.address, ledCount: 8, role: 'p1-keys', isReversed: false },
      { address: judgement.address, ledCount: 3, role: 'judgement', isReversed: false },
    ],
  });
  writeSong(join(rig.dataFolder, 'songs'), 'A Scale', BEATS);
  const { page } = await rig.launch();
  const song = await followSong(page);
  await expect(screenNamed(page, 'Title')).toBeVisible();
  await rig.controller.waitUntilOpened();
  const [call, overWebSocket] = [await connectSpice(port), await connectSpice(port, 'websocket')];
  const press = async (name: string) => {
    await call('buttons.write', [name, 1]);
    await call('buttons.write_reset');
  };

  await test.step('lamps go both ways', async () => {
    rig.controller.press(3);
    await expect.poll(() => overWebSocket('lights.read', 'P1 3')).toEqual([['P1 3', 1, false]]);
    await expect.poll(() => keys.frames.at(-1)?.indexOf('ffffff')).toBe(3);
    rig.controller.release(3);
    await call('lights.write', ['P1 6', 1]);
    await expect.poll(() => rig.controller.litButtons()).toContain(6);
    await call('lights.write_reset');
  });

  await call('coin.insert', 2);
  await expect(page.getByText('CREDITS 2')).toBeVisible();
  await call('card.insert', 0, 'E004010012345678');
  for (const prompt of [/PIN/, /again/]) {
    await expect(page.getByRole('heading', { name: prompt })).toBeVisible();
    await call('keypads.write', 0, '1908');
  }
  await expect(screenNamed(page, 'Name entry')).toBeVisible();
  for (const name of ['P1 1', 'P1 Start']) await press(name);
  await expect(page.getByRole('group', { name: '1P' })).toContainText(
    'Scores and options are kept',
  );
  for (const screen of ['Mode select', 'Song select']) {
    await press('P1 1');
    await expect(screenNamed(page, screen)).toBeVisible();
  }
  await expect(selectedSong(page)).toContainText('A Scale');
  await press('P1 1');
  await playAlong(song, BEATS, (lane) => press(`P1 ${lane.at(-1)}`));
  await expectResult(page, { PGREAT: BEATS.length });
  expect(judgement.frames.some(([colour]) => /^00([c-f].)\1$/.test(colour))).toBe(true);
});

test('a strip is added and tested from the menu @long', async ({ rig }) => {
  const strip = await listenAsWled();
  const { page } = await rig.launch();
  const operator = await Operator.openMenu(rig, page);
  await operator.enter('I/O check');
  await operator.enter('LED strips');
  await page.keyboard.press('Enter');
  await page.locator('input').fill(`http://${strip.address}/`);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => [...new Set(strip.frames.at(-1))])
    .toEqual(['800000', '008000', '000080']);
  await page.screenshot({ path: test.info().outputPath('strip.png') });
});
