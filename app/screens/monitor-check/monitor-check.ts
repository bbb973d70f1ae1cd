import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  opensOperatorMenu,
} from '../../devices/input/controls.ts';
import type { Model } from '../../model/model.ts';
import { eraLabel, hzLabel, OUTPUT_TYPE_LABELS, type Fact } from '../../rules/labels/labels.ts';
import {
  monitorCheckPlan,
  type MonitorCheckPlan,
  type MonitorReading,
} from '../../rules/timing/monitor-check.ts';
import {
  fitsEra,
  monitorProblems,
  type MonitorProblem,
} from '../../rules/timing/monitor-verdict.ts';
import {
  detectedOutputType,
  eraOf,
  isCorrected,
  needsReading,
  outputTypeOf,
  refreshModeOf,
  showsMeasuredRate,
  type TimingSettings,
} from '../../rules/timing/timing-choice.ts';
import { BLACK_KEYS, GO_ON_HINT, hint, OPERATOR_HINT } from '../../shell/hints.ts';
import type { Opener } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

const GOOD_READING_SECONDS = 3;
/** A cabinet left alone must not wait for ever. */
const BAD_READING_SECONDS = 15;
/** Several times the longest check. After this it begins again, as its reading has gone astray. */
const MEASURING_SECONDS = 300;

export interface MonitorCheckView {
  readonly name: 'monitor-check';
  readonly era: UiText;
  readonly purpose: UiText;
  /** Null once it has its reading. The time tells one run from the next. */
  readonly run: { readonly plan: MonitorCheckPlan; readonly startedUs: number } | null;
  readonly facts: readonly Fact[];
  readonly problems: readonly MonitorProblem[];
}

/** The check that the settings call for, unless it has been made or skipped. */
export function dueMonitorCheck({
  settings,
  reading,
  skippedCheck,
}: Model): MonitorCheckPlan | null {
  const plan = monitorCheckPlan(settings);
  const isSkipped = plan?.conditions === skippedCheck && !needsReading(settings);
  return isSkipped || plan?.conditions === reading?.conditions ? null : plan;
}

function purposeOf(settings: TimingSettings): UiText {
  if (!needsReading(settings))
    return t`The arcade measured its display at each start. The rate is forced, so the result changes nothing.`;
  return eraOf(settings)?.frameTime.kind === 'output-type' && !isCorrected(settings)
    ? t`It measures the display, to choose between the S-Video and VGA rates.`
    : t`It measures the display. The notes keep time by the rate that it finds.`;
}

export function monitorCheckScreen(plan: MonitorCheckPlan): Opener {
  return (host) => {
    const { settings, savedReading, singlePlay } = host.model;
    const reusable = savedReading?.conditions === plan.conditions ? savedReading : null;
    const maySkip = !needsReading(settings);
    const run = { plan, startedUs: host.nowUs };
    let reading: MonitorReading | null = null;

    const problems = (): MonitorProblem[] => (reading ? monitorProblems(settings, reading) : []);
    const measureAgain = (): void => host.replace(monitorCheckScreen(plan));
    function accept(accepted: MonitorReading): void {
      host.model = { ...host.model, reading: accepted, savedReading: accepted };
      host.close();
    }

    return {
      timeLimit() {
        const taken = reading;
        if (!taken) return { seconds: MEASURING_SECONDS, onTimeUp: measureAgain };
        return {
          seconds: problems().length > 0 ? BAD_READING_SECONDS : GOOD_READING_SECONDS,
          onTimeUp: () => accept(taken),
        };
      },
      view: (): MonitorCheckView => ({
        name: 'monitor-check',
        era: eraLabel(settings.era),
        purpose: reading ? '' : purposeOf(settings),
        run: reading ? null : run,
        facts: reading ? factsOf(settings, reading) : [],
        problems: problems(),
      }),
      hints: () => [
        ...(reading ? [GO_ON_HINT, hint(BLACK_KEYS, 'Esc', t`Measure again`)] : []),
        ...(!reading && (reusable ?? maySkip)
          ? [{ ...GO_ON_HINT, action: reusable ? t`Reuse the last result` : t`Skip` }]
          : []),
        ...(singlePlay ? [] : [OPERATOR_HINT]),
      ],
      traits: () => ({ allowsOperator: true }),
      onReading(measured) {
        if (reading || measured.conditions !== plan.conditions) return;
        reading = measured;
        host.restartTimer();
      },
      onGesture(gesture) {
        const known = reading ?? reusable;
        // This gets here only above the operator menu, which it leads back to.
        if (opensOperatorMenu(gesture)) host.close();
        else if (reading && (isBlackKeyPress(gesture) || isPressOf(gesture, 'back')))
          measureAgain();
        else if (known && isGoOn(gesture)) accept(known);
        else if (maySkip && isGoOn(gesture)) {
          host.model = { ...host.model, skippedCheck: plan.conditions };
          host.close();
        }
      },
    };
  };
}

/** As much of the result as the version showed. */
function factsOf(settings: TimingSettings, reading: MonitorReading): Fact[] {
  const frameHz = 1e6 / reading.meanFrameUs;
  const inUse = outputTypeOf(settings, reading);
  const detected = detectedOutputType(reading);
  const facts: Fact[] = [];

  if (inUse) facts.push([t`Output type`, OUTPUT_TYPE_LABELS[detected]]);
  if (inUse && inUse !== detected) facts.push([t`Forced to`, OUTPUT_TYPE_LABELS[inUse]]);
  if (showsMeasuredRate(settings)) facts.push([t`Frame rate`, hzLabel(frameHz)]);
  if (eraOf(settings)?.has120HzMode) {
    facts.push([
      t`${refreshModeOf(settings)} Hz mode`,
      fitsEra(settings, frameHz) ? 'OK' : t`Does not fit`,
    ]);
  }
  if (reading.lateFrames > 0) facts.push([t`Late frames`, String(reading.lateFrames)]);
  return facts;
}
