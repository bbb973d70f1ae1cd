import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { CHECKOUT } from '../main/launcher/checkout.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { cabinetTest as test, type CabinetRig } from './rigs/cabinet.ts';
import { freshClone, packageInto, runIn } from './rigs/installing.ts';
import { isHeard, writeSong, type Beat } from './rigs/test-song.ts';

const BEATS = Array<Beat>(8).fill('key1');
const PRESS_EVERY_MS = 200;
const FUSE_ON = '1'.charCodeAt(0);

/** The files that the processes with this in their environment have mapped. */
function filesMappedBy(mark: string) {
  const read = (pid: string, file: string) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && read(pid, 'environ').includes(mark))
    .flatMap((pid) => read(pid, 'maps').match(/\/.+/g) ?? []);
}

/** Plays a song through `play --report`, since the fuses shut Playwright out. */
async function expectToPlay(
  rig: CabinetRig,
  vblank: string,
  installedIn: string,
  ...first: string[]
) {
  const report = join(rig.folder, 'report.json');
  const args = ['play', writeSong(rig.folder, 'Scale', BEATS), '--report', report];
  const recorder = await rig.card.record();
  const fromUs = monotonicClock();
  const mapped = new Set<string>();

  const presses = setInterval(() => {
    rig.controller.press(1);
    rig.controller.release(1);
    for (const file of filesMappedBy(rig.card.env.PULSE_SERVER)) mapped.add(file);
  }, PRESS_EVERY_MS);
  await promisify(execFile)(vblank, [...first, ...args, '--data-dir', rig.dataFolder], {
    cwd: rig.folder,
    env: rig.env,
  }).finally(() => clearInterval(presses));

  const { notes, exScore } = JSON.parse(readFileSync(report, 'utf8'));
  expect(notes).toBe(BEATS.length);
  expect(exScore).toBeGreaterThan(0);
  expect(isHeard(await recorder.stop(), 'key1', { fromUs, toUs: monotonicClock() - 1e6 })).toBe(
    true,
  );

  const natives = [...mapped].filter((file) => /portaudio|\.node$/.test(file));
  expect(natives).toContainEqual(expect.stringContaining('koffi'));
  expect(natives.filter((file) => !file.startsWith(installedIn))).toEqual([]);

  // The working folder has no package.json above it, as at login.
  const log = readFileSync(join(rig.dataFolder, 'logs/vblank.log'), 'utf8');
  expect(log).toContain('"state":"playing"');
  expect(log).not.toContain('does not open');
}

test('the packaged app plays and scans, with its fuses set @real-time @long', async ({ rig }) => {
  test.setTimeout(400_000);
  const clone = await freshClone(join(rig.folder, 'clone'));
  const app = join(rig.folder, 'My Games');
  renameSync(await packageInto(join(rig.folder, 'output'), clone), app);
  rmSync(clone, { recursive: true });

  const vblank = join(rig.folder, 'vblank');
  symlinkSync(join(app, 'bin/vblank'), vblank);
  await expectToPlay(rig, vblank, app);

  for (const audioDriver of ['direct', 'naudiodon'] as const) {
    await test.step(`on the ${audioDriver} output too`, async () => {
      rig.writeSettings({ audioDriver, bufferFrames: 512 });
      await expectToPlay(rig, vblank, app);
    });
  }

  await test.step('the command line needs no display', async () => {
    const songs = join(app, 'resources/app.asar.unpacked/assets/songs');
    const scan = await runIn(app, vblank, 'scan', songs, '--json', '--data-dir', rig.dataFolder);
    expect(JSON.parse(scan.trim().split('\n').at(-1)!)).toMatchObject({ failed: 0 });
  });

  const fuses = await getCurrentFuseWire(join(app, 'vblank-cabinet'));
  const isOn = (name: keyof typeof FuseV1Options) => fuses[FuseV1Options[name]] === FUSE_ON;
  expect((['RunAsNode', 'OnlyLoadAppFromAsar'] as const).map(isOn)).toEqual([true, true]);
  expect(
    (
      [
        'EnableNodeOptionsEnvironmentVariable',
        'EnableNodeCliInspectArguments',
        'GrantFileProtocolExtraPrivileges',
      ] as const
    ).filter(isOn),
  ).toEqual([]);
  expect(readFileSync(join(app, 'resources/third-party-licences.txt'), 'utf8')).toMatch(
    /^three \d/m,
  );
});

test('the deb installs, plays and leaves nothing when it is removed @real-time @long', async ({
  rig,
}) => {
  test.setTimeout(400_000);
  const output = join(rig.folder, 'output');
  await runIn(
    CHECKOUT,
    'bash',
    'assets/packaging/linux/make-deb.sh',
    await packageInto(output, CHECKOUT),
  );
  const deb = readdirSync(output).find((name) => name.endsWith('.deb'))!;

  // Into a root of its own, so that a test changes nothing on the machine.
  const root = join(rig.folder, 'root');
  mkdirSync(root);
  const dpkg = (...args: string[]) =>
    runIn(output, 'dpkg', `--root=${root}`, '--force-not-root,depends', '--log=/dev/null', ...args);
  await dpkg('--install', deb);
  await expectToPlay(rig, join(root, 'usr/bin/vblank'), root);
  expect(existsSync(join(root, 'usr/lib/udev/rules.d/70-vblank.rules'))).toBe(true);

  await dpkg('--purge', 'vblank');
  expect(readdirSync(root)).toEqual(['var']);
});

test('npm start plays from a fresh clone with no compiler or Python @real-time @long', async ({
  rig,
}) => {
  test.setTimeout(600_000);
  const clone = await freshClone(join(rig.folder, 'clone'));
  const start = ['npm', '--prefix', clone, 'start', '-s', '--'];
  const noTools = ['NODE_GYP_FORCE_PYTHON=/none', 'CC=/none', 'CXX=/none'];
  await runIn(clone, 'env', ...noTools, ...start, '--version');

  expect(existsSync(join(clone, 'node_modules/naudiodon/build/Release/naudiodon.node'))).toBe(
    false,
  );
  await expectToPlay(rig, 'env', clone, ...noTools, ...start);
});

const packed = async (clone: string) =>
  join(clone, (await runIn(clone, 'npm', 'pack', '--silent')).trim());
const gitUrl = async (clone: string) => `git+file://${clone}`;

const INSTALLS = [
  ['from npm pack', packed, ['--global'], 'bin'],
  ['from a git URL', gitUrl, ['--global', '--install-links'], 'bin'],
  ['from a git URL into a project', gitUrl, [], 'node_modules/.bin'],
] as const;

for (const [how, specOf, flags, binFolder] of INSTALLS) {
  test(`installed ${how}, vblank plays a song @real-time @long`, async ({ rig }) => {
    test.setTimeout(600_000);
    const clone = await freshClone(join(rig.folder, 'clone'));
    const prefix = join(rig.folder, 'prefix');
    mkdirSync(prefix);
    await runIn(prefix, 'npm', 'install', ...flags, '--prefix', prefix, await specOf(clone));
    rmSync(clone, { recursive: true });

    await expectToPlay(rig, join(prefix, binFolder, 'vblank'), prefix);
  });
}
