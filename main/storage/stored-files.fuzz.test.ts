import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedJson, runs, unlessRefused } from '../../app/fuzz.fixture.ts';
import { TestDevice } from '../../app/devices/mapping/test-device.fixture.ts';
import { chartAsPlayed } from '../../app/rules/play/chart-as-played.ts';
import { chartOf } from '../../app/rules/play/play.fixture.ts';
import { toReplay } from '../../app/rules/play/replay.ts';
import { simulate } from '../../app/rules/play/result.ts';
import { parseWhole } from './lenient-json.ts';
import { LISTS_FORMAT } from './lists-file.ts';
import { MAPPINGS_FORMAT } from './mappings-file.ts';
import { SETTINGS_FORMAT } from './parse-settings.ts';
import { parseProfile } from './profile-files.ts';

const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), 'utf8');
const SYNTAX = /^(line \d+ is not valid JSON|it is (cut short|empty))/.source;

it.each([
  ['settings', SETTINGS_FORMAT],
  ['mappings', MAPPINGS_FORMAT],
  ['lists', LISTS_FORMAT],
])('what is salvaged of damaged %s is read back whole once it is saved', (name, format) => {
  const property = fc.property(damagedJson(fixture(name)), (text) => {
    const saved = JSON.stringify(format.toJson(format.parse(text).value));
    const { value, problems } = format.parse(saved);
    expect([format.toJson(value), problems]).toEqual([JSON.parse(saved), []]);
  });
  fc.assert(property, runs(400));
});

it('a damaged layout is refused with the field or line, or works a device', () => {
  const { name, layout } = JSON.parse(fixture('mappings')).devices['1209:0001'];
  const refusal = new RegExp(`${SYNTAX}|^"[^]*": |^(Unrecognized key|Invalid input)|newer Vblank`);

  const property = fc.property(
    damagedJson(JSON.stringify({ formatVersion: 1, name, layout })),
    (text) => {
      const profile = unlessRefused(refusal, () => parseProfile(text));
      if (!profile) return;
      const device = new TestDevice(profile.layout)
        .move({})
        .move({ buttons: [21], z: 9000, wheel: 9 });
      for (const change of device.seen()) expect(change).toMatch(/ (-1|0|1)$/);
    },
  );
  fc.assert(property, runs(400));
});

it('a damaged replay is refused with the field or line, or runs to its end', () => {
  const chart = chartOf('#LNMODE 3\n#00111:0102\n#00252:0101\n#00316:01\n#004D1:0A');
  const refusal = new RegExp(`${SYNTAX}|damaged at \\w|Vblank`);

  const property = fc.property(damagedJson(fixture('replay')), (text) => {
    const replay = unlessRefused(refusal, () => toReplay(parseWhole(text, Infinity)));
    if (!replay) return;
    const { setup, log, endUs } = replay;
    expect(simulate(chartAsPlayed(chart, setup), setup, log, endUs).hash).toMatch(/^[0-9a-f]{16}$/);
  });
  fc.assert(property, runs(400));
});
