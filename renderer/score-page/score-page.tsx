// How a score was made, alone or beside another.
import type { JSX } from 'preact';
import type { Analysis } from '../../app/net/scores/analysis.ts';
import type { StudiedScore } from '../../app/net/scores/rankings.ts';
import {
  GAUGE_LABELS,
  GRADE_LABELS,
  minutesLabel,
  scoreRateLabel,
  signedLabel,
  signedMsLabel,
} from '../../app/rules/labels/labels.ts';
import { ERROR_BIN_US, ERROR_BINS_EACH_WAY } from '../../app/rules/play/accuracy.ts';
import { GAUGE_TRACE_STEPS } from '../../app/rules/play/result.ts';
import { GRADES } from '../../app/rules/rule-sets/grade.ts';
import { tr } from '../language/translate.ts';
import { cssColour, PALETTE } from '../theme/palette.ts';
import { hrefOf, type Address } from './address.ts';
import { Lamp, Occasion, PlayerName, SearchBox, Text } from './parts.tsx';
import { Plot, type Series } from './plots.tsx';
import { RankingTable } from './ranking-page.tsx';
import { undisguised } from './undisguised.ts';
import { useLive } from './use-live.ts';
import { useRanking } from './use-ranking.ts';

type Points = Series['points'];

/** So that steady play looks steady. */
const LEAST_REACH_MS = 20;
const RIVALS_SHOWN = 10;

const colourOf = (index: number): number => (index === 0 ? PALETTE.cyan : PALETTE.magenta);

function useScore(number: string | undefined): StudiedScore | undefined {
  return useLive(number ? `scores/${encodeURIComponent(number)}` : null, { isFinal: true });
}

export function ScorePage(address: Address): JSX.Element | null {
  const [score, other] = [useScore(address.score), useScore(address.versus)];
  if (!score) return null;

  const scores = other?.sha256 === score.sha256 ? [score, other] : [score];
  return (
    <main>
      <h1>
        <a href={hrefOf({ chart: score.sha256, rules: score.rules, view: 'list' })}>
          <Text of={score.title} />
        </a>
      </h1>
      <p class="dim">
        <Occasion {...score} />
      </p>
      <div class="columns">
        <section>
          <Figures scores={scores} />
        </section>
        <section>
          <Plots scores={scores} lengthUs={score.analysis.lengthUs} />
        </section>
      </div>
      <Rivals address={address} score={score} />
    </main>
  );
}

function Figures({ scores }: { scores: readonly StudiedScore[] }): JSX.Element {
  const rowOf = (
    label: string,
    cellOf: (score: StudiedScore) => JSX.Element | string | number,
  ): JSX.Element => (
    <tr key={label}>
      <th>{label}</th>
      {scores.map((score, index) => (
        <td key={index}>{cellOf(score)}</td>
      ))}
    </tr>
  );
  return (
    <table class="figures" aria-label={tr`Figures`}>
      <tbody>
        {rowOf(tr`Player`, (score) => (
          <a
            href={hrefOf({ player: score.playerId, rules: score.rules })}
            style={{ color: cssColour(colourOf(scores.indexOf(score))) }}
          >
            <PlayerName {...score} />
          </a>
        ))}
        {rowOf(tr`EX score`, ({ exScore }) => exScore)}
        {rowOf(
          tr`DJ level`,
          ({ exScore, analysis }) =>
            `${analysis.djLevel} ${scoreRateLabel(exScore, analysis.noteCount)}`,
        )}
        {rowOf(tr`Lamp`, ({ lamp }) => (
          <Lamp lamp={lamp} />
        ))}
        {rowOf(tr`Gauge`, ({ analysis }) => GAUGE_LABELS[analysis.gauge])}
        {rowOf(tr`Max combo`, ({ analysis }) => analysis.maxCombo)}
        {GRADES.map((grade) =>
          rowOf(GRADE_LABELS[grade], ({ analysis }) => analysis.counts[grade]),
        )}
      </tbody>
    </table>
  );
}

function Rivals({ address, score }: { address: Address; score: StudiedScore }): JSX.Element {
  const ranking = useRanking({ chart: score.sha256, rules: score.rules, search: address.search });
  return (
    <>
      <h2>{tr`Compare with`}</h2>
      <SearchBox address={address} label={tr`Find a player`} />
      {ranking && (
        <RankingTable
          ranking={{ ...ranking, rows: ranking.rows.slice(0, RIVALS_SHOWN) } as typeof ranking}
          linkOf={({ number }) => ({ score: address.score, versus: String(number) })}
        />
      )}
    </>
  );
}

function Plots({
  scores,
  lengthUs,
}: {
  scores: readonly StudiedScore[];
  lengthUs: number;
}): JSX.Element {
  const seriesOf = (pointsOf: (analysis: Analysis) => Points): Series[] =>
    scores.map(({ name, analysis }, index) => ({
      label: undisguised(name),
      colour: colourOf(index),
      points: pointsOf(analysis),
    }));
  const overSong = {
    x: [0, 1],
    xLabel: (share: number) => minutesLabel(share * lengthUs),
  } as const;

  const [own, other] = scores.map(({ analysis }) => analysis);
  const lead = own && other && { label: '', colour: PALETTE.amber, points: leadOf(own, other) };
  const timing = seriesOf(timingOf);
  const errors = seriesOf(({ errorHistogram }) =>
    errorHistogram.map((count, bin) => [
      ((bin - ERROR_BINS_EACH_WAY) * ERROR_BIN_US) / 1000,
      count,
    ]),
  );
  const errorReachMs = (ERROR_BINS_EACH_WAY * ERROR_BIN_US) / 1000;

  return (
    <>
      {lead && (
        <Plot
          {...overSong}
          title={tr`Lead of ${timing[0]?.label ?? ''}`}
          series={[lead]}
          y={bothWays(reachOf([lead], 1))}
          yLabel={signedLabel}
        />
      )}
      <Plot
        {...overSong}
        title={tr`Gauge`}
        series={seriesOf(({ gaugeTrace }) =>
          gaugeTrace.map((level, step) => [step / GAUGE_TRACE_STEPS, level]),
        )}
        y={[0, 1]}
        yLabel={(level) => `${100 * level}%`}
      />
      <Plot
        {...overSong}
        title={tr`Timing, late is up`}
        series={timing}
        y={bothWays(reachOf(timing, LEAST_REACH_MS))}
        yLabel={signedMsLabel}
      />
      <Plot
        title={tr`Notes by error`}
        series={errors}
        x={bothWays(errorReachMs)}
        y={[0, reachOf(errors, 1)]}
        xLabel={(ms) => (ms < 0 ? tr`${-ms} ms fast` : tr`${ms} ms slow`)}
        yLabel={String}
      />
    </>
  );
}

function leadOf(own: Analysis, other: Analysis): Points {
  let lead = 0;
  const points = own.sections.map(({ exScore }, index) => {
    lead += exScore - (other.sections[index]?.exScore ?? 0);
    return [(index + 1) / own.sections.length, lead] as const;
  });
  return [[0, 0], ...points];
}

function timingOf({ sections }: Analysis): Points {
  return sections.flatMap(({ medianErrorUs }, index) =>
    medianErrorUs === null
      ? []
      : [[(index + 0.5) / sections.length, medianErrorUs / 1000] as const],
  );
}

function reachOf(series: readonly Series[], least: number): number {
  return Math.max(least, ...series.flatMap(({ points }) => points.map(([, y]) => Math.abs(y))));
}

function bothWays(reach: number): [number, number] {
  return [-reach, reach];
}
