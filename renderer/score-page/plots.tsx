import type { ComponentChildren, JSX } from 'preact';
import { cssColour } from '../theme/palette.ts';

export interface Series {
  readonly label: string;
  readonly colour: number;
  readonly points: readonly (readonly [x: number, y: number])[];
}

interface PlotProps {
  readonly title: string;
  readonly series: readonly Series[];
  /** The ends of each axis, and what they are called. */
  readonly x: readonly [from: number, to: number];
  readonly y: readonly [from: number, to: number];
  readonly xLabel: (x: number) => string;
  readonly yLabel: (y: number) => string;
}

/** Lines, with a rule where y is 0. */
export function Plot({ title, series, x, y, xLabel, yLabel }: PlotProps): JSX.Element {
  const percent = (value: number, [from, to]: PlotProps['x']): number =>
    (100 * (value - from)) / (to - from || 1);
  const pathOf = ({ points }: Series): string =>
    points
      .map(
        ([atX, atY], index) => `${index ? 'L' : 'M'}${percent(atX, x)} ${100 - percent(atY, y)}h0`,
      )
      .join('');
  return (
    <figure class="plot" aria-label={title}>
      <figcaption>
        <h2>{title}</h2>
        {series.length > 1 &&
          series.map(({ label, colour }, index) => (
            <Key key={index} colour={colour}>
              <bdi>{label}</bdi>
            </Key>
          ))}
      </figcaption>
      <p class="y-axis">
        <span>{yLabel(y[1])}</span>
        <span>{yLabel(y[0])}</span>
      </p>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="zero" d={`M0 ${100 - percent(0, y)}h100`} />
        {series.map((each, index) => (
          <path key={index} d={pathOf(each)} stroke={cssColour(each.colour)} />
        ))}
      </svg>
      <p class="x-axis">
        <span>{xLabel(x[0])}</span>
        <span>{xLabel(x[1])}</span>
      </p>
    </figure>
  );
}

export function Key({
  colour,
  children,
}: {
  colour: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="lamp" style={{ borderColor: cssColour(colour) }}>
      {children}
    </span>
  );
}
