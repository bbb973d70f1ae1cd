import type { Bridge } from '../../app/cabinet/messages.ts';
import type { Display } from './render-loop.ts';

const HEARTBEAT_INTERVAL_US = 500_000;

/** Tells the main process that frames are presented. Without that it restarts the renderer. */
export function withHeartbeat(display: Display, bridge: Bridge): Display {
  let dueUs: number | undefined;
  return {
    ...display,
    async present() {
      const refreshUs = await display.present();
      // The first frames are slow, and belong to the start.
      dueUs ??= refreshUs + HEARTBEAT_INTERVAL_US;
      if (refreshUs >= dueUs) {
        dueUs = refreshUs + HEARTBEAT_INTERVAL_US;
        bridge.send({ kind: 'heartbeat' });
      }
      return refreshUs;
    },
  };
}
