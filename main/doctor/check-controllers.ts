import type { ControllerStatus } from '../../app/devices/mapping/controller-status.ts';
import { sidesLabel } from '../../app/devices/mapping/part-labels.ts';
import { english } from '../../app/ui-text.ts';
import type { IoSetup } from '../../native-io/io/io-messages.ts';
import { IoThread } from '../io/io-thread.ts';
import { inTime, NO_ANSWER } from './deadline.ts';
import { fault, passed, type Finding } from './finding.ts';

export type ControllerSurvey =
  { readonly controllers: readonly ControllerStatus[] } | { readonly failure: string };

/** Opens the controllers as the cabinet would, and lets go of them once each is up or at fault. */
export async function surveyControllers(threadUrl: URL, setup: IoSetup): Promise<ControllerSurvey> {
  const settled = Promise.withResolvers<ControllerSurvey>();
  const thread = new IoThread(threadUrl, setup, {
    onReport(report) {
      if (report.kind !== 'controllers') return;
      const { controllers } = report;
      if (controllers.every(({ state }) => state !== 'starting')) settled.resolve({ controllers });
    },
    onStopped: (failure) => settled.resolve({ failure: english(failure) }),
  });

  const survey = await inTime(settled.promise, { failure: NO_ANSWER });
  await thread.close();
  return survey;
}

export function isAnyRefused(survey: ControllerSurvey): boolean {
  return (
    'controllers' in survey &&
    survey.controllers.some(({ problem }) => english(problem ?? '').includes('udev'))
  );
}

export function checkControllers(survey: ControllerSurvey): Finding[] {
  if ('failure' in survey) {
    return [
      fault(
        'controllers',
        `The IO thread failed: ${survey.failure}`,
        'Plug the controllers in again, or install Vblank afresh. ' +
          'On Linux it needs libudev1 and libusb-1.0-0.',
      ),
    ];
  }

  const ofNote = survey.controllers.filter(
    ({ state, isForGames }) => isForGames || state !== 'unused',
  );
  if (ofNote.length === 0) {
    return [passed('controllers', 'None found. The keyboard plays without one.')];
  }
  return ofNote.map(checkController);
}

function checkController(status: ControllerStatus): Finding {
  const { state, sides, problem } = status;
  const name = english(status.name);
  if (problem !== null) return fault('controllers', `${name}: not usable.`, english(problem));
  if (state === 'live') {
    return passed('controllers', `${name} plays ${english(sidesLabel(sides)).toLowerCase()}.`);
  }
  return passed('controllers', `${name} is not mapped.`, 'Map it in the operator menu.');
}
