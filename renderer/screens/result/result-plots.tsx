import type { JSX } from 'preact';
import { clamp } from '../../../app/clamp.ts';
import { columnOf, isScratch } from '../../../app/rules/chart/lanes.ts';
import { minutesLabel, signedMsLabel } from '../../../app/rules/labels/labels.ts';
import {
  ERROR_BIN_US,
  ERROR_BINS_EACH_WAY,
  type Accuracy,
} from '../../../app/rules/play/accuracy.ts';
import { GAUGE_TRACE_STEPS, type PlayResult } from '../../../app/rules/play/result.ts';
import { FULL_GAUGE } from '../../../app/rules/rule-sets/play-rules.ts';
import { tr } from '../../language/translate.ts';
import { accent } from '../../parts/parts.tsx';
import { GAUGE_COLOURS, PALETTE, SLIP_COLOURS } from '../../theme/palette.ts';

/** A lane's bar is at its longest for this error. */
const LONGEST_BAR_US = 40_000;

export function GaugeTrace({
  result,
  passageIndex,
}: {
  result: PlayResult;
  passageIndex: number | null;
}): JSX.Element {
  const { gaugeTrace, passages, lengthUs } = result;
  const { kind, clearAt } = result.gauge;
  const stepOf = (timeUs: number): number =>
    GAUGE_TRACE_STEPS * Math.min(1, timeUs / Math.max(1, lengthUs));
  const chosen = passages[passageIndex ?? -1];
  const points = gaugeTrace.map((level, step) => `${step},${100 - 100 * level}`).join(' ');
  const clearY = 100 - (100 * clearAt) / FULL_GAUGE;

  return (
    <figure class="trace" aria-label={tr`Gauge`} style={accent(GAUGE_COLOURS[kind])}>
      <figcaption>
        {tr`Gauge`}{' '}
        {chosen && (
          <em>{tr`Practise ${minutesLabel(chosen.fromUs)} to ${minutesLabel(chosen.toUs)}`}</em>
        )}{' '}
        <b>{Math.floor(100 * (gaugeTrace.at(-1) ?? 0))}%</b>
      </figcaption>
      <svg viewBox={`0 -2 ${GAUGE_TRACE_STEPS} 102`} preserveAspectRatio="none">
        {passages.map((passage) => (
          <rect
            key={passage.fromUs}
            class={passage === chosen ? 'chosen' : undefined}
            x={stepOf(passage.fromUs)}
            width={stepOf(passage.toUs) - stepOf(passage.fromUs)}
            height="100"
          />
        ))}
        <polygon points={`0,100 ${points} ${gaugeTrace.length - 1},100`} />
        {clearAt > 0 && <line x1="0" x2={GAUGE_TRACE_STEPS} y1={clearY} y2={clearY} />}
        <polyline points={points} />
      </svg>
    </figure>
  );
}

function colourOfError(error: number): number {
  if (error === 0) return PALETTE.text;
  return error < 0 ? SLIP_COLOURS.fast : SLIP_COLOURS.slow;
}

export function ErrorHistogram({ accuracy }: { accuracy: Accuracy }): JSX.Element {
  const { histogram, medianErrorUs } = accuracy;
  const tallest = Math.max(1, ...histogram);
  const reachMs = (ERROR_BINS_EACH_WAY * ERROR_BIN_US) / 1000;

  return (
    <figure class="histogram" aria-label={tr`Timing errors`}>
      <figcaption>
        {tr`Timing`}{' '}
        <b>{medianErrorUs !== null && tr`median ${signedMsLabel(medianErrorUs / 1000)}`}</b>
      </figcaption>
      <div>
        {histogram.map((count, bin) => (
          <i
            key={bin}
            style={{
              ...accent(colourOfError(bin - ERROR_BINS_EACH_WAY)),
              height: `${(100 * count) / tallest}%`,
            }}
          />
        ))}
      </div>
      <p>
        <span>{tr`${reachMs} ms fast`}</span>
        <span>{tr`${reachMs} ms slow`}</span>
      </p>
    </figure>
  );
}

/** A bar goes up for a lane that tends to be late, and down for one that is early. */
export function LaneErrors({ accuracy: { lanes } }: { accuracy: Accuracy }): JSX.Element {
  return (
    <figure class="lane-errors" aria-label={tr`Errors by lane`}>
      <figcaption>
        {tr`By lane`} <b>{tr`ms, misses`}</b>
      </figcaption>
      <ul>
        {lanes.map(({ lane, medianErrorUs, missCount }) => {
          const errorMs = Math.round((medianErrorUs ?? 0) / 1000);
          const share = clamp((medianErrorUs ?? 0) / LONGEST_BAR_US, -1, 1);
          return (
            <li key={lane} style={accent(colourOfError(errorMs))}>
              <small>{isScratch(lane) ? 'S' : columnOf(lane) + 1}</small>
              <div>
                <i style={{ scale: `1 ${share}` }} />
              </div>
              <b>{medianErrorUs === null ? '-' : errorMs}</b>
              <span class={missCount > 0 ? 'missed' : undefined}>{missCount}</span>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
