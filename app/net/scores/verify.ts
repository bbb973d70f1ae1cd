import type { Chart } from '../../rules/chart/chart.ts';
import { chartAsPlayed } from '../../rules/play/chart-as-played.ts';
import { engineVersionFor, whyUnranked, type PlaySetup } from '../../rules/play/play-setup.ts';
import type { Replay } from '../../rules/play/replay.ts';
import { clearLampOf, keptMissCountOf, simulate } from '../../rules/play/result.ts';
import { gaugesOf, playRulesSchema, type PlayRules } from '../../rules/rule-sets/play-rules.ts';
import { resolveRules } from '../../rules/rule-sets/resolve-rules.ts';
import { engineHzOf, type PlayTiming } from '../../rules/timing/play-timing.ts';
import { english } from '../../ui-text.ts';
import { Refusal, type CarriedBest } from './api.ts';

/** Long frames would widen the windows, which are whole frames in an era. */
const ENGINE_HZ = { lowest: 29, highest: 500 };

export type VerifiedScore = Omit<CarriedBest, 'playCount' | 'rules'> & {
  readonly rules: PlayRules['name'];
};

/** Takes nothing of a replay on trust but its input. `chart` was read with the replay's draws. */
export function verifyScore(chart: Chart, { setup, log, endUs, outcome }: Replay): VerifiedScore {
  const { options, timing, draws } = setup;
  const unranked = whyUnranked(options);
  check(unranked === null, english(unranked ?? ''));
  check(isOfSomeDisplay(timing), 'No display has its frame time.');
  check(chart.draws.join() === draws.join(), 'Its #RANDOM draws are not those of the chart.');

  check(
    setup.engineVersion >= engineVersionFor(chart, setup.rules, options),
    'Its engine had no such rules.',
  );

  const played = chartAsPlayed(chart, setup);
  check(textOf(setup.rules) === textOf(dueRules(played, setup)), 'Its rule values are altered.');

  const result = simulate(played, setup, log, endUs);
  const { exScore, maxCombo, hash } = result;
  check(
    exScore === outcome.exScore && hash === outcome.hash,
    `Its input does not give the result that it claims (EX score ${outcome.exScore}).`,
  );
  return {
    sha256: setup.chart.sha256,
    rules: setup.rules.name,
    lamp: clearLampOf(result, setup),
    exScore,
    maxCombo,
    missCount: keptMissCountOf(result, setup),
  };
}

function check(holds: boolean, otherwise: string): void {
  if (!holds) throw new Refusal('not-ranked', otherwise);
}

function isOfSomeDisplay(timing: PlayTiming): boolean {
  if (timing.kind === 'modern') return true;
  const rates = [1e6 / timing.frameUs, engineHzOf(timing)];
  return rates.every((hz) => hz >= ENGINE_HZ.lowest && hz <= ENGINE_HZ.highest);
}

function dueRules(played: Chart, { rules, timing, options, engineVersion }: PlaySetup): PlayRules {
  const levels = gaugesOf(rules).map(({ start }) => start);
  return resolveRules(played, rules.name, rules.gauge.kind, timing, {
    ...options,
    engineVersion,
    levels,
  });
}

/** The schema puts the fields in one order. */
function textOf(rules: PlayRules): string {
  return JSON.stringify(playRulesSchema.parse(rules));
}
