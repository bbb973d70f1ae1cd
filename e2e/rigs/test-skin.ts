import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { luaSkin, SHEET } from '../../app/skin/test-skin.fixture.ts';

/** Nothing of our own look has this colour. */
export const SKIN_COLOUR = 0xff00ff;
/** From the top left of a screen of 1280x720. The skin fills it with that colour. */
export const SKIN_PATCH = { x: 1000, y: 520, width: 100, height: 100 };

/** Writes a skin in a new folder in `parent`, and gives its entry file. `code` is on its line 2. */
export function writeSkin(parent: string, name: string, code = '') {
  const folder = join(parent, name);
  mkdirSync(folder, { recursive: true });
  const data = Buffer.alloc(3 * SHEET.width * SHEET.height, SKIN_COLOUR.toString(16), 'hex');
  writeFileSync(join(folder, 'sheet.png'), encode({ ...SHEET, data, channels: 3 }));

  const destination = [{ id: 'note', dst: [{ x: 1000, y: 100, w: 100, h: 100 }] }];
  writeFileSync(join(folder, 'play.luaskin'), luaSkin(code, { name, destination }));
  return join(folder, 'play.luaskin');
}
