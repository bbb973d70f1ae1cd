import type { JSX } from 'preact';
import type { CourseResultView } from '../../app/screens/course-result/course-result.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { accent } from '../parts/parts.tsx';
import { PALETTE } from '../theme/palette.ts';

export function CourseResultScreen({ course, stages, outcomes }: CourseResultView): JSX.Element {
  return (
    <section class="stage result" aria-label="Course result">
      <Header>
        <h1>{course}</h1>
      </Header>
      <div class="scores">
        {outcomes.map(({ player, isPassed, exScore, exScores }, side) => (
          <article key={side} class="course" style={accent(isPassed ? PALETTE.green : PALETTE.red)}>
            <h2>{isPassed ? 'PASSED' : 'FAILED'}</h2>
            <p class="player">
              {player}: EX score {exScore}
            </p>
            <ol>
              {stages.map((title, stage) => (
                <li key={stage}>
                  <span>{title}</span>
                  <b>{exScores[stage] ?? '-'}</b>
                </li>
              ))}
            </ol>
          </article>
        ))}
      </div>
      <Hints />
    </section>
  );
}
