import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { openAtHome } from './rigs/at-home.ts';
import { alertAbout, cabinetTest as test, cutPower, expectResult, figure } from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';

test('the menu backs a cabinet up, and restores it @long', async ({ rig }) => {
  const { app, page, play, player, exited } = await openAtHome(rig);
  await play(1);
  await expectResult(page, { 'EX score': 6 });

  const operator = await Operator.openMenu(rig, page);
  await operator.enter('System');
  await operator.enter('Back up', 'Back up to');
  await operator.enter('This folder', 'System');
  const notice = await alertAbout(page, 'Backed up').innerText();
  for (const title of ['Operator menu', 'Song select']) await operator.backTo(title);

  await expect(figure(page, 'Plays')).toHaveText('1');
  await play(1);
  await expectResult(page, { 'EX score': 6 });
  await player.leaveResult();
  await expect(figure(page, 'Plays')).toHaveText('2');

  // A cabinet that started itself would be out of the rig's hands.
  const relaunched = join(rig.folder, 'relaunched');
  await app.evaluate(({ app }, file) => {
    app.relaunch = () => process.getBuiltinModule('node:fs').writeFileSync(file, 'yes');
  }, relaunched);
  await operator.holdChordUntil('Operator menu');
  await operator.enter('System');
  await operator.enter('Restore', 'Restore from');
  await operator.enter(notice.slice(notice.lastIndexOf('/') + 1), 'Restore');
  await operator.select('Yes');
  expect([await exited, readFileSync(relaunched, 'utf8')]).toEqual([0, 'yes']);

  await expect(figure((await openAtHome(rig)).page, 'Plays')).toHaveText('1');
});

for (const fault of ['full', 'read-only']) {
  test(`on a ${fault} disk it warns, and plays on @long`, async ({ rig }) => {
    const disk = rig.dataFolder;
    const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', disk]);
    test.skip(status !== 0, 'mounting a tmpfs is not allowed here');
    const ballast = join(disk, 'ballast');

    try {
      await cutPower((await openAtHome(rig)).app);
      if (fault === 'full') spawnSync('dd', ['if=/dev/zero', `of=${ballast}`]);
      else await expect(() => execFileSync('mount', ['-o', 'remount,ro', disk])).toPass();

      const { page, play } = await openAtHome(rig);
      await play(1);
      await expectResult(page, { 'EX score': 6 });
      const warning = alertAbout(page, 'Records cannot be saved');
      await expect(warning).toContainText(fault);

      if (fault === 'full') rmSync(ballast);
      else execFileSync('mount', ['-o', 'remount,rw', disk]);
      await expect(warning).toBeHidden({ timeout: 60_000 });
    } finally {
      execFileSync('umount', ['--lazy', disk]);
    }
  });
}
