import { readReports } from '../hid/read-reports.ts';
import { EventDevice } from './event-device.ts';
import type { GamepadShape } from './gamepad-report.ts';

await readReports(
  ({ path, shape }: { path: string; shape: GamepadShape }) => new EventDevice(path, shape),
);
