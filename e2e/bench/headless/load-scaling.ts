// Loads a chart, and one with ten times its notes, and prints `LoadTimes`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../../../app/rules/play/engine.ts';
import { setupOf } from '../../../app/rules/play/play.fixture.ts';
import { loadChart } from '../../../main/charts/load-chart.ts';
import { denseChart, NOTE_COUNTS } from '../dense-chart.ts';
import type { LoadTimes } from './run-headless.ts';
import { timeInTurnsMs } from './take-turns.ts';

const folder = mkdtempSync(join(tmpdir(), 'vblank-scaling-'));

const loads = NOTE_COUNTS.map((notes) => {
  const path = join(folder, `${notes}.bme`);
  writeFileSync(path, denseChart(notes));
  return async () => {
    const { chart } = loadChart(path, () => 1);
    return new Engine(chart, setupOf(chart), () => {});
  };
});

const [oneMs, tenfoldMs] = await timeInTurnsMs(loads, { warmUp: 10, timed: 31 });
rmSync(folder, { recursive: true });
console.log(JSON.stringify({ oneMs, tenfoldMs } satisfies LoadTimes));
