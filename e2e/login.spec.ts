import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ensureSystemPackages } from '../main/launcher/system-packages.ts';
import { cabinetTest as test, cutPower } from './rigs/cabinet.ts';
import { Operator } from './rigs/operator.ts';

test('Start at login leaves an entry from which a desktop starts this cabinet @long', async ({
  rig,
}) => {
  ensureSystemPackages(['libglib2.0-bin'], { trySudo: true });
  const env = { XDG_CONFIG_HOME: join(rig.folder, 'config') };
  const entry = join(env.XDG_CONFIG_HOME, 'autostart/vblank.desktop');
  const songs = join(rig.folder, '100% "$songs"');

  async function setTo(value: 'On' | 'Off') {
    const { app, page } = await rig.launch(['--songs', songs], { env });
    const operator = await Operator.openMenu(rig, page);
    await operator.enter('System');
    await operator.change('Start at login', value);
    await expect.poll(() => existsSync(entry)).toBe(value === 'On');
    await expect(() => expect(rig.readSettings().startsAtLogin).toBe(value === 'On')).toPass();
    await cutPower(app);
  }

  await setTo('On');
  const written = readFileSync(entry, 'utf8');
  const copy = join(rig.folder, 'vblank.desktop');
  renameSync(entry, copy);

  // The cabinet inherits the pipe, which therefore closes when the cabinet has ended.
  const desktop = spawn('gio', ['launch', copy], { env: { ...rig.env, ...env }, detached: true });
  const closed = once(desktop, 'close');
  try {
    // It writes the entry anew, from the arguments that it was given.
    await expect(() => expect(readFileSync(entry, 'utf8')).toBe(written)).toPass({
      timeout: 20_000,
    });
  } finally {
    process.kill(-desktop.pid!, 'SIGKILL');
    await closed;
  }

  await setTo('Off');
});
