// npm's `prepare`: what a package holds beside the assets.
import { build } from './build.ts';
import { CHECKOUT } from './checkout.ts';
import { exitWith } from './progress.ts';

await build(CHECKOUT).catch(exitWith);
