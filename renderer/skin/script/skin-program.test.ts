import { describe, expect, it } from 'vitest';
import { tap } from '../../../app/rules/play/play.fixture.ts';
import { luaSkin, skinDocument } from '../../../app/skin/test-skin.fixture.ts';
import { playedSkin, programOf } from './played-skin.fixture.ts';

const load = (code: string, files = {}, play = {}) =>
  playedSkin({ 'play.luaskin': luaSkin(code), ...files }, play);

/** What a function's body gives, while the skin loads. */
async function resultOf(body: string, files = {}, play = {}) {
  const code = `skin.text = {{ id = "t", font = 0, constantText = tostring((function() ${body} end)()) }}
    skin.font = {{ id = 0 }} show({ id = "t", dst = {{ h = 10 }} })`;
  return (await load(code, files, play)).skin.parts.at(-1).object.constantText;
}

const eachFrame = (body: string) =>
  `skin.customTimers = {{ id = 10000, timer = function()\nif state.timer(41) < 0 then return end ${body} end }}`;

describe("a stranger's code", () => {
  it.each([
    '/etc/passwd',
    'C:/Windows/win.ini',
    'config_sys.json',
    'skin/Other/secret.txt',
    'skin/Test/../Other/secret.txt',
    'skin/Test/../../../skin/Test/own.txt',
    'skin\\\\Test\\\\..\\\\..\\\\records.db',
  ])('cannot read %s', async (path) => {
    const reads = [];
    const tries = `io.open("${path}") or loadfile("${path}") or state.file_exists("${path}")`;
    expect(await resultOf(`return ${tries}`, { 'own.txt': 'x' }, { reads })).toBe('false');
    expect(reads).toEqual(['play.luaskin']);
  });

  it('reads its own package, by any way of writing a path', async () => {
    const body = 'return io.open("./SKIN\\\\test/parts/../Own.TXT"):read("*a")';
    expect(await resultOf(body, { 'own.txt': 'ours' })).toBe('ours');
  });

  it('writes over its package, in memory, and only for itself', async () => {
    const files = { 'own.txt': 'first' };
    const read = 'return io.open("skin/Test/own.txt"):read("*a")';
    const write = 'io.open("skin/Test/own.txt", "a"):write(", second"):close()';
    expect(await resultOf(`${write} ${read}`, files)).toBe('first, second');
    expect(await resultOf(read, files)).toBe('first');
  });

  it('can write 4 MiB and no more, however it spreads them', async () => {
    const body = `local piece = ("x"):rep(2^20 - 100)
      for count = 0, 99 do
        local file, problem = io.open("f" .. count, "w"):write(piece)
        if not file then return count .. " " .. problem end
      end`;
    expect(await resultOf(body)).toBe('4 f4: No space left');
  });

  it.each([
    ...['os.execute', 'os.exit', 'os.getenv', 'os.rename', 'os.tmpname', 'io.popen', 'debug'],
    ...[
      'package.loadlib',
      'package.cpath',
      'package.searchers',
      'package.loaded.debug',
      'string.dump',
    ],
    ...['host', 'js', 'fetch', 'vblank', 'state.http_get("http://localhost/")'],
  ])('has no %s', async (name) => {
    expect(await resultOf(`local found = ${name} return found`)).toBe('nil');
  });

  it('cannot load bytecode', async () => {
    expect(await resultOf('return select(2, load("\\27Lua", "x", "b"))')).toMatch(/binary chunk/);
  });

  it('finds a Java that does nothing', async () => {
    const body = `local java = require("luajava")
      java.bindClass("java.lang.Runtime"):getRuntime():exec("anything")
      return java.bindClass("com.badlogic.gdx.Gdx").input:isKeyPressed(62)`;
    expect(await resultOf(body)).toBe('false');
  });

  it("cannot change the score, a key's timer or the sound", async () => {
    const meddle = `state.set_timer(101, 0) state.event_exec(40) state.set_volume_key(0)
      state.number = function() return 999 end`;
    const code = `${eachFrame(meddle)}
      show({ id = "mine", timer = 101, dst = {{ w = 1, h = 1 }} })
      skin.value = {{ id = "ex", src = 0, y = 10, w = 100, h = 10, divx = 10, digit = 3, ref = 71 }}
      show({ id = "ex", dst = {{ w = 1, h = 1 }} })`;
    const { drawnAt } = await load(code, {}, { inputs: [tap(2000)] });
    expect(drawnAt(3000).map(({ cell }) => cell)).toEqual([[2, 1]]);
    expect(await resultOf('state.set_volume_key(0) return state.volume_key()')).toBe('1');
  });
});

