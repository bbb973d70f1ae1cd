import type { CabinetMessage } from '../../app/cabinet/messages.ts';
import type { MatchNews, Standing } from '../../app/net/link/link-news.ts';
import { tAs } from '../../app/ui-text.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { tr } from '../language/translate.ts';
import { BLACK, PALETTE } from '../theme/palette.ts';
import { RivalView } from './rival-view.ts';

const PADDING = 12;
const ROW_HEIGHT = 30;
const NAME_HEIGHT = 24;
const WIDEST_FIELD = 200;

/** The ranking and the rivals' fields. In a linked song they have the BGA's place. */
export class MatchPanel {
  /** By seat. Our own is null. */
  readonly #rivals: readonly (RivalView | null)[];
  #standings: readonly Standing[] = [];
  #ranking: readonly Standing[] = [];

  constructor({ seats }: Extract<CabinetMessage, { kind: 'rivals' }>) {
    this.#rivals = seats.map((seat) => seat && new RivalView(seat));
  }

  onNews({ logs, standings }: MatchNews): void {
    logs.forEach((piece, seat) => this.#rivals[seat]?.onLog(piece));
    this.#standings = standings;
    this.#ranking = standings.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9));
  }

  draw(painter: Painter, box: Box, refreshUs: number): void {
    painter.rect(box.x, box.y, box.width, box.height, BLACK);
    this.#ranking.forEach((standing, row) =>
      drawRow(painter, standing, box, box.y + PADDING + row * ROW_HEIGHT),
    );

    const count = this.#rivals.length - 1;
    const width = Math.min(WIDEST_FIELD, (box.width - PADDING) / count - PADDING);
    const y = box.y + 2 * PADDING + (count + 1) * ROW_HEIGHT + NAME_HEIGHT;
    const height = box.y + box.height - PADDING - y;
    let x = box.x + (box.width - count * (width + PADDING) + PADDING) / 2;

    this.#rivals.forEach((rival, seat) => {
      if (!rival) return;
      const { name = '', state } = this.#standings[seat] ?? {};
      painter.text(
        painter.fonts.label,
        name,
        x + width / 2,
        y - NAME_HEIGHT,
        PALETTE.dim,
        'centre',
      );
      painter.outline(
        { x: x - 2, y: y - 2, width: width + 4, height: height + 4 },
        1,
        PALETTE.line,
      );
      rival.step(refreshUs);
      if (state !== 'dropped') rival.draw(painter, { x, y, width, height });
      x += width + PADDING;
    });
  }
}

function drawRow(painter: Painter, standing: Standing, { x, width }: Box, y: number): void {
  const { place, name, exScore, isMine, state } = standing;
  const colour = isMine ? PALETTE.cyan : state === 'dropped' ? PALETTE.dim : PALETTE.text;
  const { value } = painter.fonts;
  const score = state === 'dropped' && !isMine ? tr(tAs('link')`DROPPED`) : String(exScore);

  painter.text(value, String(place ?? '-'), x + PADDING, y, place === 1 ? PALETTE.amber : colour);
  painter.text(value, name, x + PADDING + 36, y, colour);
  painter.text(value, score, x + width - PADDING, y, colour, 'right');
}
