import type { JSX } from 'preact';
import type { LoadingScreen as Loading } from '../../app/cabinet/state.ts';
import { Hints, type Hint } from './hints.tsx';
import { ChartBadge, Cover, SongHeading } from './parts.tsx';

const HINTS: readonly Hint[] = [
  { control: 'turntable', keyboard: 'Shift and Ctrl', action: 'Scratch' },
  { control: [1, 2, 3, 4, 5, 6, 7], keyboard: 'Z S X D C F V', action: 'Keys' },
  { control: { button: 'START + KEY' }, keyboard: 'Up / Down', action: 'Speed' },
  { control: { button: 'START + SCRATCH' }, keyboard: 'Left / Right', action: 'Cover' },
  { control: { button: 'EFFECT' }, keyboard: 'Esc', action: 'Cancel' },
];

export function LoadingScreen({
  screen: { info, coverUrl, progress },
}: {
  screen: Loading;
}): JSX.Element {
  return (
    <section class="stage loading" aria-label="Loading">
      <Cover url={coverUrl} />
      {info && (
        <div class="about">
          <SongHeading info={info} />
          <ChartBadge info={info} />
        </div>
      )}
      <div class="progress" role="progressbar" aria-valuenow={Math.round(progress * 100)}>
        <i style={{ transform: `scaleX(${progress})` }} />
      </div>
      <Hints hints={HINTS} />
    </section>
  );
}
