import { latencyLabel } from '../../app/devices/sound/output-labels.ts';
import type { Fact } from '../../app/rules/labels/labels.ts';
import type { FrameMeter } from '../../app/rules/timing/frame-meter.ts';
import { t } from '../../app/ui-text.ts';
import type { Painter } from '../gpu/painter.ts';
import { tr } from '../language/translate.ts';
import { BLACK, PALETTE } from '../theme/palette.ts';

/** Slow enough to read. */
const UPDATE_INTERVAL_US = 500_000;
const RECENT_FRAMES = 60;
const BOX = { width: 216, top: 100, padding: 8, pitch: 19 };

/** The figures that explain lag and stutter. It is WebGL, since a layer of text would cost frames. */
export class PerformanceOverlay {
  readonly #meter: FrameMeter;
  #rows: readonly Fact[] = [];
  #updateAtUs = 0;

  constructor(meter: FrameMeter) {
    this.#meter = meter;
  }

  draw(painter: Painter, nowUs: number, figures: readonly Fact[]): void {
    if (nowUs >= this.#updateAtUs) {
      this.#updateAtUs = nowUs + UPDATE_INTERVAL_US;
      this.#rows = [...frameFacts(this.#meter.intervalsUs.slice(-RECENT_FRAMES)), ...figures];
    }

    const { width, top, padding, pitch } = BOX;
    const { label } = painter.fonts;
    const left = (painter.stageWidth - width) / 2;
    painter.rect(left, top, width, this.#rows.length * pitch + 2 * padding - 4, BLACK);

    this.#rows.forEach(([name, value], index) => {
      const y = top + padding + index * pitch;
      painter.text(label, tr(name), left + padding, y, PALETTE.dim);
      painter.text(label, tr(value), left + width - padding, y, PALETTE.text, 'right');
    });
  }
}

function frameFacts(intervalsUs: readonly number[]): Fact[] {
  const meanUs = intervalsUs.reduce((sum, each) => sum + each, 0) / intervalsUs.length;
  return [
    [t`FRAME`, latencyLabel(meanUs)],
    [t`WORST FRAME`, latencyLabel(Math.max(...intervalsUs))],
  ];
}
