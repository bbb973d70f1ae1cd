import { isLeaving } from '../../devices/input/controls.ts';
import { outcomeOf, type CourseOutcome } from '../../model/course.ts';
import { menuSecondsOf, type CourseRun } from '../../model/game.ts';
import { bestAmong, trophyOf, type CourseBest } from '../../model/library/course-terms.ts';
import { nameOf } from '../../model/players/player.ts';
import { playersOf } from '../../model/seating.ts';
import { GO_ON_HINT } from '../../shell/hints.ts';
import type { Opener } from '../../shell/screen.ts';
import type { UiText } from '../../ui-text.ts';

export interface CourseResultView {
  readonly name: 'course-result';
  readonly course: UiText;
  readonly stages: readonly string[];
  readonly outcomes: readonly (CourseOutcome & {
    readonly player: string;
    readonly trophy: string | null;
    /** Known of the first player alone. */
    readonly bestBefore: CourseBest | null;
  })[];
}

export function courseResultScreen(run: CourseRun): Opener {
  return (host) => ({
    timeLimit: () => ({
      seconds: menuSecondsOf(host.model),
      isShown: true,
      onTimeUp: () => host.close(),
    }),
    view: (): CourseResultView => ({
      name: 'course-result',
      course: run.course.name,
      stages: run.course.stages.map(({ title }) => title),
      outcomes: playersOf(host.model).map((player, seat) => {
        const outcome = outcomeOf(run, player.side);
        const trophy = trophyOf(run.course.trophies, outcome.noteCount, outcome);
        return {
          ...outcome,
          player: nameOf(player),
          trophy,
          bestBefore: seat === 0 ? bestAmong(run.course.records) : null,
        };
      }),
    }),
    hints: () => [GO_ON_HINT],
    traits: () => ({ allowsOperator: true }),
    onGesture: (gesture) => isLeaving(gesture) && host.close(),
  });
}
