// The objects that show how early or late the latest presses were.
import { clamp } from '../../clamp.ts';
import { GRADES, TIMED_GRADES } from '../../rules/rule-sets/grade.ts';
import { gradeAt } from '../../rules/rule-sets/windows.ts';
import { RECENT_ERROR_COUNT } from '../facts/graph-keeper.ts';
import type { ObjectOf } from '../format/skin.ts';
import type { Drawing, DrawObject } from './drawing.ts';

type Bands = ObjectOf<'timingvisualizer' | 'hiterrorvisualizer'>;

const TICK_EVERY_MS = 10;
const TICK_COLOUR = 0x40;
const MOST_REACH_MS = 2000;

function coloursOf({ PGColor, GRColor, GDColor, BDColor, PRColor, transparent }: Bands): number[] {
  return [PGColor, GRColor, GDColor, BDColor, transparent === 1 ? 0 : PRColor];
}

function withAlphaTimes(rgba: number, factor: number): number {
  return rgba - (rgba & 255) + Math.min(255, Math.round((rgba & 255) * factor));
}

/** The judge windows as bands, with early on the right, and a line for each press. */
export function timingBarDrawer(bar: ObjectOf<'timingvisualizer'>, { pen }: Drawing): DrawObject {
  const reachMs = clamp(bar.judgeWidthMillis, 1, MOST_REACH_MS);
  const weight = clamp(bar.lineWidth, 1, 4);
  const colours = coloursOf(bar);

  return ({ x, y, w, h }, { song: { windows }, graphs: { recentErrorsMs } }) => {
    const perMs = w / (2 * reachMs + 1);
    const band = (fromMs: number, toMs: number, colour = 0): void => {
      if (toMs > fromMs)
        pen.fill(x + (reachMs + fromMs) * perMs, y, (toMs - fromMs) * perMs, h, colour);
    };

    pen.degrees = 0;
    band(0, 1, bar.centerColor);
    let inner = { lateMs: 0, earlyMs: 0 };
    [...TIMED_GRADES.map((grade) => windows[grade]), null].forEach((window, at) => {
      const reached = (timeUs = Infinity): number => Math.min(reachMs, Math.trunc(timeUs / 1000));
      const outer = { lateMs: reached(window?.lateUs), earlyMs: reached(window?.earlyUs) };
      band(-outer.lateMs, -inner.lateMs, colours[at]);
      band(inner.earlyMs + 1, outer.earlyMs + 1, colours[at]);
      inner = outer;
    });
    for (let ms = (reachMs % TICK_EVERY_MS) - reachMs; ms <= reachMs; ms += TICK_EVERY_MS)
      band(ms, ms + 1, TICK_COLOUR);

    pen.colour = 0xffffff;
    pen.alpha = 1;
    recentErrorsMs.forEach((errorMs, at) => {
      if (Math.abs(errorMs) > reachMs) return;
      const freshness = 1 - (recentErrorsMs.length - 1 - at) / RECENT_ERROR_COUNT;
      const height = bar.drawDecay === 1 ? h * freshness : h;
      const lineX = x + (w - weight) / 2 - (errorMs * bar.width) / (2 * reachMs + 1);
      pen.fill(
        lineX,
        y + (h - height) / 2,
        weight,
        height,
        withAlphaTimes(bar.lineColor, freshness),
      );
    });
  };
}

/** A line for each press, with early on the left, and a mark at their moving average. */
export function hitErrorDrawer(bar: ObjectOf<'hiterrorvisualizer'>, { pen }: Drawing): DrawObject {
  const reachMs = clamp(bar.judgeWidthMillis, 1, MOST_REACH_MS);
  const shownCount = clamp(bar.windowLength, 1, RECENT_ERROR_COUNT);
  const colours = coloursOf(bar);

  return ({ x, y, w, h }, { song: { windows }, graphs: { recentErrorsMs } }) => {
    const weight = (clamp(bar.lineWidth, 1, 4) * w) / Math.max(1, bar.width);
    const line = (
      errorMs: number,
      width: number,
      bottom: number,
      height: number,
      colour = 0,
    ): void => {
      const centreX = x + w / 2 + (w * clamp(errorMs, -reachMs, reachMs)) / (2 * reachMs + 1);
      pen.fill(centreX - width / 2, y + h * bottom, width, h * height, colour);
    };

    pen.degrees = 0;
    const shown = bar.hiterrorMode === 1 ? recentErrorsMs.slice(-shownCount).reverse() : [];
    shown.forEach((errorMs, age) => {
      const freshness = 1 - age / shownCount;
      const height = bar.drawDecay === 1 ? freshness : 1;
      const grade = GRADES.indexOf(gradeAt(windows, 1000 * errorMs) ?? 'poor');
      const colour =
        bar.colorMode === 1 ? colours[grade] : withAlphaTimes(bar.lineColor, 2 * freshness);
      line(errorMs, weight, (1 - height) / 2, height, colour);
    });
    line(0, weight, 0, 1, bar.centerColor);

    const meanMs = recentErrorsMs.reduce((mean, errorMs) => mean + bar.alpha * (errorMs - mean), 0);
    if (bar.emaMode % 2 === 1) line(meanMs, weight, 0, 1, bar.emaColor);
    // A triangle that points down, in three steps.
    for (let step = 1; bar.emaMode >= 2 && step <= 3; step++)
      line(meanMs, (w * step) / 150, (14 + step) / 18, 1 / 18, bar.emaColor);
  };
}
