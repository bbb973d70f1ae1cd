import { describe, expect, it } from 'vitest';
import { TestCabinet } from '../../../cabinet/cabinet.fixture.ts';
import { BLANK_STATUS } from '../../../devices/mapping/controller-status.ts';
import { EMPTY_LAYOUT, layoutSchema } from '../../../devices/mapping/layout.ts';
import { TestDevice } from '../../../devices/mapping/test-device.fixture.ts';
import { withSlider } from '../../../model/sliders.ts';

const KEYS = [32, 31, 30, 29, 28, 27, 26];
const [BACK_KEY, , , FINISH_KEY, , , SKIP_KEY] = KEYS;

const STATUS = {
  ...BLANK_STATUS,
  id: 'odd',
  name: 'Odd',
  isForGames: true,
  state: 'live',
  longestInputBytes: 7,
  controls: ['button:21', 'axis:z'],
  outputs: [1, 9, 10, 11].map((number) => ({
    name: `ordinal:${number}`,
    hasLevels: number > 8,
    looksLikeLamp: true,
  })),
};

/** The odd board plugged into a cabinet, wired up as the IO thread does it. */
class Bench {
  cabinet = new TestCabinet().boot();
  device = new TestDevice();
  noise = () => ({});

  constructor(layout, more = {}) {
    if (layout) {
      const mapping = { name: 'Odd', port: '', layout: layoutSchema.parse(layout), ...more };
      this.cabinet.change((model) => ({ ...model, mappings: { odd: mapping } }));
    }
    this.device.onWatched = (news) => this.cabinet.tell('onWatched', news);
    this.device.onInput = ({ input, value }) => this.cabinet.set(input, value, 'odd');
    this.cabinet.plugIn(STATUS);
  }

  get layout() {
    return this.cabinet.model.mappings.odd?.layout ?? EMPTY_LAYOUT;
  }

  get asked() {
    return this.cabinet.screen.picture.instruction;
  }

  move(controls, ms = 20) {
    for (let left = ms; left > 0; left -= 20) {
      const isWatched = this.cabinet.snapshot.traits.attention?.isWatched ?? false;
      this.device.reader.configure(this.layout, isWatched, this.device.nowUs);
      this.device.move({ ...this.noise(), ...controls }, 20);
      this.cabinet.wait(20);
    }
    return this;
  }

  rest() {
    return this.move({}, 1200);
  }

  tap(...buttons) {
    for (const button of buttons) this.move({ buttons: [button] }).move({ buttons: [] }, 100);
    return this;
  }

  /** One turn of the 16-bit platter, across its wrap. */
  turn(direction, steps = 32) {
    const from = this.device.controls.z ?? 0;
    for (let step = 1; step <= steps; step++) this.move({ z: from + direction * step * 2048 });
    return this.rest();
  }

  mapKeys() {
    return this.rest().tap(21, ...KEYS);
  }

  importing(file, profile) {
    return this.cabinet
      .choose('Import')
      .answer('listMappingFiles', [file])
      .choose(file)
      .answer('readMappingFile', profile);
  }

  open(...labels) {
    this.cabinet.press('test').choose('Controllers', 'Odd', ...labels);
    return this;
  }
}

