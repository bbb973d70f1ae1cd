import type { JSX } from 'preact';
import { LAMP_LABELS } from '../../app/rules/labels/labels.ts';
import type { CourseResultView } from '../../app/screens/course-result/course-result.ts';
import { tAs } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { accent } from '../parts/parts.tsx';
import { PALETTE } from '../theme/palette.ts';
import { DjLevel, GradeBars } from './result/score-parts.tsx';
import { Total } from './result/total.tsx';

export function CourseResultScreen({ course, stages, outcomes }: CourseResultView): JSX.Element {
  return (
    <section
      class={outcomes.length > 1 ? 'stage result versus' : 'stage result'}
      aria-label={tr`Course result`}
    >
      <Header>
        <h1>{tr(course)}</h1>
      </Header>
      <div class="scores">
        {outcomes.map((outcome, side) => (
          <CourseCard key={side} outcome={outcome} stages={stages} />
        ))}
      </div>
      <Hints />
    </section>
  );
}

function CourseCard({
  outcome,
  stages,
}: {
  outcome: CourseResultView['outcomes'][number];
  stages: CourseResultView['stages'];
}): JSX.Element {
  const { player, lamp, exScore, noteCount, maxCombo, missCount, counts } = outcome;
  const { exScores, trophy, bestBefore } = outcome;
  const hasPassed = lamp !== 'failed';

  return (
    <article class="score course" style={accent(hasPassed ? PALETTE.green : PALETTE.red)}>
      <div class="summary">
        <h2>{hasPassed ? tr`PASSED` : tr(tAs('course')`FAILED`)}</h2>
        <p class="player">
          {player}
          {hasPassed && `: ${LAMP_LABELS[lamp]}`}
        </p>
        <DjLevel exScore={exScore} noteCount={noteCount} />
        <dl class="totals">
          <Total label={tr`EX score`} value={exScore} best={bestBefore?.exScore} />
          <Total label={tr`Max combo`} value={maxCombo} />
          <Total
            label={tr`Miss count`}
            value={missCount}
            best={bestBefore?.missCount}
            isLowerBetter
          />
        </dl>
        <GradeBars counts={counts} noteCount={noteCount} />
      </div>
      <div class="stages">
        {trophy && <p class="trophy">{trophy}</p>}
        <ol>
          {stages.map((title, stage) => (
            <li key={stage} class={exScores[stage] === null ? 'unplayed' : undefined}>
              <span>{title}</span>
              <b>{exScores[stage] ?? '-'}</b>
            </li>
          ))}
        </ol>
      </div>
    </article>
  );
}
