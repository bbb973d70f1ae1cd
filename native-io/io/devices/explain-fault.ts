import { messageOf, textOf } from '../../../app/errors.ts';
import { t, type UiText } from '../../../app/ui-text.ts';

export const UDEV_RULES = '70-vblank.rules';

/** What went wrong with a board, and the cure if one is known. */
export function explainFault(error: unknown, usbId: string): UiText {
  // Neither hidapi nor serialport passes on more than the text of errno.
  if (!/permission denied/i.test(messageOf(error))) return textOf(error);

  return t`No permission to open it. Copy assets/udev/${UDEV_RULES} to /etc/udev/rules.d/, check that it covers ${usbId}, and plug the controller in again.`;
}
