import { latencyLabel } from '../../app/devices/sound/output-labels.ts';
import type { AudioStatus, OutputDevice } from '../../app/devices/sound/output.ts';
import type { Tunings } from '../../app/devices/sound/tuning.ts';
import { outputChoiceOf, volumesOf } from '../../app/model/settings/output-choice.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { fallbackText } from '../../app/model/sound.ts';
import { english } from '../../app/ui-text.ts';
import { Speaker } from '../sound/speaker.ts';
import { inTime, NO_ANSWER } from './deadline.ts';
import { fault, passed, type Finding } from './finding.ts';

export interface AudioSurvey {
  readonly status: AudioStatus;
  readonly outputs: readonly OutputDevice[];
}

const CHOOSE_ANOTHER = 'choose another under Sound in the operator menu';

const SYSTEM_NEEDS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  linux: ['Without a sound server, your account must be in the group "audio".'],
};

/** Opens the chosen output as the cabinet would, and plays silence on it. */
export async function surveyAudio(
  threadUrl: URL,
  settings: Settings,
  tunings: Tunings,
): Promise<AudioSurvey> {
  const first = Promise.withResolvers<AudioStatus>();
  const speaker = new Speaker({
    threadUrl,
    output: outputChoiceOf(settings),
    tunings,
    volumes: volumesOf(settings),
    onStatus: first.resolve,
  });

  const status = await inTime(first.promise, { state: 'silent', reason: NO_ANSWER });
  const outputs = await inTime(speaker.listOutputs(), []);
  await speaker.close();
  return { status, outputs };
}

export function checkAudio(
  { status, outputs }: AudioSurvey,
  settings: Settings,
  platform: NodeJS.Platform,
): Finding[] {
  if (outputs.length === 0) return [checkStatus(status, settings, noOutputAdvice(platform))];

  const names = outputs.map(({ hostApi, name }) => `${name} (${hostApi})`);
  return [
    checkStatus(status, settings, `Close any program that holds the device, or ${CHOOSE_ANOTHER}.`),
    passed('audio-outputs', `${names.join('; ')}.`),
  ];
}

function noOutputAdvice(platform: NodeJS.Platform): string {
  const advice = "Connect a sound device, and enable it in the system's sound settings.";
  return [advice, ...(SYSTEM_NEEDS[platform] ?? [])].join('\n');
}

function checkStatus(status: AudioStatus, settings: Settings, adviceIfSilent: string): Finding {
  if (status.state === 'silent') {
    return fault('audio', `The output does not open: ${english(status.reason)}`, adviceIfSilent);
  }

  const output = `${status.device} (${status.hostApi})`;
  if (status.fallback !== null) {
    const chosen = [settings.audioDevice, settings.hostApi].filter(Boolean).join(' on ');
    return fault(
      'audio',
      english(fallbackText(status)),
      `Plug ${chosen || 'it'} in and close any program that holds it, or ${CHOOSE_ANOTHER}.`,
    );
  }
  return passed(
    'audio',
    `${output} plays with a buffer of ${status.bufferFrames} frames, ${latencyLabel(status.latencyUs)} late.`,
    settings.masterVolume === 0 ? 'The master volume is 0, so nothing will be heard.' : null,
  );
}
