import { messageOf } from '../../../app/errors.ts';
import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import { raisePriority } from '../../priority.ts';
import { openChosen } from '../choose-device.ts';
import { surveyNaudiodon } from '../naudiodon/addon.ts';
import { openStream, relayBlocks } from '../naudiodon/relay.ts';
import { PortAudio } from '../portaudio/portaudio.ts';
import type { DeviceReply, DeviceRequest } from './device-protocol.ts';

/** The whole of the device process: it lists devices until it is asked to play on one. */
export function serveDevice(): void {
  process.on('disconnect', die);
  process.on('message', ({ type, choice }: DeviceRequest) => {
    (type === 'open' ? open : list)(choice).catch((error: unknown) =>
      send({ error: messageOf(error) }),
    );
  });
}

async function list({ driver, library }: OutputChoice): Promise<void> {
  if (driver === 'naudiodon') return reply(surveyNaudiodon().outputs);

  const portAudio = new PortAudio(library);
  const { outputs } = portAudio.survey();
  portAudio.terminate();
  return reply(outputs);
}

async function open(choice: OutputChoice): Promise<void> {
  // Only Linux hands the audio thread's priority down.
  if (process.platform !== 'linux') raisePriority('audio');

  const opened = openChosen(choice, surveyNaudiodon(), (device) => ({
    device,
    stream: openStream(device.id, choice.bufferFrames),
  }));
  if (opened === undefined) return reply([]);

  await reply([opened.device]);
  await relayBlocks(opened.stream, choice.bufferFrames).finally(die);
}

function reply(devices: readonly OutputDevice[]): Promise<void> {
  return send({ devices: devices.map(({ hostApi, name }) => ({ hostApi, name })) });
}

function send(message: DeviceReply): Promise<void> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, () => resolve()));
}

/** An orderly exit would wait for ever on a write to a device that has gone. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}