describe('a fault', () => {
  it.each([
    ['local = 1', /^play\.luaskin:2: /],
    ['require("parts.bad")', /^parts\/bad\.lua:3: attempt to index a nil value/],
    ['require("absent")', /^play\.luaskin:2: module 'absent' not found/],
    ['dofile("absent.lua")', /^play\.luaskin:2: cannot open absent\.lua/],
    ['skin.destination = {}', /^play\.luaskin: it draws no notes/],
    [
      'local function deeper() return 1 + deeper() end deeper()',
      /^play\.luaskin:2: .*stack overflow/,
    ],
    ['local all = {} while true do all[#all + 1] = ("x"):rep(2^22) end', /play\.luaskin.*128 MiB/],
  ])('in loading names its place: %s', async (code, message) => {
    await expect(load(code, { 'parts/bad.lua': '\n\nreturn (nil).field' })).rejects.toThrow(
      message,
    );
  });

  it.each([
    ['return math.random(1, 0)', /^play\.luaskin:2: .*interval is empty/],
    ['error("no")', /^play\.luaskin:3: no$/],
    ['while true do end', /^play\.luaskin:3: it runs for too long/],
    [
      'while true do pcall(function() while true do end end) end',
      /^play\.luaskin:3: it runs for too long/,
    ],
    [
      'while true do coroutine.resume(coroutine.create(function() while true do end end)) end',
      /too long/,
    ],
    ['kept = {} for at = 1, 99 do kept[at] = ("x"):rep(2^22) end', /^play\.luaskin:2: .*128 MiB/],
  ])('in mid-song does too: %s', async (body, message) => {
    const { drawnAt } = await load(eachFrame(body));
    drawnAt(-1000);
    expect(() => drawnAt(1000)).toThrow(message);
  });

  it('is that a skin is for another key mode', async () => {
    await expect(load('', {}, { mode: 'beat-5k' })).rejects.toThrow('not a play skin for 5 keys');
  });

  it('is not a missing picture, nor what we lack', async () => {
    const { skin } = await load(`table.insert(skin.source, { id = 1, path = "gone.png" })
      table.insert(skin.image, { id = "gone", src = 1 }) show({ id = "gone", dst = {{}} })
      skin.pmchara = {{ id = "chara" }} show({ id = "chara", dst = {{}} })
      show({ id = "note", timer = 141, dst = {{}} })`);
    expect(skin.warnings).toEqual(['gone.png: the skin has no such file']);
    expect(skin.unsupported).toEqual(['pmchara', 'timer 141']);
  });
});

describe("beatoraja's Lua", () => {
  it.each([
    ['6 / 2', '3'],
    ['("%d%%, %s"):format(2.9, 4 / 2)', '2%, 2'],
    ['math.random(1.5, 1.9)', '1'],
    ['math.pow(2, 3) + math.atan2(0, 1)', '8'],
    ['("%d"):format(0 / 0) .. ("abcd"):sub(1, 5 / 2) .. table.concat({ 4 / 2 })', '0ab2'],
    ['100 / 2 .. " " .. 5 / 2 .. " 1.0"', '50 2.5 1.0'],
    ['string.sub(12.345, 1, 4.5)', '12.3'],
    ['("abc"):match("b.", 1.5) .. table.remove({ 1, 2 }, 2.5) .. os.date("!%Y", 0.5)', 'bc21970'],
    ['math.cosh(0) + math.sinh(0) + math.tanh(0) + math.frexp(8)', '1.5'],
    ['bit32.band(6, 3)', '2'],
    ['bit32.arshift(-8, 1) .. " " .. bit32.extract(255, 1, 2)', '4294967292 3'],
    [String.raw`"a\.b\\c\65"`, String.raw`a.b\cA`],
    ['state.rate()', '1'],
    ['require("event_util").event_observe_turn_true(os.time, os.time)()', 'true'],
    ['state.time() - state.timer_off_value > 0', 'true'],
    ['package.path', '?.lua;skin/Test/?.lua'],
    ['state.text(2) .. state.number(74)', 'ANNA1'],
  ])('has %s', async (expression, value) => {
    expect(await resultOf(`return ${expression}`)).toBe(value);
  });

  it('sorts by an order that holds for equals too', async () => {
    const body = `local list = { 3, 1, 2, 3, 3, 1, 2, 3 }
      table.sort(list, function(a, b) return a <= b end) return table.concat(list)`;
    expect(await resultOf(body)).toBe('11223333');
  });

  it("takes a path that is not from beatoraja's folder as one from the entry's", async () => {
    const body = `state.file_append("parts/own.txt", "!")
      return io.open("skin/Test/parts/own.txt"):read("*a") .. state.file_list("parts", "(o)(wn)")`;
    expect(await resultOf(body, { 'parts/own.txt': 'ours' })).toBe('ours!own\n');
  });

  it('keeps its modules from the header to the play', async () => {
    const files = {
      'count.lua': 'runs = (runs or 0) + 1',
      'play.luaskin': `require("count") ${luaSkin('assert(runs == 1)')}`,
    };
    await expect(load('', files)).resolves.toBeDefined();
  });

  it("runs an object's script only while the object is shown", async () => {
    const { drawnAt } =
      await load(`skin.imageset = {{ id = "set", images = { "note" }, value = function() error("ran") end }}
      show({ id = "set", draw = "timer(41) > 0", dst = {{ w = 1, h = 1 }} })`);
    drawnAt(-1000);
    expect(() => drawnAt(1000)).toThrow('ran');
  });
});

