import type { Bridge } from '../app/cabinet/messages.ts';
import { isBoundKey } from '../app/input/keyboard.ts';
import type { ToCabinetTime } from './cabinet-time.ts';

/** Sends key changes to the IO thread with the system's own stamps, however late they got here. */
export function forwardKeys(bridge: Bridge, toCabinetTime: ToCabinetTime): void {
  const forward = (event: KeyboardEvent): void => {
    if (!isBoundKey(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;

    const timeUs = toCabinetTime(event.timeStamp * 1000);
    bridge.send({
      kind: 'key',
      change: { code: event.code, isDown: event.type === 'keydown', timeUs },
    });
  };

  addEventListener('keydown', forward);
  addEventListener('keyup', forward);
  addEventListener('blur', () => bridge.send({ kind: 'release-keys' }));
}
