import type { JSX } from 'preact';
import { GRADE_LABELS, LAMP_LABELS, scoreRateLabel } from '../../app/rules/labels/labels.ts';
import { djLevel } from '../../app/rules/play/score.ts';
import { GRADES } from '../../app/rules/rule-sets/grade.ts';
import type { CourseResultView } from '../../app/screens/course-result/course-result.ts';
import { tAs } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { accent, Facts } from '../parts/parts.tsx';
import { PALETTE } from '../theme/palette.ts';
import { Total } from './result/total.tsx';

export function CourseResultScreen({ course, stages, outcomes }: CourseResultView): JSX.Element {
  return (
    <section class="stage result" aria-label={tr`Course result`}>
      <Header>
        <h1>{tr(course)}</h1>
      </Header>
      <div class="scores">
        {outcomes.map(
          (
            {
              player,
              lamp,
              exScore,
              noteCount,
              maxCombo,
              missCount,
              counts,
              exScores,
              trophy,
              bestBefore,
            },
            side,
          ) => (
            <article
              key={side}
              class="course"
              style={accent(lamp === 'failed' ? PALETTE.red : PALETTE.green)}
            >
              <h2>{lamp === 'failed' ? tr(tAs('course')`FAILED`) : tr`PASSED`}</h2>
              <p class="player">
                {player}: {lamp !== 'failed' && `${LAMP_LABELS[lamp]}, `}
                {djLevel(exScore, noteCount)} {scoreRateLabel(exScore, noteCount)}{' '}
                {trophy && <b class="trophy">{trophy}</b>}
              </p>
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
              <Facts
                kind="figures"
                facts={GRADES.map((grade) => [GRADE_LABELS[grade], String(counts[grade])])}
              />
              <ol>
                {stages.map((title, stage) => (
                  <li key={stage}>
                    <span>{title}</span>
                    <b>{exScores[stage] ?? '-'}</b>
                  </li>
                ))}
              </ol>
            </article>
          ),
        )}
      </div>
      <Hints />
    </section>
  );
}
