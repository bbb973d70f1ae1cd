import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CAPTURED_POLL_REPLY } from '../../app/devices/bio2/captured.fixture.ts';
import { bytesOf, vendorDescriptor } from '../../app/devices/hid/descriptors.fixture.ts';
import { decodeInput } from '../../app/devices/hid/report-codec.ts';
import { parseReportDescriptor } from '../../app/devices/hid/report-descriptor.ts';
import { hex16 } from '../../app/devices/hid/usage.ts';
import { guessLayout } from '../../app/devices/mapping/guess-layout.ts';
import { LampReports } from '../../app/devices/mapping/lamp-reports.ts';
import { withPacket } from '../../app/devices/mapping/packet.ts';
import { findProfile, shapeOf } from '../../app/devices/mapping/profile.ts';
import { TestDevice } from '../../app/devices/mapping/test-device.fixture.ts';
import { readProfiles } from './profile-files.ts';

const BOARDS = new URL('../../../shared/reference/hid-devices.json', import.meta.url);
const PROFILES = await readProfiles(
  fileURLToPath(new URL('../../assets/profiles', import.meta.url)),
);

const layoutOf = (name) => PROFILES.find((profile) => profile.name === name).layout;

function lampReport(layout, descriptor, lit, ticker = '') {
  const reports = new LampReports(withPacket(parseReportDescriptor(descriptor), layout.packet));
  reports.configure(layout, null);
  const levels = Object.fromEntries(lit.map((lamp) => [lamp, 1]));
  return Buffer.from(reports.encode({ levels, ticker })[0]);
}

describe('packet layouts', () => {
  const LIT = ['p1.key1', 'p2.key7', 'vefx', 'left.green', 'right.red', 'neon'];
  const TICKER = '56 4f 4c 6d 32 20 20 20 20';

  test.each([
    ['ezusb2', 25, `${'00'.repeat(8)} 04 0000 0120 00 82 01 ${TICKER}`],
    ['ezusb', 25, `0120 00000000 04 00 82 01 ${'00'.repeat(6)} ${TICKER}`],
    ['ezusb', 16, `0120 00000000 04 00 82 01 ${'00'.repeat(6)}`],
    ['BIO2', 41, `000000 00008000 80${'00'.repeat(12)}80 0000 ${TICKER} 80000000 80 00800000`],
  ])('%s lights lamps and ticker in %i bytes', (name, size, hex) => {
    const report = lampReport(
      layoutOf(`${name} packets`),
      vendorDescriptor(64, size),
      LIT,
      'VOL.2',
    );
    expect(report).toEqual(bytesOf('00', hex));
  });

  test.each([
    [
      'ezusb2',
      `${'00'.repeat(8)} ffffffff 00 0000 000000`,
      `${'00'.repeat(8)} eefffe9f 00 f008 21430f`,
    ],
    ['ezusb', 'ffffffff 000000 0000 00000000 000000', 'fffe9fee 000000 f008 00000000 21430f'],
  ])('%s has buttons that are active low, two turntables and sliders', (name, rest, busy) => {
    const descriptor = vendorDescriptor(bytesOf(rest).length, 16);
    const device = new TestDevice(layoutOf(`${name} packets`), descriptor).send(bytesOf(rest));
    expect(device.seen()).toEqual([]);

    expect(device.send(bytesOf(busy)).seen().sort()).toEqual([
      ...['coin 1', 'p1.key1 1', 'p1.start 1', 'p1.turntable 1'],
      ...['p2.key7 1', 'p2.turntable -1', 'test 1'],
    ]);
    expect(device.sliders.slice(5).map(({ position }) => position)).toEqual([1, 2, 3, 4, 15]);
  });

  test('BIO2 reads the captured reply', () => {
    const device = new TestDevice(layoutOf('BIO2 packets'), vendorDescriptor(46, 48));
    expect(device.send(bytesOf(CAPTURED_POLL_REPLY)).seen()).toEqual([]);
    expect(device.sliders.map(({ position }) => position)).toEqual([0, 11, 15, 15, 15]);
  });
});

