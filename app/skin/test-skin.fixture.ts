// A small skin of our own, in beatoraja's format. Its one picture is a grid of cells of 10 pixels.

export const SHEET = { width: 240, height: 100 };
/** The lanes are 40 wide, from x = 100. The judge line is at y = 200, and they are 500 high. */
export const LANES = Array.from({ length: 8 }, (_, at) => ({
  x: 100 + 40 * at,
  y: 200,
  w: 40,
  h: 500,
}));

const IMAGES = ['note', 'head', 'tail', 'held', 'waiting', 'mine'];

/** Each image is one cell of the top row, in the order of `IMAGES`. */
export function skinDocument({
  image = [],
  destination = [],
  ...more
}: Record<string, never[]> = {}) {
  const inEachLane = (id: string) => LANES.map(() => id);
  return {
    type: 0,
    name: 'Test skin',
    source: [{ id: 0, path: 'sheet.png' }],
    image: [...IMAGES.map((id, at) => ({ id, src: 0, x: 10 * at, y: 0, w: 10, h: 10 })), ...image],
    note: {
      ...{ id: 'notes', dst: LANES, note: inEachLane('note'), mine: inEachLane('mine') },
      ...{ lnstart: inEachLane('head'), lnend: inEachLane('tail') },
      ...{ lnbodyActive: inEachLane('held'), lnbody: inEachLane('waiting') },
    },
    destination: [{ id: 'notes', offset: 30 }, ...destination],
    ...more,
  };
}

function toLua(value: unknown): string {
  if (typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value!).map(
    ([key, each]) => (Array.isArray(value) ? '' : `${key}=`) + toLua(each),
  );
  return `{${entries.join(',')}}`;
}

/** An entry file. `code` begins on line 2, runs only for a play, and can use `skin`, `state` and `show`. */
export function luaSkin(code = '', fields = {}): string {
  const show = 'local function show(each) table.insert(skin.destination, each) end';
  const start = `local skin, state = ${toLua(skinDocument(fields))}, require("main_state") ${show}`;
  return `${start} if not skin_config then return skin end\n${code}\nreturn skin`;
}
