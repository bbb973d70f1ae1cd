import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MODES } from '../../../app/rules/chart/lanes.ts';
import { overlap } from '../../../app/skin/draw/quad-list.ts';
import { playedSkin, programOf } from './played-skin.fixture.ts';

const FOLDER = new URL('../../../assets/skins/vblank/', import.meta.url);
const FILES = Object.fromEntries(
  ['play.luaskin', ...readdirSync(FOLDER)].map((name) => [
    name,
    readFileSync(new URL(name, FOLDER), 'utf8'),
  ]),
);
const { options } = (await programOf(FILES)).readHeader();

const SEATS = [{}, { side: 'right' }, { controls: 0 }, { controls: 1, side: 'right' }];
const LAYOUTS = Object.entries(MODES).flatMap(([mode, { sides }]) =>
  SEATS.slice(0, sides === 2 ? 1 : 4).flatMap((seat) =>
    [true, false].map((isWide) => ({ mode, ...seat, around: { isWide } })),
  ),
);

it.each(LAYOUTS)('its widest lanes are on the screen and clear of the BGA: %j', async (play) => {
  const settings = { options: { 'Lane width': options[0].items.at(-1).op } };
  const { skin, results, look, drawnAt } = await playedSkin(FILES, { ...play, settings });
  drawnAt(1000);
  const { lanes, bga } = look.landmarks();

  expect({ results, ...skin }).toMatchObject({ results: null, warnings: [], unsupported: [] });
  expect(lanes).toHaveLength(MODES[play.mode].sides * (MODES[play.mode].keysPerSide + 1));
  for (const { region } of lanes) {
    expect(region.left >= 0 && region.right <= skin.width).toBe(true);
    expect(bga !== null && overlap(region, bga)).toBe(false);
  }
});

it.each(options)('each choice of $name makes another skin', async ({ name, items }) => {
  const skins = await Promise.all(
    items.map(({ op }) => playedSkin(FILES, { settings: { options: { [name]: op } } })),
  );
  expect(new Set(skins.map(({ skin }) => JSON.stringify(skin))).size).toBe(items.length);
});
