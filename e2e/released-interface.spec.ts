// What programs may rely on. A later release may add to these lists, and never takes from them.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { cabinetTest as test } from './rigs/cabinet.ts';
import { writeSong } from './rigs/test-song.ts';

const COMMON_FLAGS = [
  '--help',
  '--version',
  '--cabinet',
  '--songs',
  '--bio2',
  '--data-dir',
  '--json',
];

const FLAGS = {
  play: ['--autoplay', '--era', '--report'],
  replay: ['--verify'],
  scan: [],
  inspect: ['--notes', '--draw'],
  render: ['--out'],
  drift: ['--era', '--display', '--output-type', '--refresh-mode', '--correct', '--at'],
  'io-test': ['--seconds'],
  backup: [],
  restore: [],
  serve: ['--host', '--port'],
  'token add': [],
  'token revoke': [],
  'token list': [],
  doctor: [],
};

const BACKUP = {
  string: 'file release',
  number: 'madeAtMs profiles plays replays songFiles bytes',
};

/** Of a command's last line, by type. */
const FIELDS = {
  play: {
    number: 'notes exScore maxCombo frames droppedFrames underruns maxDriftMs',
    string: 'replay hash',
    array: 'warnings',
  },
  replay: { string: 'file hash', number: 'exScore', boolean: 'matches' },
  inspect: {
    string: 'file md5 sha256 title artist mode',
    number: 'initialBpm totalNotes longNotes mines firstNoteUs lastNoteUs lastEndUs',
    array: 'warnings notes',
  },
  'inspect, failing': { string: 'file error' },
  render: { string: 'file out', number: 'seconds', array: 'warnings' },
  drift: { number: 'era displayHz atSeconds engineHz frameHz driftMs', string: 'outputType' },
  'io-test': { number: 'timeUs value', string: 'device control input' },
  scan: { number: 'charts failed', array: 'failures' },
  backup: BACKUP,
  restore: { ...BACKUP, string: `${BACKUP.string} keptIn` },
  'token add': { string: 'name token' },
  'token list': { string: 'name', number: 'madeAtMs', boolean: 'isRevoked' },
  doctor: { string: 'check message', boolean: 'ok', null: 'advice' },
};

function typeOf(value: unknown) {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

test('every released command has its flags', async ({ rig }) => {
  for (const [command, flags] of Object.entries(FLAGS)) {
    const { stdout } = await rig.run([...command.split(' '), '--help']);
    expect(stdout).toContain(`Usage: vblank ${command} `);
    expect(stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm), command).toEqual(
      expect.arrayContaining([...COMMON_FLAGS, ...flags]),
    );
  }
});

test('every released JSON field has its name and type', async ({ rig }) => {
  async function check(name: keyof typeof FIELDS, ...args: string[]) {
    const { stdout } = await rig.run([...name.split(',')[0].split(' '), ...args, '--json']);
    const line = JSON.parse(stdout.trim().split('\n').at(-1)!);
    for (const [type, fields] of Object.entries(FIELDS[name])) {
      for (const field of fields.split(' '))
        expect(typeOf(line[field]), `${name}: ${field}`).toBe(type);
    }
    return line;
  }

  const presses = setInterval(() => [[1], []].forEach((keys) => rig.controller.set(keys)), 100);
  await check('io-test', '--seconds', '2').finally(() => clearInterval(presses));

  const chart = writeSong(join(rig.folder, 'songs'), 'Scale', ['key1', 'key7']);
  const backup = join(rig.folder, 'backup.zip');
  const { replay } = await check('play', chart, '--autoplay');
  await check('replay', replay, '--verify');
  await check('inspect', chart, '--notes');
  await check('inspect, failing', join(rig.folder, 'absent.bme'));
  await check('render', chart, '--out', join(rig.folder, 'out.wav'));
  await check('drift', '--era', '17', '--display', '60');
  await check('scan', join(rig.folder, 'songs'));
  await check('backup', backup);
  await check('restore', backup);
  await check('token add', 'By the door');
  await check('token list');
  await check('doctor');
});