describe('an unknown controller', () => {
  it('is mapped from nothing with its own buttons, lamps included', () => {
    const bench = new Bench();
    expect(bench.rest().cabinet.screen.title).toBe('New controller');
    expect(bench.tap(21).asked).toBe('Press P1 KEY 1');

    bench.tap(...KEYS).turn(-1);
    bench.move({ hat: 2 }).move({ hat: 15 }, 100).tap(SKIP_KEY, 22, FINISH_KEY);
    expect(bench.layout.buttons).toMatchObject({
      'p1.key7': ['button:26'],
      'p1.start': ['hat right'],
      vefx: ['button:22'],
    });
    expect(bench.layout.turntables['p1.turntable']).toMatchObject([
      { kind: 'absolute', control: 'axis:z', countsPerTurn: 65536, isInverted: true },
    ]);

    expect(bench.cabinet.screen.title).toBe('Saved');
    expect(bench.layout.lamps).toMatchObject({
      'p1.key1': ['ordinal:1'],
      'p1.key2': ['ordinal:9'],
    });
    expect(bench.tap(...KEYS).cabinet.screen.picture.note).toBe('3 to go.');
    bench
      .move({ buttons: [SKIP_KEY] }, 1100)
      .move({ buttons: [] }, 100)
      .cabinet.choose('No');
    expect(bench.cabinet.snapshot.traits.attention.litOutput).toBe('ordinal:1');
    bench.tap(KEYS[4], KEYS[1], KEYS[1], KEYS[1]);
    expect(bench.layout.lamps).toEqual({
      'p1.key5': ['ordinal:1'],
      'p1.key2': ['ordinal:9 red', 'ordinal:10 green', 'ordinal:11 blue'],
    });
  });

  it.each([
    [[7], 'select', 'Usual layout'],
    [[6, 7], 'operator', 'A guess'],
  ])('that looks usual works the offer as the footer says: %j', (keys, name, profile) => {
    const buttons = { 'p1.key6': ['button:26'], 'p1.key7': ['button:27'], effect: ['button:21'] };
    const bench = new Bench({ buttons }, { isGuess: true, profile: 'A guess' }).rest();
    const { screen, model } = bench.tap(...keys.map((key) => 20 + key)).cabinet;
    expect([screen.name, model.mappings.odd.profile]).toEqual([name, profile]);
    expect(screen.title).toBe(name === 'select' ? undefined : 'Mapping Odd');
  });

  it('does not take a nudge for a full turn', () => {
    const bench = new Bench().mapKeys();
    const nudge = (from, counts) => {
      for (let step = 1; step <= 10; step++) bench.move({ z: from + (step * counts) / 10 });
      return bench.rest();
    };
    expect(nudge(0, 40).cabinet.screen.picture.note).toMatch('That was 40 steps');
    expect(nudge(40, 220).asked).toBe('Press P1 START');
    expect(bench.tap(FINISH_KEY).layout.turntables['p1.turntable'][0].countsPerTurn).toBe(260);
  });

  it('is offered once, and the cabinet goes back to its songs if nobody answers', () => {
    const { cabinet } = new Bench().rest();
    expect(cabinet.wait(21_000).screen.name).toBe('select');
    expect(cabinet.model.mappings).toEqual({});
  });

  it('is offered again after a replug, and a lesson that nobody answers ends too', () => {
    const bench = new Bench().rest().tap(21);
    expect(bench.cabinet.wait(151_000).screen.name).toBe('select');
    for (const controllers of [[], [STATUS]]) bench.cabinet.plugIn(...controllers);
    expect(bench.rest().cabinet.screen.title).toBe('New controller');
  });

  it('is not left with four keys by a second tap of key 4', () => {
    expect(new Bench().rest().tap(21, ...KEYS.slice(0, 4), FINISH_KEY).asked).toBe(
      'Press P1 KEY 5',
    );
  });

  it('is not offered in a song', () => {
    const cabinet = new TestCabinet().boot().press('p1.key1');
    cabinet.plugIn(STATUS);
    expect(cabinet.wait(100).screen.name).toBe('loading');
  });

  it('has its noisy axis ignored', () => {
    const bench = new Bench();
    let count = 0;
    bench.noise = () => ({ rx: (count++ * 97) % 256 });
    expect(bench.rest().tap(21).cabinet.screen.picture.note).toBe(
      'Ignored, for moving at rest: Axis RX',
    );
    expect(bench.tap(...KEYS).rest().asked).toBe('Turn P1 TURNTABLE clockwise, one full turn');
  });

  it.each([
    ['relative', [...Array(20).fill({ wheel: 30 }), {}], null, { countsPerTurn: 600 }],
    [
      'two-button',
      [{ buttons: [22] }, { buttons: [] }],
      [{ buttons: [23] }, { buttons: [] }],
      { anticlockwise: 'button:23' },
    ],
    [
      'three-state',
      [{ rx: 255 }, { rx: 128 }],
      [{ rx: 0 }, { rx: 128 }],
      { clockwise: 255, anticlockwise: 0 },
    ],
  ])('shows that its turntable is %s', (kind, clockwise, anticlockwise, fields) => {
    const bench = new Bench().mapKeys();
    for (const way of [clockwise, anticlockwise ?? []]) {
      for (const controls of way) bench.move(controls);
      bench.move({ wheel: 0 }, 1200);
    }
    expect(bench.tap(FINISH_KEY).layout.turntables['p1.turntable']).toMatchObject([
      { kind, ...fields },
    ]);
  });

  it('names a button that has had its turn, and goes back for a wrong one', () => {
    const bench = new Bench().rest().tap(21, 32, 31, 31);
    expect([bench.asked, bench.cabinet.screen.picture.note]).toEqual([
      'Press P1 KEY 3',
      'That is P1 KEY 2.',
    ]);
    expect(bench.tap(BACK_KEY, 25).cabinet.screen.picture.note).toBe('P1 KEY 2 is Button 25.');
  });
});

