import { forecastFacts } from '../../app/model/era-facts.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { forecastDrift } from '../../app/rules/drift/drift-forecast.ts';
import { eraLabel, hzLabel } from '../../app/rules/labels/labels.ts';
import { monitorCheckPlan, type MonitorReading } from '../../app/rules/timing/monitor-check.ts';
import { fitsEra, monitorProblems } from '../../app/rules/timing/monitor-verdict.ts';
import {
  canCorrect,
  eraOf,
  isCorrected,
  refreshModeOf,
} from '../../app/rules/timing/timing-choice.ts';
import { english } from '../../app/ui-text.ts';
import { fault, passed, type Finding } from './finding.ts';
import { modeSteps } from './mode-steps.ts';
import type { Screen } from './screens.ts';
import type { DisplaySurvey } from './survey-display.ts';

/** About one frame. */
const NOTICEABLE_DRIFT_MS = 17;

export function checkDisplay(
  survey: DisplaySurvey,
  settings: Settings,
  saved: MonitorReading | null,
): Finding[] {
  const reading = saved?.conditions === monitorCheckPlan(settings)?.conditions ? saved : null;

  // The settings name a display by an id that only a window can match to a screen.
  const candidates = settings.display === null ? survey.screens.slice(0, 1) : survey.screens;
  const screen = candidates.length === 1 ? candidates[0] : undefined;

  return [
    checkScreens(survey),
    ...(reading ? checkReading(settings, reading) : [describeUnusedReading(settings, saved)]),
    checkEra(settings, screen?.hz ?? null, reading),
    passed(
      'display-mode',
      "Vblank never changes the display's mode. Modern timing needs none; for an era, set one:",
      modeSteps(survey.system, screen),
    ),
  ];
}

function checkScreens({ isReachable, screens, obstacle }: DisplaySurvey): Finding {
  if (!isReachable) {
    return fault(
      'display',
      'There is no display to open the window on.',
      'Start Vblank from a desktop, or set DISPLAY or WAYLAND_DISPLAY to a running one.',
    );
  }
  if (screens.length > 0) return passed('display', `${screens.map(screenLabel).join('; ')}.`);

  return passed(
    'display',
    `Its rate is not known: ${obstacle ?? 'the system lists no screen'}.`,
    'The operator menu measures it under Sync lab.',
  );
}

function screenLabel({ name, width, height, hz }: Screen): string {
  return `${name}, ${width}x${height} at ${hz === null ? 'an unknown rate' : hzLabel(hz)}`;
}

function readingLabel({ meanFrameUs, frames }: MonitorReading): string {
  return `The last one found ${hzLabel(1e6 / meanFrameUs)} over ${frames} frames`;
}

function checkReading(settings: Settings, reading: MonitorReading): Finding[] {
  const again = 'Then choose Screen > Monitor check again in the operator menu.';
  const faults = monitorProblems(settings, reading).map(({ name, cause }) =>
    fault('monitor-check', `${english(name)}.`, `${english(cause)}\n${again}`),
  );
  return faults.length > 0 ? faults : [passed('monitor-check', `${readingLabel(reading)}.`)];
}

function describeUnusedReading(settings: Settings, saved: MonitorReading | null): Finding {
  const last = saved ? `${readingLabel(saved)}, under other settings` : 'None is saved';
  const next = monitorCheckPlan(settings)
    ? 'One runs at the next boot'
    : 'These settings need none';
  return passed('monitor-check', `${last}. ${next}.`);
}

function checkEra(
  settings: Settings,
  systemHz: number | null,
  reading: MonitorReading | null,
): Finding {
  const era = eraOf(settings);
  if (!era) return passed('era', 'Modern timing fits any rate, and does not drift.');

  const name = english(eraLabel(era.version));
  // The system comes before the reading, which may be older than the mode.
  const displayHz = settings.emulatedHz ?? systemHz ?? (reading && 1e6 / reading.meanFrameUs);
  if (displayHz === null)
    return passed('era', `${name}: with no known rate, no drift is forecast.`);

  const reused = settings.reuseMonitorCheck ? reading : null;
  const forecast = forecastDrift(settings, displayHz, reused);
  const { frameHz, driftMs } = forecast;

  // The menu's first row calls the rate measured, which this one need not be.
  const facts = forecastFacts(forecast, displayHz).slice(1);
  const kind = settings.emulatedHz === null ? 'a' : 'an emulated';
  const message = [
    `${name} on ${kind} display of ${hzLabel(displayHz)}.`,
    ...facts.map(([label, value]) => `${english(label)}: ${english(value)}.`),
  ].join(' ');

  if (!fitsEra(settings, frameHz)) {
    const modeHz = refreshModeOf(settings);
    return fault(
      'era',
      `${message} That rate does not fit ${modeHz} Hz mode.`,
      `Set the display near ${modeHz} Hz, or in the operator menu choose modern timing or ` +
        `an emulated ${modeHz} Hz display${era.has120HzMode ? ', or match Refresh mode' : ''}.`,
    );
  }
  if (Math.abs(driftMs) < NOTICEABLE_DRIFT_MS) return passed('era', message);

  const remedy =
    canCorrect(era) && !isCorrected(settings)
      ? 'turn on Game options > Correct to measured rate'
      : 'choose Screen > Monitor check again';
  return passed('era', message, `To be rid of it, ${remedy} in the operator menu.`);
}
