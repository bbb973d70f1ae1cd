// What the cabinet draws over any skin, at the places that the skin has for its lanes and its BGA.
import type { Lap } from '../../app/model/song-play.ts';
import type { Chart } from '../../app/rules/chart/chart.ts';
import { columnOf, sideOf } from '../../app/rules/chart/lanes.ts';
import { signedLabel } from '../../app/rules/labels/labels.ts';
import type { PressMark } from '../../app/rules/play/press-marks.ts';
import { djLevel } from '../../app/rules/play/score.ts';
import type { Landmarks } from '../../app/skin/draw/look.ts';
import { overlap, type Region } from '../../app/skin/draw/quad-list.ts';
import type { PlayFacts } from '../../app/skin/facts/facts.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { tr } from '../language/translate.ts';
import { BLACK, GRADE_COLOURS, PALETTE } from '../theme/palette.ts';

const LAPS_SHOWN = 6;
const LINE_HEIGHT = 24;
const STATUS_WIDTH = 240;
const KEY_ORDER_HEIGHT = 90;
const KEY_ORDER_GONE_US = 600_000;
/** Room for a note, between a late press and its error. */
const NOTE_HEIGHT = 12;

export function boxOf({ left, top, right, bottom }: Region, { scale }: Painter): Box {
  return {
    x: left / scale.x,
    y: top / scale.y,
    width: (right - left) / scale.x,
    height: (bottom - top) / scale.y,
  };
}

/** The lane order until the first note, and the presses of a replay. */
export function drawOverLanes(
  painter: Painter,
  { lanes }: Landmarks,
  facts: PlayFacts,
  { notes }: Chart,
): void {
  const { song, chartUs, scroll, inView } = facts;
  const showsOrder = chartUs <= (notes[0]?.timeUs ?? 0) - KEY_ORDER_GONE_US;

  for (const { lane, region } of lanes) {
    const box = boxOf(region, painter);
    const yOf = (height: number): number => box.y + box.height * (1 - scroll.lift - height);
    const key = showsOrder ? song.keyOrders[sideOf(lane)]?.[columnOf(lane)] : undefined;
    if (key) drawKeyNumber(painter, box, key, yOf(0) - KEY_ORDER_HEIGHT);
    for (const mark of inView.marks)
      if (mark.lane === lane) drawMark(painter, box, mark, yOf(mark.height));
  }
}

/** Which of the chart's keys a lane plays. */
function drawKeyNumber(painter: Painter, { x, width }: Box, key: string, y: number): void {
  painter.rect(x, y - 8, width, 36, Number(key) % 2 === 1 ? PALETTE.text : PALETTE.blue);
  painter.text(painter.fonts.value, key, x + width / 2, y, PALETTE.night, 'centre');
}

/** A line where the press fell, and its error in ms on the side of it that is away from its note. */
function drawMark(
  painter: Painter,
  { x, width }: Box,
  { grade, errorMs }: PressMark,
  y: number,
): void {
  const colour = GRADE_COLOURS[grade];
  const label = grade === 'emptyPoor' ? 'x' : signedLabel(errorMs);
  painter.rect(x, y - 2, width, 3, colour);
  painter.text(
    painter.fonts.label,
    label,
    x + width / 2,
    errorMs > 0 ? y - NOTE_HEIGHT - 16 : y + 4,
    colour,
    'centre',
  );
}

export function lapLines(laps: readonly Lap[]): string[] {
  return laps
    .map(
      ({ ratePercent, exScore, noteCount, missCount }, index) =>
        `${index + 1}:  ${ratePercent}%  ${djLevel(exScore, noteCount)}  ${tr`${missCount} MISSED`}`,
    )
    .slice(-LAPS_SHOWN);
}

/** Over the top of the BGA, or with none in the corner that is away from the lanes. */
export function drawStatus(
  painter: Painter,
  { lanes, bga }: Landmarks,
  lines: readonly string[],
): void {
  if (lines.length === 0) return;
  const isFieldOnLeft = (lanes[0]?.region.left ?? 0) / painter.scale.x < painter.stageWidth / 2;
  const isBackground = bga !== null && lanes.some(({ region }) => overlap(region, bga));
  const { x, y, width } =
    bga && !isBackground
      ? boxOf(bga, painter)
      : { x: isFieldOnLeft ? painter.stageWidth - STATUS_WIDTH : 0, y: 0, width: STATUS_WIDTH };

  painter.rect(x, y, Math.min(width, STATUS_WIDTH), LINE_HEIGHT * lines.length + 10, BLACK, 0.8);
  lines.forEach((line, index) =>
    painter.text(painter.fonts.label, line, x + 10, y + 10 + LINE_HEIGHT * index, PALETTE.amber),
  );
}
