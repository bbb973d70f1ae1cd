import type { JSX } from 'preact';
import { nameOf, sideLabel } from '../../../app/model/players/player.ts';
import type { PlayerScore } from '../../../app/model/song-play.ts';
import {
  arrangementLabel,
  eraLabel,
  GAUGE_LABELS,
  LAMP_LABELS,
  optionLabelsOf,
} from '../../../app/rules/labels/labels.ts';
import { isAssisted } from '../../../app/rules/play/play-setup.ts';
import { clearLampOf, keptMissCountOf } from '../../../app/rules/play/result.ts';
import { RULE_SETS } from '../../../app/rules/rule-sets/resolve-rules.ts';
import type { ResultView } from '../../../app/screens/result/result.ts';
import { tr } from '../../language/translate.ts';
import { Header } from '../../parts/header.tsx';
import { Hints } from '../../parts/hints.tsx';
import { accent, ChartBadge, Cover, SongHeading } from '../../parts/parts.tsx';
import { Boards } from '../../parts/score-boards.tsx';
import { LAMP_COLOURS, PALETTE } from '../../theme/palette.ts';
import { Laps } from './laps.tsx';
import { ErrorHistogram, GaugeTrace, LaneErrors } from './result-plots.tsx';
import { DjLevel, GradeBars } from './score-parts.tsx';
import { Standings } from './standings.tsx';
import { Total } from './total.tsx';

export function ResultScreen({
  info,
  coverUrl,
  scores,
  flag,
  standings,
  laps,
  boards,
  passageIndex,
}: ResultView): JSX.Element {
  const isVersus = scores.length > 1;
  const { timing, rules } = scores[0]?.setup ?? {};
  const tags = [
    rules && tr`${RULE_SETS[rules.name].label} rules`,
    tr`${eraLabel(timing?.kind === 'era' ? timing.version : 'modern')} timing`,
  ];

  return (
    <section class={isVersus ? 'stage result versus' : 'stage result'} aria-label={tr`Result`}>
      <Header flag={flag} tags={tags}>
        <h1>{isVersus ? info.title : tr`Result`}</h1>
      </Header>
      <div class="scores">
        {!isVersus && (
          <div class="song">
            {standings.length > 0 ? (
              <Standings standings={standings} />
            ) : laps.length > 0 ? (
              <Laps laps={laps} />
            ) : boards.length > 0 ? (
              <Boards boards={boards} />
            ) : (
              <Cover url={coverUrl} />
            )}
            <SongHeading info={info} />
            <ChartBadge info={info} />
          </div>
        )}
        {scores.map((score, seat) => (
          <ScoreCard
            key={score.side}
            score={score}
            boards={isVersus ? boards : []}
            passageIndex={seat === 0 ? passageIndex : null}
          />
        ))}
      </div>
      <Hints />
    </section>
  );
}

function verdictOf({ result, setup }: PlayerScore): { text: string; colour: number } {
  if (setup.options.stretch) return { text: 'PRACTICE', colour: PALETTE.amber };
  if (result.lamp === 'failed') return { text: LAMP_LABELS.failed, colour: PALETTE.red };
  const earned = clearLampOf(result, setup);
  const lamp = earned === 'no-play' ? 'normal' : earned;
  return { text: LAMP_LABELS[lamp], colour: LAMP_COLOURS[lamp] };
}

function optionsLabel({ setup: { options }, result, keyOrders }: PlayerScore): string {
  const orders = options.arrangements.flatMap((arrangement, side) =>
    arrangement === 'off' ? [] : `${arrangementLabel(arrangement)} ${keyOrders[side] ?? ''}`.trim(),
  );
  const shown = options.stretch ? { ...options, gaugeShift: 'off' as const } : options;
  return [tr`${GAUGE_LABELS[result.gauge.kind]} gauge`, ...orders, ...optionLabelsOf(shown)].join(
    ', ',
  );
}

function ScoreCard({
  score,
  boards,
  passageIndex,
}: {
  score: PlayerScore;
  /** Where they have no room of their own, the card gives its player's places. */
  boards: ResultView['boards'];
  passageIndex: number | null;
}): JSX.Element {
  const { result, playId, bestBefore, setup } = score;
  const { exScore, noteCount, maxCombo, missCount, counts, slips } = result;
  const { text, colour } = verdictOf(score);
  const isRecorded =
    playId !== null && setup.options.ratePercent === 100 && !isAssisted(setup.options);
  const best = isRecorded ? bestBefore : null;

  const places = boards.flatMap(({ title, rows }) =>
    rows.filter(({ name }) => name === score.name).map(({ place }) => tr`${title}: No. ${place}`),
  );

  return (
    <article class="score" aria-label={sideLabel(score.side)} style={accent(colour)}>
      <div class="summary">
        <h2>{text}</h2>
        <p class="player">
          {nameOf(score)}: {optionsLabel(score)}
        </p>
        {places.length > 0 && <p class="player">{places.join(', ')}</p>}
        <DjLevel exScore={exScore} noteCount={noteCount} />
        <dl class="totals">
          <Total label={tr`EX score`} value={exScore} best={best?.exScore} />
          <Total label={tr`Max combo`} value={maxCombo} best={best?.maxCombo} />
          <Total
            label={tr`Miss count`}
            value={missCount}
            best={keptMissCountOf(result, setup) === null ? null : best?.missCount}
            isLowerBetter
          />
        </dl>
        <GradeBars counts={counts} slips={slips} noteCount={noteCount} />
      </div>
      <div class="plots">
        <GaugeTrace result={result} passageIndex={passageIndex} />
        <ErrorHistogram accuracy={result.accuracy} />
        <LaneErrors accuracy={result.accuracy} />
      </div>
    </article>
  );
}
