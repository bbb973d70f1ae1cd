import type { ControllerStatus } from '../../app/hid/controller-status.ts';
import { IoThread } from '../cabinet/io-thread.ts';
import { inTime, NO_ANSWER } from './deadline.ts';
import { fault, passed, type Finding } from './finding.ts';

export type ControllerSurvey =
  { readonly controllers: readonly ControllerStatus[] } | { readonly failure: string };

/** Opens the controllers as the cabinet would, and lets go of them after the first scan. */
export async function surveyControllers(threadUrl: URL): Promise<ControllerSurvey> {
  const first = Promise.withResolvers<ControllerSurvey>();
  const thread = new IoThread(threadUrl, {
    onReport: (report) => {
      if (report.kind === 'controllers') first.resolve({ controllers: report.controllers });
    },
    onStopped: (failure) => first.resolve({ failure }),
  });

  const survey = await inTime(first.promise, { failure: NO_ANSWER });
  await thread.close();
  return survey;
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
  if (survey.controllers.length === 0) {
    return [passed('controllers', 'None found. The keyboard plays without one.')];
  }
  return survey.controllers.map(({ name, side, problem }) =>
    side === null || problem !== null
      ? fault('controllers', `${name}: not usable.`, problem ?? 'Plug it in again.')
      : passed('controllers', `${name} plays side ${side + 1}.`),
  );
}
