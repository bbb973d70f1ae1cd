import { expect } from '@playwright/test';
import { cabinetTest as test, figure, screenNamed, songsListed } from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';
import { writeSong } from './rigs/test-song.ts';

test('the first start offers a guide, which adds songs by a typed path and goes fullscreen', async ({
  rig,
}) => {
  writeSong(rig.folder, 'A Scale', ['key1']);
  const options = { isFirstStart: true, windowed: true, env: { HOME: rig.folder } };
  const { app, page } = await rig.launch([], options);
  const operator = new Operator(rig.controller, page);
  const photograph = (name: string) =>
    page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  await expect(screenNamed(page, 'Welcome to Vblank')).toBeVisible();
  await rig.controller.waitUntilOpened();
  await photograph('welcome');

  await operator.enter('Set it up', 'Step 1 of 4: Controller');
  await photograph('controller');
  await operator.enter('Next', 'Step 2 of 4: Sound');
  await operator.enter('Next', 'Step 3 of 4: Songs');
  await operator.enter('Add a folder or zip', 'Add songs');
  await operator.moveTo('Type a path');
  await photograph('chooser');
  await page.keyboard.press('Enter');
  await page.locator('input').fill('"~/A Scale"');
  await page.keyboard.press('Enter');
  await expect(figure(page, 'In')).toContainText('A Scale');
  await operator.enter('This folder', 'Step 3 of 4: Songs');

  await operator.enter('Next', 'Step 4 of 4: Home or arcade');
  await operator.change('Fullscreen', 'On');
  await expect
    .poll(() =>
      app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen()),
    )
    .toBe(true);
  await operator.enter('Finish', 'Song select');
  await expect(songsListed(page).filter({ hasText: 'A Scale' })).toHaveCount(1);
});
