import type { Chart } from '../chart/chart.ts';
import { parseChart } from '../parsing/parse-chart.ts';
import { autoplayInput } from '../play/autoplay.ts';
import { Engine } from '../play/engine.ts';
import { InputLog } from '../play/input-log.ts';
import { PlayClock } from '../play/play-clock.ts';
import { Script, steppingFor } from '../play/stepping.ts';
import type { RuleSetName } from '../rule-sets/play-rules.ts';
import { resolveRules } from '../rule-sets/resolve-rules.ts';
import type { OutputType } from '../timing/eras.ts';
import { engineHzOf } from '../timing/play-timing.ts';
import { outputTypeOf, playTimingOf, type TimingSettings } from '../timing/timing-choice.ts';
import { SimulatedDisplay } from './simulated-display.ts';

export interface DriftTrial {
  readonly engineHz: number;
  readonly outputType: OutputType | null;
  readonly frameHz: number;
  /** Positive means that the note reached the line after its place in the music. */
  readonly driftMs: number;
}

function chartWithNoteAt(timeUs: number): Chart {
  const chart = parseChart('#BPM 120\n#00011:01', 'bms', () => 1);
  return { ...chart, notes: chart.notes.map((note) => ({ ...note, timeUs })) };
}

/** Boots a cabinet on a simulated display, plays up to one note, and times its arrival. */
export function runDriftTrial(
  settings: TimingSettings & { readonly rules: RuleSetName },
  displayHz: number,
  noteUs: number,
): DriftTrial {
  const display = new SimulatedDisplay(settings, displayHz);
  const reading = display.check(settings);
  const timing = playTimingOf(settings, reading);

  const chart = chartWithNoteAt(noteUs);
  const rules = resolveRules(chart, settings.rules, 'normal', timing);
  const log = new InputLog(0);
  const script = new Script(autoplayInput(chart, timing), Infinity);
  const stepping = steppingFor(timing, log, script, {
    emulatedHz: null,
    slowestInputUs: 0,
    judgeOffsetUs: 0,
  });
  const playClock = new PlayClock(timing, null);

  let hitUs = NaN;
  const engine = new Engine(chart, { rules, timing }, (event) => (hitUs = event.timeUs));

  const originUs = display.present();
  for (let songUs = 0; ; songUs = display.present() - originUs) {
    const engineUs = playClock.frame(songUs);
    stepping.tick(songUs);
    if (playClock.presentedStep !== null) stepping.frame(playClock.presentedStep);
    engine.follow(log.entries, log.watermarkUs, engineUs);
    if (!engine.isDecided) continue;

    // In modern timing the note crosses the line between two frames; this one shows how far past.
    const arrivalUs = songUs - (engineUs - hitUs);
    return {
      engineHz: engineHzOf(timing),
      outputType: outputTypeOf(settings, reading),
      frameHz: display.frameHz,
      driftMs: (arrivalUs - noteUs) / 1000,
    };
  }
}
