import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ControllerInput } from './controller-input.ts';
import { bytesOf } from './descriptors.fixture.ts';
import { encodeLamps, findLampReport } from './lamp-report.ts';
import { decodeInput } from './report-codec.ts';
import { parseReportDescriptor } from './report-descriptor.ts';
import { hasSevenKeys, looksLikeGamepad } from './usual-layout.ts';

const BOARDS = new URL('../../../shared/reference/hid-devices.json', import.meta.url);

describe.skipIf(!existsSync(BOARDS))('descriptors of real boards', () => {
  const boards = () =>
    JSON.parse(readFileSync(BOARDS, 'utf8')).map((board) => ({
      ...board,
      descriptor: parseReportDescriptor(bytesOf(board.reportDescriptorHex)),
    }));
  const descriptorOf = (name) => boards().find((board) => board.name.includes(name)).descriptor;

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

  test('controllers have keys and lamps, card readers neither, and none is a gamepad', () => {
    for (const { name, descriptor } of boards()) {
      const isController = !name.includes('reader');
      expect(hasSevenKeys(descriptor), name).toBe(isController);
      expect(findLampReport(descriptor) !== undefined, name).toBe(isController);
      expect(looksLikeGamepad(descriptor), name).toBe(false);
    }
  });

  test.each([
    ['infinitas', ['p1.key1', 'p1.key7'], '02 41 00'],
    ['2014', ['p1.key1', 'p1.key2'], '02 03 00'],
    ['IIDX Pico', ['p1.key1', 'p1.key7'], '02 ff 0000000000 ff 00000000 000000'],
    ['Pico Game', ['p1.key2'], '02 00 ff 0000000000000000 000000 000000'],
    ['beef', ['p1.key1', 'p1.start'], '00 81 00 000000 000000'],
  ])('lamps of %s', (name, lit, report) => {
    const bytes = encodeLamps(findLampReport(descriptorOf(name)), 0, new Set(lit));
    expect(Buffer.from(bytes)).toEqual(bytesOf(report));
  });

  test.each([
    ['infinitas', 'analog', ['010000ff7f', '010000027f', '010000fe7f'], [1, -1]],
    ['infinitas', 'digital', ['0100007f7f', '0100107f7f', '0100207f7f', '0100007f7f'], [1, -1, 0]],
    ['IIDX Pico', 'digital', ['0100008080', '010000ff80', '0100000080', '0100008080'], [1, -1, 0]],
    ['beef', 'analog with direction buttons', ['037f0000', '057f0020', '077f0020'], [1]],
  ])('turntable of %s, %s', (name, _, reports, expected) => {
    const values = [];
    const input = new ControllerInput({
      descriptor: descriptorOf(name),
      source: name,
      side: 0,
      mayBeStick: false,
      onInput: ({ value }) => values.push(value),
    });
    reports.forEach((report, index) => input.receive(bytesOf(report), index * 1000));
    expect(values).toEqual(expected);
  });
});
