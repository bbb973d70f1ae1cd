import type { Bridge } from '../app/cabinet/messages.ts';
import type { ToCabinetTime } from './cabinet-time.ts';

/** Sends key changes to the IO thread with the system's own stamps, however late they got here. */
export function forwardKeys(bridge: Bridge, toCabinetTime: ToCabinetTime): void {
  const forward = (event: KeyboardEvent): void => {
    // Any key may be mapped, but the system keeps its shortcuts.
    if (!event.altKey && !event.metaKey) event.preventDefault();
    if (event.repeat || event.code === '') return;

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