describe("a skin's settings", () => {
  const header = {
    property: [
      {
        name: 'Play side',
        item: [
          { name: '1P', op: 920 },
          { name: '2P', op: 921 },
        ],
      },
    ],
    filepath: [{ name: 'Notes', path: 'notes/*.png', def: 'ROUND' }],
    source: [{ id: 0, path: 'notes/*.png' }],
    destination: [920, 921].map((op) => ({ id: 'note', op: [op], dst: [{ x: op, w: 1, h: 1 }] })),
  };
  const pictures = { 'notes/flat.png': '', 'notes/round.PNG': '', 'notes/read me.txt': '' };

  describe.each([
    ['Lua', { 'play.luaskin': luaSkin('', header), ...pictures }],
    ['JSON', { 'play.json': JSON.stringify(skinDocument(header)), ...pictures }],
  ])('in %s', (_, files) => {
    const chosen = async (play) => {
      const { skin, drawnAt } = await playedSkin(files, play);
      return [...skin.files, ...drawnAt(-3000).map(({ x }) => x)];
    };

    it('are offered', async () => {
      expect((await programOf(files)).readHeader()).toMatchObject({
        modes: ['beat-7k'],
        options: [{ name: 'Play side', usual: 920 }],
        files: [{ choices: ['flat.png', 'round.PNG'], usual: 'round.PNG' }],
      });
    });

    it.each([
      [{}, ['notes/round.PNG', 920]],
      [{ side: 'right' }, ['notes/round.PNG', 921]],
      [{ side: 'right', settings: { options: { 'Play side': 920 } } }, ['notes/round.PNG', 920]],
      [{ settings: { files: { Notes: 'flat.png' } } }, ['notes/flat.png', 920]],
      [
        { settings: { files: { Notes: '../../gone.png' }, options: { 'Play side': 7 } } },
        ['notes/round.PNG', 920],
      ],
    ])('are followed: %j', async (play, expected) => {
      expect(await chosen(play)).toEqual(expected);
    });
  });
});

describe('a JSON skin', () => {
  const at = (x: number) => ({ id: 'note', dst: [{ x, w: 1, h: 1 }] });
  const jsonOf = (...destination) =>
    JSON.stringify(
      skinDocument({ destination, property: [{ name: 'A', item: [{ op: 900 }, { op: 901 }] }] }),
      null,
      1,
    );
  const placesOf = async (files) => (await playedSkin(files)).drawnAt(-3000).map(({ x }) => x);

  it('includes files, and takes the entries whose options hold', async () => {
    const entry = jsonOf(
      { if: [900], values: [at(1), at(2)] },
      { if: [900, 901], value: at(3) },
      { if: [[900, 901], -901], value: at(4) },
      { include: 'more.json' },
    );
    expect(await placesOf({ 'play.json': entry, 'more.json': JSON.stringify([at(5)]) })).toEqual([
      1, 2, 4, 5,
    ]);
  });

  it('includes from the folder of the file that asks, and has a last branch and lists of one', async () => {
    const entry = jsonOf({ include: 'p/a.json' }, [{ if: 901, value: at(1) }, { value: at(2) }], {
      id: 'note',
      timer: -1,
      dst: at(3).dst[0],
    });
    const files = { 'p/a.json': '[{"include":"b.json"}]', 'p/b.json': JSON.stringify([at(5)]) };
    expect(await placesOf({ 'play.json': entry, ...files })).toEqual([5, 2, 3]);
  });

  it("says which of beatoraja's names it uses in place of ids", async () => {
    const { skin } = await playedSkin({
      'play.json': jsonOf({ ...at(1), draw: 'judge_1p_early' }),
    });
    expect(skin.unsupported).toEqual(['name judge_1p_early']);
  });

  it('may have comments, and commas too many or too few', async () => {
    const loose = jsonOf(at(1)).replace('"type": 0,', '"type": 0 // keys\n').replace(/}$/, ',}');
    expect(await placesOf({ 'play.json': loose })).toEqual([1]);
  });

  it('names the line that is not JSON', async () => {
    await expect(placesOf({ 'play.json': jsonOf().replace('"name":', '"name"') })).rejects.toThrow(
      /^play\.json:3: /,
    );
  });

  it('cannot include itself for ever', async () => {
    await expect(placesOf({ 'play.json': jsonOf({ include: 'play.json' }) })).rejects.toThrow(
      /play\.json: .*includes/,
    );
  });
});
