import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test as base } from '@playwright/test';
import { seededRandom } from '../app/random.ts';
import { BUILD_FOLDER, CHECKOUT } from '../main/launcher/checkout.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';

const KILLS = process.env['VBLANK_LONG'] ? 200 : 5;
const MOST_WRITES_BEFORE_KILL = 60;
const LONGEST_WRITE_MS = 4;
const LONGEST_OPENING_MS = 400;

const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
const built = (name: string) => join(CHECKOUT, BUILD_FOLDER, name);
const rig = (name: string) => join(import.meta.dirname, 'rigs', name);

const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright asks for this form.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'vblank-records-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

async function run(script: string, ...args: string[]) {
  const electron = await ensureElectron();
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      electron,
      [script, ...args],
      { env, maxBuffer: 2 ** 26 },
      (_, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}

/** Resolves once it has printed so many writes. What it prints later is added to `shown` too. */
async function startWriter(dataFolder: string, prefix: string, writeCount: number) {
  const args = [rig('record-writer.ts'), built('database.thread.js'), dataFolder, prefix];
  const child = spawn(await ensureElectron(), args, { env });
  const closed = once(child, 'close');
  const shown: string[] = [];
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));

  await new Promise<void>((resolve) => {
    const lines = createInterface(child.stdout).on('close', resolve);
    lines.on('line', (line) => {
      if (line !== 'started') shown.push(line);
      if (shown.length >= writeCount) resolve();
    });
  });

  async function kill() {
    child.kill('SIGKILL');
    const [, signal] = await closed;
    expect({ signal, stderr }).toEqual({ signal: 'SIGKILL', stderr: '' });
  }
  return { shown, kill };
}

async function expectToHold(dataFolder: string, shown: readonly string[]) {
  // The next writer is to meet the files just as the kill has left them.
  const copy = mkdtempSync(`${dataFolder}-copy-`);
  cpSync(dataFolder, copy, { recursive: true });
  const audit = await run(rig('record-audit.ts'), copy);
  rmSync(copy, { recursive: true });

  expect(audit.code, audit.stderr).toBe(0);
  const { coins, plays, ...found } = JSON.parse(audit.stdout);
  const stored = new Set([...coins, ...plays]);

  expect(shown.filter((id) => !stored.has(id))).toEqual([]);
  expect(found).toMatchObject({
    cause: null,
    notices: [],
    purse: { coins: coins.length },
    total: { coins: coins.length, plays: plays.length },
    playCount: plays.length,
  });
}

function spin(durationMs: number) {
  // A timer is too coarse to fall inside a commit.
  for (const endMs = performance.now() + durationMs; performance.now() < endMs;);
}

test(`${KILLS} kills lose no coin or play that was shown, and count none twice`, async ({
  folder,
}) => {
  test.setTimeout(60_000 + KILLS * 5000);
  const dataFolder = join(folder, 'data');
  const random = seededRandom(5);
  const shown: string[] = [];
  mkdirSync(dataFolder);

  async function killWriter(round: number) {
    // Some fall into the opening of the files, and the recovery from the kill before.
    const isAtOpening = round % 5 === 3;
    const writeCount = isAtOpening ? 0 : 1 + Math.floor(random() * MOST_WRITES_BEFORE_KILL);
    const writer = await startWriter(dataFolder, `${round}`, writeCount);
    spin(random() * (isAtOpening ? LONGEST_OPENING_MS : LONGEST_WRITE_MS));
    await writer.kill();
    shown.push(...writer.shown);
  }

  for (let round = 0; round < KILLS; round++) {
    await Promise.all([expectToHold(dataFolder, [...shown]), killWriter(round)]);
  }
  await expectToHold(dataFolder, shown);
  expect(shown.length).toBeGreaterThan(KILLS / 2);
});

test('backup copies a running cabinet, and restore waits for it to end', async ({ folder }) => {
  const [dataFolder, file] = [join(folder, 'data'), join(folder, 'cabinet.zip')];
  const vblank = (...args: string[]) => run(built('cli.js'), ...args, '--data-dir', dataFolder);
  const settings = join(dataFolder, 'settings.json');

  const writer = await startWriter(dataFolder, 'live', 10);
  const shownBefore = [...writer.shown];
  try {
    expect(await vblank('backup', file)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Backed up 0 profiles, \d+ plays, .*cabinet\.zip\n$/),
      stderr: '',
    });
    expect(await vblank('restore', file)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^.*data: Vblank is running.*\n$/),
    });
  } finally {
    await writer.kill();
  }

  writeFileSync(settings, 'made later');
  const { keptIn } = JSON.parse((await vblank('restore', file, '--json')).stdout);
  expect(existsSync(settings)).toBe(false);
  expect(readFileSync(join(keptIn, 'settings.json'), 'utf8')).toBe('made later');
  await Promise.all([expectToHold(dataFolder, shownBefore), expectToHold(keptIn, writer.shown)]);
});
