import type { Texture } from 'three';
import type { ChartInfo } from '../../app/rules/chart/chart.ts';
import { difficultyLabel, difficultyOf } from '../../app/rules/labels/labels.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { Sheet, type Scale } from '../gpu/sheet.ts';
import { cssColour, difficultyColour, FONT_FAMILY, PALETTE } from '../theme/palette.ts';

const MOST_CHARACTERS = 80;

/** A title may be in any script, so it gets a texture of its own rather than our glyphs. */
export function paintTitleCard(info: ChartInfo, { width, height }: Box, scale: Scale): Texture {
  const sheet = new Sheet(width, height, scale);
  sheet.add(width, height, (brush) => {
    brush.font = `800 30px ${FONT_FAMILY}`;
    brush.fillStyle = cssColour(PALETTE.text);
    brush.fillText(
      [info.title, ...info.subtitles].join(' ').slice(0, MOST_CHARACTERS),
      0,
      32,
      width,
    );

    const level = `${difficultyLabel(info)} ${info.level || ''}`.trim();
    brush.font = `700 17px ${FONT_FAMILY}`;
    brush.fillStyle = cssColour(difficultyColour(difficultyOf(info)));
    brush.fillText(level, 0, 57);

    const artistX = brush.measureText(level).width + 14;
    brush.font = `500 17px ${FONT_FAMILY}`;
    brush.fillStyle = cssColour(PALETTE.dim);
    brush.fillText(info.artist.slice(0, MOST_CHARACTERS), artistX, 57, width - artistX);
  });
  return sheet.toTexture();
}
