import type { Texture } from 'three';
import type { CabinetView } from '../../../app/cabinet/cabinet-view.ts';
import { clamp } from '../../../app/clamp.ts';
import { CLEAR_LAMPS } from '../../../app/rules/play/best.ts';
import type { RowView } from '../../../app/screens/select/select-view.ts';
import type { Painter } from '../../gpu/painter.ts';
import type { Box } from '../../gpu/picture-quad.ts';
import type { Frame, Scene, SceneChoice } from '../../gpu/scene.ts';
import type { Stage } from '../../gpu/stage.ts';
import { difficultyColour, LAMP_COLOURS, mixed, PALETTE } from '../../theme/palette.ts';
import { LABEL, RowLabels } from './row-labels.ts';

const BOX: Box = { x: 720, y: 128, width: 560, height: 520 };
const ROW = { height: 62, pitch: 70, lampWidth: 14, slant: 20 };
/** A slide has all but ended after four of these. */
const SLIDE_HALF_LIFE_US = 28_000;
const LEAST_SLIDE_ROWS = 0.01;

const ROW_COLOUR = 0x18234a;
const BADGE_COLOURS = { folder: PALETTE.amber, missing: PALETTE.dim, course: PALETTE.magenta };

export const WHEEL_SCENE: SceneChoice = {
  key: 'wheel',
  inset: BOX,
  create: () => new WheelScene(),
};

class WheelScene implements Scene {
  #stage: Stage | null = null;
  #labels: RowLabels | null = null;
  #rows: readonly RowView[] = [];
  #isStale = true;
  #language = '';
  /** How far below their places the rows still are. */
  #slideRows = 0;
  #lastRefreshUs = 0;

  /** To paint a title fetches its faces. To ask beforehand which are there takes most of a frame. */
  readonly #paintAgain = (): void => {
    this.#labels?.keepOnly([]);
    this.#language = document.documentElement.lang;
    this.#isStale = true;
  };

  constructor() {
    document.fonts.addEventListener('loadingdone', this.#paintAgain);
  }

  draw(stage: Stage, { refreshUs }: Frame, { screen }: CabinetView): void {
    if (screen.name !== 'select') return;
    if (stage !== this.#stage) this.#moveTo(stage);
    this.#slide(refreshUs - this.#lastRefreshUs);
    this.#lastRefreshUs = refreshUs;
    if (screen.wheel.rows !== this.#rows) this.#follow(screen.wheel.rows);
    if (document.documentElement.lang !== this.#language) this.#paintAgain();
    if (!this.#isStale || !this.#labels) return;

    this.#isStale = false;
    stage.live.rect(0, 0, BOX.width + 1, BOX.height + 1, PALETTE.night);
    for (const row of this.#rows)
      drawRow(stage.live, row, row.place + this.#slideRows, this.#labels.of(row));
  }

  dispose(): void {
    document.fonts.removeEventListener('loadingdone', this.#paintAgain);
    this.#labels?.keepOnly([]);
  }

  #moveTo(stage: Stage): void {
    this.#paintAgain();
    this.#stage = stage;
    this.#labels = new RowLabels(stage.live.scale);
  }

  #slide(elapsedUs: number): void {
    if (this.#slideRows === 0) return;
    this.#slideRows *= 0.5 ** (elapsedUs / SLIDE_HALF_LIFE_US);
    if (Math.abs(this.#slideRows) < LEAST_SLIDE_ROWS) this.#slideRows = 0;
    this.#isStale = true;
  }

  #follow(rows: readonly RowView[]): void {
    const cursor = rows.find(({ place }) => place === 0);
    const steps = this.#rows.find(({ id }) => id === cursor?.id)?.place ?? 0;
    // No more rows are sent than are in view, so a longer slide would show a gap.
    this.#slideRows = clamp(this.#slideRows + steps, -1, 1);
    // Every change of the page brings new rows, most of which look the same.
    this.#isStale ||= JSON.stringify(rows) !== JSON.stringify(this.#rows);
    this.#rows = rows;
    this.#labels?.keepOnly(rows);
  }
}

function drawRow(painter: Painter, row: RowView, place: number, label: Texture): void {
  const { slant } = painter.art;
  const away = Math.abs(place);
  const alpha = Math.max(0, 1 - away * 0.2);
  const x = 24 + 36 * Math.min(away, 1) + 10 * away;
  const y = (BOX.height - ROW.height) / 2 + place * ROW.pitch;
  const isSelected = row.place === 0;
  const faded = (colour: number): number => mixed(PALETTE.night, colour, alpha);

  const [left, right] = isSelected ? [PALETTE.cyan, PALETTE.blue] : [ROW_COLOUR, PALETTE.panel];
  const bodyX = x + ROW.lampWidth + ROW.slant;
  painter.sprite(slant, x, y, slant.width, ROW.height, faded(LAMP_COLOURS[row.lamp]));
  painter.sprite(slant, x + ROW.lampWidth, y, slant.width, ROW.height, faded(left));
  painter.gradient(
    { x: bodyX, y, width: BOX.width + 1 - bodyX, height: ROW.height },
    faded(left),
    faded(right),
  );

  const accent = row.kind === 'song' ? difficultyColour(row.difficulty) : BADGE_COLOURS[row.kind];
  const badgeColour = faded(isSelected ? PALETTE.night : accent);
  if (row.kind === 'folder') {
    painter.rect(x + 47, y + 18, 15, 6, badgeColour);
    painter.rect(x + 47, y + 23, 34, 21, badgeColour);
  }
  painter.text(painter.fonts.value, row.badge, x + 64, y + 20, badgeColour, 'centre');

  if (row.lampCounts) drawLampBar(painter, x + 94, y + ROW.height - 8, row.lampCounts, faded);

  const ink = isSelected ? PALETTE.night : row.kind === 'missing' ? PALETTE.dim : PALETTE.text;
  painter.picture(label, { x: x + 94, y: y + 11, ...LABEL }, { colour: ink, alpha });
}

/** The best lamps come first. */
function drawLampBar(
  painter: Painter,
  left: number,
  y: number,
  counts: readonly number[],
  faded: (colour: number) => number,
): void {
  const total = counts.reduce((sum, count) => sum + count);
  if (total === 0) return;
  painter.rect(left - 1, y - 1, LABEL.width + 2, 7, PALETTE.night);
  let right = left + LABEL.width;
  CLEAR_LAMPS.forEach((lamp, index) => {
    const width = (LABEL.width * (counts[index] ?? 0)) / total;
    right -= width;
    if (width > 0) painter.rect(right, y, width, 5, faded(LAMP_COLOURS[lamp]));
  });
}
