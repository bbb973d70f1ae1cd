import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import { STAGE_HEIGHT } from '../gpu/materials.ts';
import type { Painter } from '../gpu/painter.ts';
import { BLACK, PALETTE, WHITE } from '../theme/palette.ts';
import { drawFieldBackdrop } from './field.ts';
import { drawGaugeBackdrop } from './gauge-bar.ts';
import type { Layout } from './layout.ts';
import { drawTempoBackdrop } from './panels.ts';
import { drawScoreBackdrop } from './score-panel.ts';

const SCAN_LINE_PITCH = 4;

/** What holds still and belongs to no one player. */
export function drawBackdrop(painter: Painter, layout: Layout, { isReplay }: PlayOrder): void {
  const width = painter.stageWidth;
  painter.rect(0, 0, width, STAGE_HEIGHT, PALETTE.night);
  painter.beam(0, 420, width, -420, PALETTE.blue, 0.14);
  painter.beam(0, 420, width, STAGE_HEIGHT - 420, PALETTE.magenta, 0.07);
  for (let y = 0; y < STAGE_HEIGHT; y += SCAN_LINE_PITCH)
    painter.rect(0, y, width, 1, WHITE, 0.012);

  const { bga } = layout;
  painter.rect(bga.x - 2, bga.y - 2, bga.width + 4, bga.height + 4, PALETTE.line);
  painter.rect(bga.x, bga.y, bga.width, bga.height, BLACK);
  drawTempoBackdrop(painter, layout, isReplay);
}

export function drawSeatBackdrop(painter: Painter, layout: Layout, order: PlayOrder): void {
  for (const field of layout.fields) drawFieldBackdrop(painter, field);
  drawGaugeBackdrop(painter, layout, order);
  drawScoreBackdrop(painter, layout, order);
}
