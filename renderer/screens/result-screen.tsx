import type { JSX } from 'preact';
import { eraLabel, GAUGE_LABELS, GRADE_LABELS } from '../../app/cabinet/labels.ts';
import type { FinishedPlay } from '../../app/cabinet/state.ts';
import type { ClearLamp } from '../../app/play/engine.ts';
import { GRADES } from '../../app/play/grade.ts';
import { GAUGE_TRACE_STEPS } from '../../app/play/result.ts';
import { FULL_GAUGE } from '../../app/play/rules/play-rules.ts';
import { RULE_SETS } from '../../app/play/rules/resolve-rules.ts';
import { GAUGE_COLOURS, GRADE_COLOURS, PALETTE, SLIP_COLOURS } from '../palette.ts';
import { Hints, WHITE_KEYS } from './hints.tsx';
import { accent, ChartBadge, Cover, Facts, SongHeading } from './parts.tsx';

function lampOf(lamp: ClearLamp): { text: string; colour: number } {
  if (lamp === 'failed') return { text: 'FAILED', colour: PALETTE.red };
  if (lamp === 'full-combo') return { text: 'FULL COMBO', colour: PALETTE.cyan };
  const text = lamp === 'normal' ? 'CLEAR' : `${GAUGE_LABELS[lamp]} CLEAR`;
  return { text, colour: lamp === 'normal' ? PALETTE.green : GAUGE_COLOURS[lamp] };
}

export function ResultScreen({ play }: { play: FinishedPlay }): JSX.Element {
  const { info, coverUrl, setup, result, isReplay } = play;
  const { timing, rules, options } = setup;
  const { exScore, noteCount, maxCombo, missCount, counts, slips } = result;
  const lamp = lampOf(result.lamp);

  const bars = [
    ...GRADES.map((grade) => [GRADE_LABELS[grade], counts[grade], GRADE_COLOURS[grade]] as const),
    ['FAST', slips.fast, SLIP_COLOURS.fast] as const,
    ['SLOW', slips.slow, SLIP_COLOURS.slow] as const,
  ];

  return (
    <section class="stage result" aria-label="Result" style={accent(lamp.colour)}>
      <header>
        <h1>{lamp.text}</h1>
        <ul class="status">
          {(isReplay || options.autoplay) && <li class="on">{isReplay ? 'Replay' : 'Autoplay'}</li>}
          <li>{GAUGE_LABELS[rules.gauge.kind]} gauge</li>
          <li>{RULE_SETS[rules.name].label} rules</li>
          <li>{eraLabel(timing.kind === 'era' ? timing.version : 'modern')} timing</li>
        </ul>
      </header>

      <div class="song">
        <Cover url={coverUrl} />
        <SongHeading info={info} />
        <ChartBadge info={info} />
      </div>
      <p class="level" role="group" aria-label="DJ level">
        <small>DJ level</small>
        <b>{result.djLevel}</b>
      </p>
      <Facts
        kind="figures"
        facts={[
          ['EX score', String(exScore)],
          ['Rate', `${(Math.floor((exScore * 5000) / noteCount) / 100).toFixed(2)}%`],
          ['Max combo', String(maxCombo)],
          ['Miss count', String(missCount)],
        ]}
      />
      <GaugeTrace play={play} />

      <dl class="bars">
        {bars.map(([label, count, colour]) => (
          <div key={label} role="group" aria-label={label} style={accent(colour)}>
            <dt>{label}</dt>
            <dd>{count}</dd>
            <i style={{ width: `${Math.min(100, (100 * count) / noteCount)}%` }} />
          </div>
        ))}
      </dl>
      <Hints hints={[{ control: WHITE_KEYS, keyboard: 'Enter', action: 'Go on' }]} />
    </section>
  );
}

function GaugeTrace({ play: { result, setup } }: { play: FinishedPlay }): JSX.Element {
  const { gaugeTrace } = result;
  const { kind, clearAt } = setup.rules.gauge;
  const points = gaugeTrace.map((level, step) => `${step},${100 - 100 * level}`).join(' ');
  const clearY = 100 - (100 * clearAt) / FULL_GAUGE;

  return (
    <figure class="trace" style={accent(GAUGE_COLOURS[kind])}>
      <svg viewBox={`0 -2 ${GAUGE_TRACE_STEPS} 102`} preserveAspectRatio="none">
        <polygon points={`0,100 ${points} ${gaugeTrace.length - 1},100`} />
        {clearAt > 0 && <line x1="0" x2={GAUGE_TRACE_STEPS} y1={clearY} y2={clearY} />}
        <polyline points={points} />
      </svg>
      <figcaption>Gauge {Math.floor(100 * (gaugeTrace.at(-1) ?? 0))}%</figcaption>
    </figure>
  );
}
