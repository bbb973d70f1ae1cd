import type { JSX } from 'preact';
import { nameOf, sideLabel } from '../../../app/model/players/player.ts';
import type { PlayerScore } from '../../../app/model/song-play.ts';
import {
  eraLabel,
  GAUGE_LABELS,
  GRADE_LABELS,
  LAMP_LABELS,
  signedLabel,
} from '../../../app/rules/labels/labels.ts';
import { clearLampOf } from '../../../app/rules/play/result.ts';
import { GRADES } from '../../../app/rules/rule-sets/grade.ts';
import { RULE_SETS } from '../../../app/rules/rule-sets/resolve-rules.ts';
import type { ResultView } from '../../../app/screens/result/result.ts';
import { Header } from '../../parts/header.tsx';
import { Hints } from '../../parts/hints.tsx';
import { accent, ChartBadge, Cover, SongHeading } from '../../parts/parts.tsx';
import { GRADE_COLOURS, LAMP_COLOURS, PALETTE, SLIP_COLOURS } from '../../theme/palette.ts';
import { ErrorHistogram, GaugeTrace, LaneErrors } from './result-plots.tsx';
import { Standings } from './standings.tsx';

export function ResultScreen({
  info,
  coverUrl,
  scores,
  isReplay,
  standings,
}: ResultView): JSX.Element {
  const isVersus = scores.length > 1;
  const { timing, rules, options } = scores[0]?.setup ?? {};
  const flag = isReplay ? 'Replay' : options?.autoplay && 'Autoplay';
  const tags = [
    rules && `${RULE_SETS[rules.name].label} rules`,
    `${eraLabel(timing?.kind === 'era' ? timing.version : 'modern')} timing`,
  ];

  return (
    <section class={isVersus ? 'stage result versus' : 'stage result'} aria-label="Result">
      <Header flag={flag} tags={tags}>
        <h1>{isVersus ? info.title : 'Result'}</h1>
      </Header>
      <div class="scores">
        {!isVersus && (
          <div class="song">
            {standings.length > 0 ? <Standings standings={standings} /> : <Cover url={coverUrl} />}
            <SongHeading info={info} />
            <ChartBadge info={info} />
          </div>
        )}
        {scores.map((score) => (
          <ScoreCard key={score.side} score={score} />
        ))}
      </div>
      <Hints />
    </section>
  );
}

function verdictOf({ result, setup }: PlayerScore): { text: string; colour: number } {
  if (setup.options.stretch) return { text: 'PRACTICE', colour: PALETTE.amber };
  if (result.lamp === 'failed') return { text: LAMP_LABELS.failed, colour: PALETTE.red };
  const lamp = result.lamp === 'course' ? 'normal' : clearLampOf(result, setup);
  return { text: LAMP_LABELS[lamp], colour: LAMP_COLOURS[lamp] };
}

function optionsLabel({ setup: { options, rules } }: PlayerScore): string {
  const words = [
    `${GAUGE_LABELS[rules.gauge.kind]} gauge`,
    ...options.arrangements.filter((arrangement) => arrangement !== 'off'),
    options.flip && 'flip',
    options.autoScratch && 'auto-scratch',
  ];
  return words.filter(Boolean).join(', ');
}

function ScoreCard({ score }: { score: PlayerScore }): JSX.Element {
  const { result, playId, bestBefore } = score;
  const { exScore, noteCount, maxCombo, missCount, counts, slips } = result;
  const { text, colour } = verdictOf(score);
  const best = playId === null ? null : bestBefore;
  const rate = (Math.floor((exScore * 5000) / noteCount) / 100).toFixed(2);

  const bars = [
    ...GRADES.map((grade) => [GRADE_LABELS[grade], counts[grade], GRADE_COLOURS[grade]] as const),
    ['FAST', slips.fast, SLIP_COLOURS.fast] as const,
    ['SLOW', slips.slow, SLIP_COLOURS.slow] as const,
  ];

  return (
    <article class="score" aria-label={sideLabel(score.side)} style={accent(colour)}>
      <div class="summary">
        <h2>{text}</h2>
        <p class="player">
          {nameOf(score)}: {optionsLabel(score)}
        </p>
        <p class="level" role="group" aria-label="DJ level">
          <b>{result.djLevel}</b>
          <small>{rate}%</small>
        </p>
        <dl class="totals">
          <Total label="EX score" value={exScore} best={best?.exScore} />
          <Total label="Max combo" value={maxCombo} best={best?.maxCombo} />
          <Total
            label="Miss count"
            value={missCount}
            best={result.hasJudgedAll ? best?.missCount : null}
            isLowerBetter
          />
        </dl>
        <dl class="bars">
          {bars.map(([label, count, barColour]) => (
            <div key={label} role="group" aria-label={label} style={accent(barColour)}>
              <dt>{label}</dt>
              <dd>{count}</dd>
              <i style={{ width: `${Math.min(100, (100 * count) / noteCount)}%` }} />
            </div>
          ))}
        </dl>
      </div>
      <div class="plots">
        <GaugeTrace score={score} />
        <ErrorHistogram accuracy={result.accuracy} />
        <LaneErrors accuracy={result.accuracy} />
      </div>
    </article>
  );
}

interface TotalProps {
  readonly label: string;
  readonly value: number;
  readonly best?: number | null;
  readonly isLowerBetter?: boolean;
}

/** A figure, and its change from the best before this play. */
function Total({ label, value, best = null, isLowerBetter = false }: TotalProps): JSX.Element {
  const change = value - (best ?? value);
  const isBetter = isLowerBetter ? change < 0 : change > 0;
  return (
    <div role="group" aria-label={label}>
      <dt>{label}</dt>
      <dd>{value}</dd>
      <small class={isBetter ? 'better' : undefined}>{best !== null && signedLabel(change)}</small>
    </div>
  );
}
