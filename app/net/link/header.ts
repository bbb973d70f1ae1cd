import { UiError } from '../../errors.ts';
import type { Chart } from '../../rules/chart/chart.ts';
import { chartAsPlayed } from '../../rules/play/chart-as-played.ts';
import { whyUnranked, type PlaySetup } from '../../rules/play/play-setup.ts';
import { StateHash } from '../../rules/play/state-hash.ts';
import { isCourseGauge } from '../../rules/rule-sets/play-rules.ts';
import { resolveRules } from '../../rules/rule-sets/resolve-rules.ts';
import { t, type Message } from '../../ui-text.ts';
import type { SeatHeader } from './messages.ts';

function hashOf(value: unknown): string {
  return new StateHash().addText(JSON.stringify(value)).toString();
}

export function headerOf(setup: PlaySetup): SeatHeader {
  const { chart, draws, rules, timing, options } = setup;
  if (isCourseGauge(rules.gauge.kind))
    throw new UiError(t`A course cannot be played over the link`);
  return {
    chartHash: hashOf(chart.sha256),
    drawsHash: hashOf(draws),
    rulesHash: hashOf(rules),
    gauge: rules.gauge.kind,
    timing,
    options,
  };
}

/** A rival's whole setup, or else the name of what they disagree with us on. */
export function setupOfRival(
  theirs: SeatHeader,
  chart: Chart,
  own: PlaySetup,
): PlaySetup | Message {
  const ours = headerOf(own);
  if (theirs.chartHash !== ours.chartHash) return t`chart file`;
  if (theirs.drawsHash !== ours.drawsHash) return t`#RANDOM draws`;

  const { gauge, timing, options } = theirs;
  if (whyUnranked(options) !== null) return t`rules`;
  const played = chartAsPlayed(chart, { seed: own.seed, options });
  const rules = resolveRules(played, own.rules.name, gauge, timing, options);
  return hashOf(rules) === theirs.rulesHash ? { ...own, rules, timing, options } : t`rules`;
}
