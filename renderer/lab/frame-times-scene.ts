import { clamp } from '../../app/clamp.ts';
import { hzLabel } from '../../app/rules/labels/labels.ts';
import { droppedBetween, WINDOW_FRAMES } from '../../app/rules/timing/frame-meter.ts';
import type { Pacing } from '../../app/rules/timing/pacing.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import type { Frame, Scene } from '../gpu/scene.ts';
import type { Stage } from '../gpu/stage.ts';
import { tr } from '../language/translate.ts';
import { PALETTE } from '../theme/palette.ts';

/** Both plots go up to this many expected intervals. */
const RANGE_INTERVALS = 3.5;
const HISTOGRAM_BINS = 70;
const PLOT = { y: 215, height: 320 };

/** The latest frame times from left to right, and their histogram on the same scale. */
export class FrameTimesScene implements Scene {
  readonly #pacing: Pacing;
  #frames = 0;
  #dropped = 0;

  constructor(pacing: Pacing) {
    this.#pacing = pacing;
  }

  draw({ live: painter }: Stage, frame: Frame): void {
    const { intervalsUs } = this.#pacing.meter;
    const expectedUs = this.#pacing.expectedIntervalUs;
    this.#frames++;
    this.#dropped += frame.droppedBefore;

    const plot = { ...PLOT, x: 150, width: painter.stageWidth - 400 };
    const histogram = { ...PLOT, x: plot.x + plot.width + 20, width: 150 };
    const shareOf = (intervalUs: number): number =>
      clamp(intervalUs / (expectedUs * RANGE_INTERVALS), 0, 1);

    drawAxes(painter, plot, histogram, expectedUs);
    drawHistogram(painter, histogram, intervalsUs.map(shareOf));

    const pitch = plot.width / WINDOW_FRAMES;
    intervalsUs.forEach((intervalUs, index) => {
      const y = plot.y + plot.height * (1 - shareOf(intervalUs));
      const isLate = droppedBetween(intervalUs, expectedUs) > 0;
      const height = isLate ? plot.y + plot.height - y : 3;
      painter.rect(plot.x + index * pitch, y - 1, 2, height, isLate ? PALETTE.red : PALETTE.green);
    });

    const meanUs =
      intervalsUs.reduce((sum, intervalUs) => sum + intervalUs, 0) / intervalsUs.length;
    const figures = [
      [tr`MEAN RATE`, hzLabel(1e6 / meanUs)],
      [tr`MEAN FRAME`, `${(meanUs / 1000).toFixed(3)} ms`],
      [tr`DROPPED`, tr`${this.#dropped} of ${this.#frames + this.#dropped}`],
    ] as const;
    figures.forEach(([name, figure], index) => {
      painter.text(painter.fonts.label, name, plot.x + index * 220, 150, PALETTE.dim);
      painter.text(painter.fonts.value, figure, plot.x + index * 220, 172, PALETTE.text);
    });
  }
}

function drawAxes(painter: Painter, plot: Box, histogram: Box, expectedUs: number): void {
  const { label } = painter.fonts;
  const bottom = plot.y + plot.height;

  for (let intervals = 0; intervals < RANGE_INTERVALS; intervals++) {
    const y = bottom - (plot.height * intervals) / RANGE_INTERVALS;
    painter.rect(plot.x, y, plot.width, 1, PALETTE.line);
    const ms = ((intervals * expectedUs) / 1000).toFixed(1);
    painter.text(label, `${ms} ms`, plot.x - 10, y - 7, PALETTE.dim, 'right');
  }
  painter.outline(plot, 1, PALETTE.line);
  painter.outline(histogram, 1, PALETTE.line);
  painter.text(label, tr`LAST ${WINDOW_FRAMES} FRAMES`, plot.x, bottom + 10, PALETTE.dim);
  painter.text(label, tr`HISTOGRAM (LOG)`, histogram.x, bottom + 10, PALETTE.dim);
}

function drawHistogram(painter: Painter, box: Box, shares: readonly number[]): void {
  const counts = new Array<number>(HISTOGRAM_BINS + 1).fill(0);
  for (const share of shares) {
    const bin = Math.round(share * HISTOGRAM_BINS);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }

  const pitch = box.height / HISTOGRAM_BINS;
  counts.forEach((count, bin) => {
    const width = (box.width * Math.log1p(count)) / Math.log1p(WINDOW_FRAMES);
    painter.rect(box.x, box.y + box.height - (bin + 0.5) * pitch, width, pitch - 1, PALETTE.cyan);
  });
}
