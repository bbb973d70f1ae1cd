import type { Texture } from 'three';
import type { RowView } from '../../../app/screens/select/select-view.ts';
import { Sheet, type Brush, type Scale } from '../../gpu/sheet.ts';
import { tr } from '../../language/translate.ts';
import { FONT_FAMILY } from '../../theme/palette.ts';

export const LABEL = { width: 380, height: 40 };

const BASELINE = 30;
const MARK_GAP = 12;
/** More would not fit, and would only be slower to measure. */
const MOST_CHARACTERS = 80;

/** A title may be in any script, so each row gets a white texture of its own. */
export class RowLabels {
  readonly #scale: Scale;
  readonly #textures = new Map<string, Texture>();

  constructor(scale: Scale) {
    this.#scale = scale;
  }

  of(row: RowView): Texture {
    const key = keyOf(row);
    const known = this.#textures.get(key);
    if (known) return known;

    const texture = paintLabel(row, this.#scale);
    this.#textures.set(key, texture);
    return texture;
  }

  keepOnly(rows: readonly RowView[]): void {
    const kept = new Set(rows.map(keyOf));
    for (const [key, texture] of this.#textures) {
      if (kept.has(key)) continue;
      texture.dispose();
      this.#textures.delete(key);
    }
  }
}

function keyOf({ title, mark }: RowView): string {
  return `${tr(mark)} ${tr(title)}`;
}

function paintLabel(row: RowView, scale: Scale): Texture {
  const [title, mark] = [tr(row.title), tr(row.mark).toUpperCase()];
  const sheet = new Sheet(LABEL.width, LABEL.height, scale);
  sheet.add(LABEL.width, LABEL.height, (brush) => {
    brush.fillStyle = 'white';
    brush.font = `700 18px ${FONT_FAMILY}`;
    const markWidth = brush.measureText(mark).width;
    brush.fillText(mark, LABEL.width - markWidth, BASELINE - 2);

    brush.font = `700 27px ${FONT_FAMILY}`;
    const room = LABEL.width - (mark ? markWidth + MARK_GAP : 0);
    brush.fillText(shortened(brush, title, room), 0, BASELINE, room);
  });
  return sheet.toTexture();
}

/** A title is squeezed by up to this much before it loses its end. */
const MOST_SQUEEZE = 1.3;

function shortened(brush: Brush, title: string, room: number): string {
  const characters = Array.from(title).slice(0, MOST_CHARACTERS);
  const share = (MOST_SQUEEZE * room) / brush.measureText(characters.join('')).width;
  if (share >= 1) return characters.join('');
  return `${characters.slice(0, Math.floor(share * characters.length) - 1).join('')}…`;
}
