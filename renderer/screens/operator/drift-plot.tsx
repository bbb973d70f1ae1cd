import type { JSX } from 'preact';
import { FORECAST_SECONDS } from '../../../app/rules/drift/drift-forecast.ts';
import type { EraDrift } from '../../../app/rules/drift/era-drifts.ts';
import { hzLabel, signedMsLabel } from '../../../app/rules/labels/labels.ts';
import { tr } from '../../language/translate.ts';
import { accent } from '../../parts/parts.tsx';
import { PALETTE } from '../../theme/palette.ts';

const PLOT = { left: 110, top: 20, width: 600, height: 400 };
const COLOURS = [
  PALETTE.red,
  PALETTE.amber,
  PALETTE.violet,
  PALETTE.blue,
  PALETTE.magenta,
  PALETTE.green,
  PALETTE.cyan,
];

export function DriftPlot(props: { displayHz: number; drifts: readonly EraDrift[] }): JSX.Element {
  const drifts = props.drifts
    .map((drift, index) => ({ ...drift, style: accent(COLOURS[index] ?? PALETTE.text) }))
    .sort((a, b) => b.driftMs - a.driftMs);

  const rangeMs =
    100 * Math.ceil(Math.max(1, ...drifts.map(({ driftMs }) => Math.abs(driftMs))) / 100);
  const xOf = (share: number): number => PLOT.left + PLOT.width * share;
  const yOf = (driftMs: number): number => PLOT.top + (PLOT.height * (1 - driftMs / rangeMs)) / 2;

  return (
    <>
      <svg
        class="drift-plot"
        width="740"
        height="460"
        role="img"
        aria-label={tr`Drift against song time`}
      >
        {[-1, -0.5, 0, 0.5, 1].map((share) => (
          <g key={share}>
            <line
              class="rule"
              x1={xOf(0)}
              x2={xOf(1)}
              y1={yOf(share * rangeMs)}
              y2={yOf(share * rangeMs)}
            />
            <text x={PLOT.left - 12} y={yOf(share * rangeMs) + 6} text-anchor="end">
              {signedMsLabel(share * rangeMs)}
            </text>
            <text x={xOf((share + 1) / 2)} y={PLOT.top + PLOT.height + 30} text-anchor="middle">
              {(FORECAST_SECONDS * (share + 1)) / 2} s
            </text>
          </g>
        ))}
        {drifts.map(({ label, driftMs, style }) => (
          <line
            key={tr(label)}
            class="era"
            style={style}
            x1={xOf(0)}
            y1={yOf(0)}
            x2={xOf(1)}
            y2={yOf(driftMs)}
          />
        ))}
      </svg>
      <dl class="facts legend">
        {drifts.map(({ label, driftMs, style }) => (
          <div key={tr(label)} style={style} role="group" aria-label={tr(label)}>
            <dt>{tr(label)}</dt>
            <dd>{signedMsLabel(driftMs)}</dd>
          </div>
        ))}
      </dl>
      <p class="help">{tr`At ${hzLabel(props.displayHz)} with no frame dropped. Above zero, notes come later than the music.`}</p>
    </>
  );
}
