import type { JSX } from 'preact';
import { signedLabel } from '../../../app/rules/labels/labels.ts';

interface TotalProps {
  readonly label: string;
  readonly value: number;
  readonly best?: number | null;
  readonly isLowerBetter?: boolean;
}

/** A figure, and its change from the best before this play. */
export function Total({
  label,
  value,
  best = null,
  isLowerBetter = false,
}: TotalProps): JSX.Element {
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
