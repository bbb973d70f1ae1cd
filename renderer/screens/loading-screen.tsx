import type { JSX } from 'preact';
import type { LoadingView } from '../../app/screens/loading/loading.ts';
import { tr } from '../language/translate.ts';
import { Hints } from '../parts/hints.tsx';
import { ChartBadge, Cover, SongHeading } from '../parts/parts.tsx';

export function LoadingScreen({
  heading,
  info,
  coverUrl = null,
  progress = 0,
}: LoadingView): JSX.Element {
  return (
    <section class="stage loading" aria-label={tr`Loading`}>
      <h1>{tr(heading)}</h1>
      <Cover url={coverUrl} />
      {info && (
        <div class="about">
          <SongHeading info={info} />
          <ChartBadge info={info} />
        </div>
      )}
      <div
        class="progress"
        role="progressbar"
        aria-label={tr`Loading`}
        aria-valuenow={Math.round(progress * 100)}
      >
        <i style={{ transform: `scaleX(${progress})` }} />
      </div>
      <Hints />
    </section>
  );
}
