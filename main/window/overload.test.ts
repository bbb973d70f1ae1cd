import { expect, it } from 'vitest';
import { Overload } from './overload.ts';

/** The checks of a silence, counted from 1, that the load explains. */
function excusedChecks(busyCores) {
  let ms = 0;
  const core = (isBusy) => ({
    times: { user: isBusy ? ms : 0, idle: isBusy ? 0 : ms, nice: 0, sys: 0, irq: 0 },
  });
  const overload = new Overload(() => [core(busyCores > 0), core(busyCores > 1)]);

  return Array.from({ length: 100 }, (_, index) => index + 1).filter(() => {
    ms += 250;
    return overload.explainsSilence();
  });
}

it('a part that is frozen, or spins on one core, has no excuse', () => {
  expect([excusedChecks(0), excusedChecks(1)]).toEqual([[], []]);
});

it('a machine with no idle core is one, for ten seconds', () => {
  expect(excusedChecks(2)).toEqual([8, 12, 16, 20, 24, 28, 32, 36, 40]);
});
