import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { cabinetTest as test, alertAbout, BUTTON, figure, screenNamed } from './rigs/cabinet.ts';
import { zipOf } from '../main/library/archives/zip.fixture.ts';
import { browse, PHONE } from './rigs/browser.ts';
import { freePort } from './rigs/free-port.ts';
import { Operator } from './rigs/operator.ts';

const row = (phone: Page, name: string) => phone.getByRole('listitem', { name, exact: true });
async function tap(phone: Page, ...names: string[]) {
  for (const name of names)
    await (
      name === 'Back'
        ? phone.getByRole('button', { name, exact: true })
        : row(phone, name).getByRole('button').first()
    ).click();
}

test('a phone is paired by its QR code, runs the menu, and leaves a game alone', async ({
  rig,
}) => {
  const phonePort = await freePort();
  rig.writeSettings({ coinMode: 'pay', phonePort });
  const { page } = await rig.launch();
  await expect(screenNamed(page, 'Title')).toBeVisible();
  const operator = await Operator.openMenu(rig, page);
  await operator.enter('Phones');
  await operator.change('Phone access', 'On');
  await operator.enter('Pair a phone');
  const url = new URL(
    (await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label'))!.replace(
      'QR code of ',
      '',
    ),
  );
  url.hostname = '127.0.0.1';
  await page.screenshot({ path: test.info().outputPath('pairing.png') });

  const { app: browser, page: phone } = await browse(rig, url.href);
  const photograph = (name: string) =>
    phone.screenshot({ path: test.info().outputPath(`${name}.png`) });
  await expect(alertAbout(page, 'Linux is paired')).toBeVisible();
  await operator.backTo('Operator menu');
  await operator.backTo('Title');
  await phone.reload();
  await expect(figure(phone, 'Now')).toHaveText('Waiting for a player');
  await photograph('menu');

  await test.step('text, a credit and a download', async () => {
    await tap(phone, 'Event mode', 'Name on the server');
    await phone.getByRole('textbox').fill('<b>春 CUP');
    await phone.getByRole('button', { name: 'Done' }).click();
    await expect(row(phone, 'Name on the server')).toContainText('<b>春 CUP');
    await tap(phone, 'Back', 'Coin options', 'Add a service credit');
    await expect(page.getByText('CREDITS 1')).toBeVisible();

    const saved = (name: string) =>
      browser.evaluate(
        ({ session }, path) =>
          new Promise<string>((resolve) =>
            session.defaultSession.once('will-download', (_, item) => {
              item.setSavePath(path);
              item.once('done', () => resolve(path));
            }),
          ),
        join(rig.folder, name),
      );
    for (const [name, start] of [
      ['Books as CSV', /service/i],
      ['Backup', /^PK/],
    ] as const) {
      const [path] = await Promise.all([
        saved(name),
        phone.getByRole('button', { name, exact: true }).click(),
      ]);
      expect(readFileSync(path, 'latin1')).toMatch(start);
    }
  });

  await test.step('a change and an upload wait for the game', async () => {
    await rig.tap(BUTTON.start);
    await expect(figure(phone, 'Now')).toHaveText('In a game');
    await row(phone, 'Stages').getByRole('button', { name: 'More' }).click();
    const buffer = await zipOf([
      ['New/a.bms', `#TITLE New\n#BPM 120\n#00111:01\n*${randomBytes(200_000).toString('base64')}`],
    ]);
    await phone
      .getByLabel('Upload songs or a skin')
      .setInputFiles({ name: 'pack.zip', mimeType: 'application/zip', buffer });
    await expect(phone.getByText('Sent.')).toBeVisible();
    await expect(figure(phone, 'After this game')).toHaveText('1 change');
    await photograph('waiting');
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      PHONE.width,
    );
    expect(rig.readSettings().stages).toBe(3);

    await operator.holdChordUntil('Operator menu');
    await operator.enter('Coin options');
    await operator.change('Payment', 'Home');
    await operator.backTo('Operator menu');
    await operator.backTo('Song select');
    await expect.poll(() => rig.readSettings().stages).toBe(4);
    await operator.holdChordUntil('Operator menu');
    await expect(phone.getByText('pack.zip has 1 chart')).toBeVisible();
  });

  await operator.enter('Phones');
  await operator.enter('Remove Linux');
  await operator.select('Yes');
  await expect(phone.getByRole('alert')).toContainText('not paired');
});