describe.skipIf(!existsSync(BOARDS))('descriptors of real boards', () => {
  const boards = () =>
    JSON.parse(readFileSync(BOARDS, 'utf8')).map((board) => {
      const bytes = bytesOf(board.reportDescriptorHex);
      const usbId = `${hex16(board.vendorId)}:${hex16(board.productId)}`;
      return { ...board, bytes, usbId, descriptor: parseReportDescriptor(bytes) };
    });
  const boardNamed = (name) => boards().find((board) => board.name.includes(name));
  const profileOf = ({ usbId, descriptor }) =>
    findProfile(PROFILES, { link: 'hid', usbId, interface: 0, ...shapeOf(descriptor) });

  test('every example input decodes to its stated meaning', () => {
    const examples = boards().flatMap(({ descriptor, examples }) =>
      examples
        .filter(({ meaning }) => meaning.startsWith('input'))
        .map((example) => ({ descriptor, ...example })),
    );
    expect(examples.length).toBeGreaterThan(15);

    for (const { descriptor, reportHex, meaning } of examples) {
      const values = new Map();
      decodeInput(descriptor, bytesOf(reportHex), ({ name }, value) => values.set(name, value));

      const uid = /UID (\w{16})|as (\w{16})/.exec(meaning);
      if (uid) {
        expect(Buffer.from([...values.values()]), meaning).toEqual(bytesOf(uid[1] ?? uid[2]));
        continue;
      }

      const stated = /buttons? ([\d, ]+)/.exec(meaning)?.[1].match(/\d+/g) ?? [];
      const down = [...values].filter(([name, value]) => name.startsWith('button') && value);
      expect(down, meaning).toEqual(stated.map((number) => [`button:${number}`, 1]));
      for (const [axis, name] of [
        ['X', 'axis:x'],
        ['Y', 'axis:y'],
      ]) {
        expect(values.get(name), meaning).toBe(Number(RegExp(`${axis}=(\\d+)`).exec(meaning)[1]));
      }
    }
  });

  test('each controller finds its own profile, though they share ids', () => {
    const inKonamiMode = { ...boardNamed('IIDX Pico'), usbId: '1ccf:8048' };
    expect([...boards(), inKonamiMode].map((board) => profileOf(board)?.name)).toEqual([
      ...['arcin-infinitas', 'arcin, 2014 firmware', 'IIDX Pico', 'Pico Game Controller'],
      ...['beef-board', undefined, undefined, 'IIDX Pico, Konami mode'],
    ]);
  });

  test('under other ids, a controller is guessed at and a card reader is not', () => {
    for (const { name, descriptor } of boards()) {
      expect(guessLayout(descriptor) !== null, name).toBe(!name.includes('reader'));
    }
  });

  test.each([
    ['infinitas', ['p1.key1', 'p1.key7'], '02 41 00'],
    ['2014', ['p1.key1', 'p1.key2'], '02 03 00'],
    ['IIDX Pico', ['p1.key1', 'p1.key7'], '02 ff 0000000000 ff 00000000 000000'],
    ['Pico Game', ['p1.key2'], '02 00 ff 0000000000000000 000000 000000'],
    ['beef', ['p1.key1', 'p1.start'], '00 81 00 000000 000000'],
  ])('lamps of %s', (name, lit, report) => {
    const board = boardNamed(name);
    expect(lampReport(profileOf(board).layout, board.bytes, lit)).toEqual(bytesOf(report));
  });

  test.each([
    ['infinitas', 'analog', ['010000ff7f', '010000027f', '010000fe7f'], [1, -1]],
    ['infinitas', 'digital', ['0100007f7f', '0100107f7f', '0100207f7f', '0100007f7f'], [1, -1, 0]],
    ['IIDX Pico', 'digital', ['0100008080', '010000ff80', '0100000080', '0100008080'], [1, -1, 0]],
    ['beef', 'analog with direction buttons', ['037f0000', '057f0020', '077f0020'], [1]],
  ])('turntable of %s, %s', (name, _, reports, expected) => {
    const board = boardNamed(name);
    const device = new TestDevice(profileOf(board).layout, board.bytes);
    for (const report of reports) device.send(bytesOf(report)).wait(1);
    expect(device.changes.map(({ value }) => value)).toEqual(expected);
  });
});
