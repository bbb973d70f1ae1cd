import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import type { AudioStatus } from '../../app/devices/sound/output.ts';
import { ensureElectron } from '../../main/launcher/electron-runtime.ts';
import type { SoundCard } from './sound-card.ts';
import type { SpeakerActions } from './speaker-probe.ts';

/** The real sound output on a card, with no cabinet around it. */
export async function startSpeaker(card: SoundCard) {
  const child = fork(new URL('speaker-probe.ts', import.meta.url), {
    execPath: await ensureElectron(),
    execArgv: [],
    env: { ...process.env, ...card.env, ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: undefined },
    silent: true,
  });
  const closed = Promise.all([
    once(child, 'exit'),
    child.stdout!.toArray(),
    child.stderr!.toArray(),
  ]);

  let status: AudioStatus | undefined;
  const answers: ((result: unknown) => void)[] = [];
  child.on('message', (message: { status?: AudioStatus; result?: unknown }) => {
    if (message.status) status = message.status;
    else answers.shift()!(message.result);
  });

  return {
    becomes: (expected: Partial<AudioStatus>) => expect.poll(() => status).toMatchObject(expected),
    call<Action extends keyof SpeakerActions>(
      action: Action,
      ...args: Parameters<SpeakerActions[Action]>
    ) {
      child.send({ action, args });
      return new Promise<Awaited<ReturnType<SpeakerActions[Action]>>>((answer) =>
        answers.push(answer),
      );
    },
    /** Whatever befell the device, the process exits by itself and has printed nothing. */
    async close() {
      child.disconnect();
      const [exit, ...printed] = await closed;
      expect({ exit, printed: printed.join('') }).toEqual({ exit: [0, null], printed: '' });
    },
  };
}

export type SpeakerProbe = Awaited<ReturnType<typeof startSpeaker>>;
