import type { JSX } from 'preact';
import type { MonitorReading } from '../../app/rules/timing/monitor-check.ts';
import type { MonitorCheckView } from '../../app/screens/monitor-check/monitor-check.ts';
import type { SceneChoice } from '../gpu/scene.ts';
import { MonitorCheckScene } from '../lab/monitor-check-scene.ts';
import { tr } from '../language/translate.ts';
import { Hints } from '../parts/hints.tsx';
import { Facts } from '../parts/parts.tsx';

export function MonitorCheckScreen({
  era,
  purpose,
  facts,
  problems,
}: MonitorCheckView): JSX.Element {
  return (
    <section class="stage service monitor-check" aria-label={tr`Monitor check`}>
      <h1>{tr`Monitor check: ${era}`}</h1>
      {purpose && <p class="purpose">{tr(purpose)}</p>}
      <Facts facts={facts} />
      {problems.map(({ name, cause }) => (
        <p class="warning" key={tr(name)}>
          <b>{tr(name)}.</b> {tr(cause)}
        </p>
      ))}
      <Hints />
    </section>
  );
}

export function monitorCheckSceneOf({ run }: MonitorCheckView): SceneChoice | null {
  const report = (reading: MonitorReading): void =>
    vblank.send({ kind: 'monitor-checked', reading });
  return (
    run && {
      key: `monitor-check ${run.startedUs}`,
      create: () => new MonitorCheckScene(run.plan, report),
    }
  );
}