describe('a mapped controller', () => {
  const LAYOUT = {
    buttons: { 'p1.key1': ['button:21'], 'p1.key2': ['button:22'] },
    turntables: { 'p1.turntable': [{ kind: 'absolute', control: 'axis:z' }] },
  };

  it('has one control redone alone, or added to, with a conflict shown', () => {
    const bench = new Bench(LAYOUT).open('Single controls', 'P1 KEY 1').rest().tap(25);
    expect(bench.layout.buttons).toEqual({ 'p1.key1': ['button:25'], 'p1.key2': ['button:22'] });

    bench.cabinet.adjust('P1 KEY 1', 1);
    bench.move({}).rest().tap(22);
    expect(bench.layout.buttons['p1.key1']).toEqual(['button:25', 'button:22']);
    expect(bench.cabinet.screen.warning).toBe('These share a control: P1 KEY 1, P1 KEY 2.');
  });

  it('has a slider mapped with a mouse, and that sets the volume', () => {
    const bench = new Bench(LAYOUT).open('Single controls');
    const item = bench.cabinet.screen.picture.clickable.indexOf('slider1');
    bench.cabinet.tell('onClick', { command: 'select', item });
    bench.rest().move({ slider: 0 }).rest();
    expect(bench.layout.sliders).toEqual({ slider1: ['axis:slider inverted'] });

    for (const change of bench.move({ slider: 204 }).device.sliders) {
      bench.cabinet.change((model) => withSlider(model, change));
    }
    expect(bench.cabinet.settings.masterVolume).toBe(20);
  });

  it('is calibrated by one full turn, pauses included', () => {
    const bench = new Bench(LAYOUT).open('Turntables', 'P1 calibrate').rest();
    bench.turn(1, 30).turn(1, 18).tap(21);
    expect(bench.layout.turntables['p1.turntable'][0].countsPerTurn).toBe(48 * 2048);
  });

  it('believes a short turn only if it is repeated', () => {
    const bench = new Bench(LAYOUT).open('Turntables', 'P1 calibrate').rest();
    const turn = (counts) => {
      const from = bench.device.controls.z ?? 0;
      for (let step = 1; step <= 10; step++) bench.move({ z: from + (step * counts) / 10 });
      return bench.rest().tap(21).cabinet.screen.title;
    };
    expect([turn(40), turn(150), turn(140)]).toEqual([
      'One full turn',
      'One full turn',
      'Turntables',
    ]);
    expect(bench.layout.turntables['p1.turntable'][0].countsPerTurn).toBe(140);
  });

  it('keeps its debounce, and says what has lost its control', () => {
    const buttons = { 'p1.key1': ['button:21'], 'p2.key1': ['button:32'] };
    const bench = new Bench({ buttons, debounceMs: 9 })
      .open('Map as player 1')
      .rest()
      .tap(...KEYS, FINISH_KEY);
    expect(bench.layout.debounceMs).toBe(9);
    expect(bench.cabinet.screen.picture.note).toMatch('No longer mapped: P2 KEY 1.');
    expect(bench.cabinet.press('confirm').choose('Yes').screen.title).toBe('Controllers');
  });

  it('keeps its mapping through a lesson that is given up, and through an import that does not fit', () => {
    const bench = new Bench(LAYOUT).open('Map as player 2').rest();
    const before = bench.layout;
    bench.cabinet.press('back');

    const profile = { name: 'Other', layout: layoutSchema.parse({ buttons: { vefx: ['KeyQ'] } }) };
    bench.importing('other.json', profile);
    expect(bench.layout).toBe(before);
    expect(bench.cabinet.said).toMatch('other.json is not imported: Odd has none');
  });

  it('keeps what a lesson did not come to, unless its control was taken', () => {
    const buttons = { ...LAYOUT.buttons, 'p2.key1': ['button:23'], vefx: ['button:24'] };
    const bench = new Bench({ buttons }).open('Map as player 2').rest().tap(22);
    bench.cabinet.press('back');
    expect(bench.layout.buttons).toEqual({
      'p2.key1': ['button:22'],
      'p1.key1': ['button:21'],
      vefx: ['button:24'],
    });
  });

  it('keeps its turntable when a lesson is cancelled half way', () => {
    const bench = new Bench(LAYOUT).open('Single controls', 'P1 TURNTABLE').rest().tap(25);
    expect(bench.asked).toMatch('anticlockwise');
    bench.cabinet.press('back');
    expect(bench.layout).toEqual(layoutSchema.parse(LAYOUT));
  });

  it('refuses packets that are longer than its reports', () => {
    const bench = new Bench(LAYOUT).open();
    const packet = { inputs: [{ byte: 8, bits: 1, names: ['test'] }], outputs: [] };
    const profile = { name: 'Long', layout: layoutSchema.parse({ packet }) };
    expect(bench.importing('long.json', profile).said).toMatch('too short');
  });

  it('changes side, and has that undone', () => {
    const bench = new Bench(LAYOUT).open('Side');
    expect(Object.keys(bench.layout.buttons)).toEqual(['p2.key1', 'p2.key2']);
    bench.cabinet.press('back', 'back').choose('Undo changes');
    expect(Object.keys(bench.layout.buttons)).toEqual(['p1.key1', 'p1.key2']);
  });
});
