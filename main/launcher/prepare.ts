// `npm run build`: everything that a launch needs, without the launch.
import { build } from './build.ts';
import { CHECKOUT } from './checkout.ts';
import { ensureElectron } from './electron-runtime.ts';
import { exitWith } from './progress.ts';

await ensureElectron().catch(exitWith);
await build(CHECKOUT).catch(exitWith);
