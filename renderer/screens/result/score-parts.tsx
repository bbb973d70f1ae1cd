// What the result of a song and of a course both show.
import type { JSX } from 'preact';
import { GRADE_LABELS, scoreRateLabel } from '../../../app/rules/labels/labels.ts';
import type { PlayResult } from '../../../app/rules/play/result.ts';
import { djLevel, nextLevelOf } from '../../../app/rules/play/score.ts';
import { GRADES } from '../../../app/rules/rule-sets/grade.ts';
import { tr } from '../../language/translate.ts';
import { accent } from '../../parts/parts.tsx';
import { GRADE_COLOURS, SLIP_COLOURS } from '../../theme/palette.ts';

export function DjLevel({
  exScore,
  noteCount,
}: Pick<PlayResult, 'exScore' | 'noteCount'>): JSX.Element {
  const next = nextLevelOf(exScore, noteCount);
  return (
    <>
      <p class="level" role="group" aria-label={tr`DJ level`}>
        <b>{djLevel(exScore, noteCount)}</b>
        <small>{scoreRateLabel(exScore, noteCount)}</small>
      </p>
      {next && (
        <p class="next-level" role="note" aria-label={tr`Next level`}>
          {next.level} -{next.lacking}
        </p>
      )}
    </>
  );
}

export function GradeBars({
  counts,
  slips,
  noteCount,
}: Pick<PlayResult, 'counts' | 'noteCount'> & Partial<Pick<PlayResult, 'slips'>>): JSX.Element {
  const bars = GRADES.map((grade): [string, number, number] => [
    GRADE_LABELS[grade],
    counts[grade],
    GRADE_COLOURS[grade],
  ]);
  if (slips)
    bars.push(['FAST', slips.fast, SLIP_COLOURS.fast], ['SLOW', slips.slow, SLIP_COLOURS.slow]);

  return (
    <dl class="bars">
      {bars.map(([label, count, colour]) => (
        <div key={label} role="group" aria-label={label} style={accent(colour)}>
          <dt>{label}</dt>
          <dd>{count}</dd>
          <i style={{ width: `${Math.min(100, (100 * count) / noteCount)}%` }} />
        </div>
      ))}
    </dl>
  );
}
