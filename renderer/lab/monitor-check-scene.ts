import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import { hzLabel } from '../../app/rules/labels/labels.ts';
import {
  MonitorCheck,
  type MonitorCheckPlan,
  type MonitorReading,
} from '../../app/rules/timing/monitor-check.ts';
import { emulatedHzOf, showsMeasuredRate } from '../../app/rules/timing/timing-choice.ts';
import type { Frame, Scene } from '../gpu/scene.ts';
import type { Stage } from '../gpu/stage.ts';
import { tr } from '../language/translate.ts';
import { PALETTE } from '../theme/palette.ts';

/** The change of screen itself costs a frame or two, which are no fault of the display. */
const SETTLE_US = 700_000;

const BAR = { y: 340, width: 720, height: 20 };

/** Runs a monitor check on the frames that show its progress. */
export class MonitorCheckScene implements Scene {
  readonly #check: MonitorCheck;
  readonly #onReading: (reading: MonitorReading) => void;
  #startUs: number | null = null;

  constructor(plan: MonitorCheckPlan, onReading: (reading: MonitorReading) => void) {
    this.#check = new MonitorCheck(plan);
    this.#onReading = onReading;
  }

  draw({ live: painter }: Stage, frame: Frame, { timing, display }: CabinetView): void {
    const check = this.#check;
    this.#measure(frame, emulatedHzOf(timing));

    const { warmUpFrames, frames } = check.plan;
    const seen = Math.max(0, check.framesSeen);
    const total = warmUpFrames + frames;
    const centre = painter.stageWidth / 2;
    const [left, right] = [centre - BAR.width / 2, centre + BAR.width / 2];
    const { value } = painter.fonts;

    painter.rect(left, BAR.y, BAR.width, BAR.height, PALETTE.line);
    painter.rect(left, BAR.y, (BAR.width * seen) / total, BAR.height, PALETTE.cyan);
    painter.text(
      value,
      seen < warmUpFrames ? tr`WARMING UP` : tr`MEASURING`,
      left,
      BAR.y - 40,
      PALETTE.text,
    );
    const { meanFrameUs } = check;
    const frameUs = meanFrameUs ?? 1e6 / (emulatedHzOf(timing) ?? display.nominalHz);
    const secondsLeft = Math.ceil(((total - seen) * frameUs) / 1e6);
    painter.text(value, tr`${secondsLeft} S LEFT`, right, BAR.y - 40, PALETTE.text, 'right');

    if (meanFrameUs !== null && showsMeasuredRate(timing)) {
      painter.text(value, hzLabel(1e6 / meanFrameUs), centre, BAR.y + 44, PALETTE.amber, 'centre');
    }
  }

  #measure({ refreshUs }: Frame, emulatedHz: number | null): void {
    const check = this.#check;
    this.#startUs ??= refreshUs + SETTLE_US;
    if (check.reading || refreshUs < this.#startUs) return;

    if (emulatedHz === null) {
      check.frame(refreshUs);
    } else {
      const refreshesDue = ((refreshUs - this.#startUs) * emulatedHz) / 1e6;
      for (let next = check.framesSeen + 1; next <= refreshesDue; next++)
        check.frame((next * 1e6) / emulatedHz);
    }
    this.#report();
  }

  #report(): void {
    if (this.#check.reading) this.#onReading(this.#check.reading);
  }
}
