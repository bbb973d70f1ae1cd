import { clamp } from '../../app/clamp.ts';
import type { Lap } from '../../app/model/song-play.ts';
import { bpmAt } from '../../app/rules/chart/motion.ts';
import { minutesLabel, signedMsLabel } from '../../app/rules/labels/labels.ts';
import { djLevel } from '../../app/rules/play/score.ts';
import type { Painter } from '../gpu/painter.ts';
import type { Box } from '../gpu/picture-quad.ts';
import { BLACK, PALETTE } from '../theme/palette.ts';
import type { Layout } from './layout.ts';
import type { Moment } from './moment.ts';

const PADDING = 16;
const ROOMY_TEMPO_WIDTH = 400;

const HELP = [
  ['SPEED', 'START+KEY'],
  ['COVER', 'START+SCRATCH'],
  ['QUIT', 'HOLD START+EFFECT'],
] as const;

const REPLAY_HELP = [
  ['PAUSE, SEEK', 'KEY 1, SCRATCH'],
  ['SLOW, FAST', 'KEYS 2, 6'],
  ['TAKE OVER', 'VEFX'],
] as const;

const LAPS_SHOWN = 6;
const LINE_HEIGHT = 24;

export function insideOf(box: Box): [left: number, right: number] {
  return [box.x + PADDING, box.x + box.width - PADDING];
}

export function drawFrame(painter: Painter, box: Box, accent: number): void {
  painter.rect(box.x, box.y, box.width, box.height, PALETTE.panel, 0.85);
  painter.outline(box, 1, PALETTE.line);
  painter.rect(box.x, box.y, 48, 3, accent);
}

export function drawTempoBackdrop(
  painter: Painter,
  { tempo, help }: Layout,
  isReplay: boolean,
): void {
  const { label } = painter.fonts;
  const [tempoLeft, tempoRight] = insideOf(tempo);
  drawFrame(painter, tempo, PALETTE.magenta);
  painter.text(label, 'BPM', tempoLeft, tempo.y + 14, PALETTE.dim);
  painter.text(label, 'TIME', tempoRight, tempo.y + 14, PALETTE.dim, 'right');
  painter.rect(tempo.x, tempo.y + tempo.height - 4, tempo.width, 4, PALETTE.line);

  if (!help) return;
  (isReplay ? REPLAY_HELP : HELP).forEach(([action, control], line) => {
    const y = help.y + 22 * line;
    painter.text(label, action, help.x, y, PALETTE.text);
    painter.text(label, control, help.x + help.width, y, PALETTE.dim, 'right');
  });
}

/** Tempo and time left. */
export function drawTempo(painter: Painter, { layout: { tempo }, order, chartUs }: Moment): void {
  const { value } = painter.fonts;
  const [left, right] = insideOf(tempo);
  const y = tempo.y + 34;

  const bpm = Math.min(9999, Math.round(bpmAt(order.chart, chartUs)));
  painter.text(value, String(bpm), left, y, PALETTE.text);
  painter.text(
    value,
    minutesLabel(order.songEndUs - Math.max(0, chartUs)),
    right,
    y,
    PALETTE.text,
    'right',
  );

  const played = clamp(chartUs / order.songEndUs, 0, 1);
  painter.rect(tempo.x, tempo.y + tempo.height - 4, tempo.width * played, 4, PALETTE.magenta);
}

/** Over the top of the picture: the stage or the latest laps, and whether the song is held. */
export function drawStatus(
  painter: Painter,
  { layout: { bga }, order }: Moment,
  stage: string | null,
  laps: readonly Lap[],
): void {
  if (!stage && laps.length === 0 && !order.isHeld) return;
  const lines = [
    ...(order.isHeld ? [order.isReplay ? 'PAUSED' : 'HELD'] : []),
    ...(stage ? [stage.toUpperCase()] : []),
    ...laps
      .slice(-LAPS_SHOWN)
      .map(({ ratePercent, exScore, noteCount, missCount }, index, shown) => {
        const number = laps.length - shown.length + index + 1;
        return `${number}:  ${ratePercent}%  ${djLevel(exScore, noteCount)}  ${missCount} MISSED`;
      }),
  ];
  painter.rect(bga.x, bga.y, Math.min(bga.width, 240), LINE_HEIGHT * lines.length + 10, BLACK, 0.8);
  lines.forEach((line, index) =>
    painter.text(
      painter.fonts.label,
      line,
      bga.x + 10,
      bga.y + 10 + LINE_HEIGHT * index,
      PALETTE.amber,
    ),
  );
}

export function drawDrift(painter: Painter, { tempo }: Layout, driftMs: number): void {
  const { label, value } = painter.fonts;
  const centre = tempo.x + tempo.width / 2;
  painter.text(label, 'DRIFT', centre, tempo.y + 14, PALETTE.dim, 'centre');
  painter.text(value, signedMsLabel(driftMs), centre, tempo.y + 34, PALETTE.amber, 'centre');
}

/** In the middle of the tempo panel; in a narrow one, small and between its two labels. */
export function drawTicker(painter: Painter, { tempo }: Layout, shown: string): void {
  const isRoomy = tempo.width >= ROOMY_TEMPO_WIDTH;
  const font = painter.fonts[isRoomy ? 'value' : 'label'];
  const pitch = isRoomy ? 26 : 13;
  const left = tempo.x + (tempo.width - pitch * shown.length) / 2;
  const y = tempo.y + (isRoomy ? 27 : 14);

  painter.rect(left - 2, y - 7, pitch * shown.length + 4, font.size + 10, BLACK);
  for (let index = 0; index < shown.length; index++) {
    painter.text(font, shown.charAt(index), left + (index + 0.5) * pitch, y, PALETTE.red, 'centre');
  }
}
