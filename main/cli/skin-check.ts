import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SkinReport } from '../../app/skin/look-order.ts';
import { hasDisplay, startElectron } from '../process/start-electron.ts';
import { print } from './print.ts';

/** It has a data folder of its own, so it may run beside a cabinet, and needs no display. */
export async function runSkinCheck(
  chromium: readonly string[],
  args: readonly string[],
  printsJson: boolean,
): Promise<number> {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-'));
  const reportFile = join(scratch.path, 'report.json');
  const exitCode = await startElectron(
    hasDisplay() ? chromium : [...chromium, '--ozone-platform=headless', '--use-angle=swiftshader'],
    [...args, '--data-dir', scratch.path, '--report', reportFile],
  );
  if (exitCode !== 0) return exitCode;

  const report = JSON.parse(readFileSync(reportFile, 'utf8')) as Omit<SkinReport, 'png'>;
  const { name, drawn, unsupported, warnings } = report;
  const lines = [
    `${name}: ${drawn} objects in a frame of play`,
    ...(unsupported.length > 0 ? [`Not supported: ${unsupported.join(', ')}`] : []),
    ...warnings,
  ];
  print(process.stdout, printsJson ? [JSON.stringify(report)] : lines);
  return 0;
}
