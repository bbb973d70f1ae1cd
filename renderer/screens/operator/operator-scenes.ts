import type {
  OperatorView,
  PagePicture,
} from '../../../app/screens/operator/page/operator-view.ts';
import type { SceneChoice } from '../../gpu/scene.ts';
import { FrameTimesScene } from '../../lab/frame-times-scene.ts';
import {
  colourBars,
  grid,
  pictureMetronome,
  responseTest,
  vSyncTest,
} from '../../lab/test-pictures.ts';

const SCENES: Partial<Record<PagePicture['kind'], SceneChoice['create']>> = {
  'colour-bars': () => colourBars,
  grid: () => grid,
  'frame-times': (pacing) => new FrameTimesScene(pacing),
  'v-sync': vSyncTest,
  response: () => responseTest,
  taps: () => pictureMetronome,
};

export function operatorSceneOf({ picture }: OperatorView): SceneChoice | null {
  if (!picture || (picture.kind === 'taps' && !picture.showsBeat)) return null;
  const create = SCENES[picture.kind];
  return create ? { key: picture.kind, create } : null;
}
