import type { Bridge } from '../app/cabinet/messages.ts';
import type { CabinetState } from '../app/cabinet/state.ts';
import { runningCalibration } from '../app/operator/operator-flow.ts';
import { FrameTimesScene } from './lab/frame-times-scene.ts';
import { MonitorCheckScene } from './lab/monitor-check-scene.ts';
import {
  colourBars,
  grid,
  pictureMetronome,
  responseTest,
  vSyncTest,
} from './lab/test-pictures.ts';
import type { Pacing } from '../app/rules/timing/pacing.ts';
import type { Scene } from './scene.ts';

export interface SceneChoice {
  /** The scene is made anew only when this changes. */
  readonly key: string;
  create(pacing: Pacing, bridge: Bridge): Scene;
}

/** What WebGL draws behind a menu, if anything: whatever has to be exact to the frame or pixel. */
export function menuSceneOf(state: CabinetState): SceneChoice | null {
  const { screen } = state;

  if (screen.name === 'monitor-check' && !screen.outcome) {
    return {
      key: `monitor-check ${screen.startedUs}`,
      create: (_, bridge) =>
        new MonitorCheckScene(screen.plan, (reading) =>
          bridge.send({ kind: 'monitor-checked', reading }),
        ),
    };
  }
  if (screen.name !== 'operator') return null;

  const key = screen.page;
  switch (screen.page) {
    case 'colour-bars':
      return { key, create: () => colourBars };
    case 'grid':
      return { key, create: () => grid };
    case 'frame-times':
      return { key, create: (pacing) => new FrameTimesScene(pacing) };
    case 'v-sync':
      return { key, create: vSyncTest };
    case 'response':
      return { key, create: () => responseTest };
    default:
      return runningCalibration(state)?.target === 'picture'
        ? { key, create: () => pictureMetronome }
        : null;
  }
}
