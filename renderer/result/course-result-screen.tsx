import type { JSX } from 'preact';
import { outcomeOf } from '../../app/model/course.ts';
import type { CourseRun } from '../../app/model/game.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { nameOf } from '../../app/model/players/player.ts';
import { playersOf } from '../../app/model/seating.ts';
import { PALETTE } from '../palette.ts';
import { Header } from '../screens/header.tsx';
import { Hints, WHITE_KEYS } from '../screens/hints.tsx';
import { accent } from '../screens/parts.tsx';

export function CourseResultScreen({
  state,
  run,
}: {
  state: CabinetState;
  run: CourseRun;
}): JSX.Element {
  return (
    <section class="stage result" aria-label="Course result">
      <Header state={state}>
        <h1>{run.course.name}</h1>
      </Header>
      <div class="scores">
        {playersOf(state).map((player) => {
          const { isPassed, exScore, exScores } = outcomeOf(run, player.side);
          return (
            <article
              key={player.side}
              class="course"
              style={accent(isPassed ? PALETTE.green : PALETTE.red)}
            >
              <h2>{isPassed ? 'PASSED' : 'FAILED'}</h2>
              <p class="player">
                {nameOf(player)}: EX score {exScore}
              </p>
              <ol>
                {run.course.stages.map(({ title }, stage) => (
                  <li key={stage}>
                    <span>{title}</span>
                    <b>{exScores[stage] ?? '-'}</b>
                  </li>
                ))}
              </ol>
            </article>
          );
        })}
      </div>
      <Hints hints={[{ control: WHITE_KEYS, keyboard: 'Enter', action: 'Go on' }]} />
    </section>
  );
}
