import type { JSX } from 'preact';
import { stageLabel } from '../../app/model/game.ts';
import { mayCancelLoading } from '../../app/cabinet/play-flow.ts';
import type { LoadingScreen as Loading } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { Hints, SEVEN_KEY_NAMES, type Hint } from './hints.tsx';
import { ChartBadge, Cover, SongHeading } from './parts.tsx';

const HINTS: readonly Hint[] = [
  { control: 'turntable', keyboard: '{p1.turntable}', action: 'Scratch' },
  { control: [1, 2, 3, 4, 5, 6, 7], keyboard: SEVEN_KEY_NAMES, action: 'Keys' },
  { control: { button: 'START + KEY' }, keyboard: 'Up / Down', action: 'Speed' },
  { control: { button: 'START + SCRATCH' }, keyboard: 'Left / Right', action: 'Cover' },
];

const CANCEL: Hint = { control: { button: 'EFFECT' }, keyboard: 'Esc', action: 'Cancel' };

export function LoadingScreen({
  state,
  screen: { info, coverUrl, progress, request },
}: {
  state: CabinetState;
  screen: Loading;
}): JSX.Element {
  return (
    <section class="stage loading" aria-label="Loading">
      <h1>
        {request.kind === 'link'
          ? 'Waiting for every cabinet'
          : state.game && stageLabel(state.game, state.settings)}
      </h1>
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
      <Hints hints={mayCancelLoading(state) ? [...HINTS, CANCEL] : HINTS} />
    </section>
  );
}
