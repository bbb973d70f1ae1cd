import type { Bridge } from '../app/cabinet/messages.ts';
import type { ToCabinetTime } from './loop/cabinet-time.ts';

const KEYS_THAT_LEAVE_A_FIELD = ['Enter', 'NumpadEnter', 'Escape', 'Tab'];

/**
 * Sends key changes to the IO thread with the system's own stamps, however late they got here.
 * Those that come before the clock wait for it, in order, since one may be a coin.
 */
export function forwardKeys(
  bridge: Bridge,
  cabinetClock: Promise<ToCabinetTime>,
  isCoinKey: (code: string) => boolean,
): void {
  const forward = (event: KeyboardEvent): void => {
    if (isTyping(event) && !isCoinKey(event.code)) return;
    // Any key may be mapped, but the system keeps its shortcuts.
    if (!event.altKey && !event.metaKey) event.preventDefault();
    if (event.repeat || event.code === '') return;

    void cabinetClock.then((toCabinetTime) => {
      const timeUs = toCabinetTime(event.timeStamp * 1000);
      bridge.send({
        kind: 'key',
        change: { code: event.code, isDown: event.type === 'keydown', timeUs },
      });
    });
  };
  const releaseAll = (): void => bridge.send({ kind: 'release-keys' });

  addEventListener('keydown', forward);
  addEventListener('keyup', forward);
  addEventListener('blur', () => void cabinetClock.then(releaseAll));
}

/** A release always goes through, as its key may have gone down before the field was there. */
function isTyping({ type, target, code, isComposing }: KeyboardEvent): boolean {
  if (type !== 'keydown' || !(target instanceof HTMLInputElement)) return false;
  return isComposing || !KEYS_THAT_LEAVE_A_FIELD.includes(code);
}
