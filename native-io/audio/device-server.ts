import type { OutputChoice, OutputDevice } from '../../app/devices/sound/output.ts';
import { textOf, UiError } from '../../app/errors.ts';
import { monotonicClock } from '../monotonic-clock.ts';
import { raisePriority } from '../priority.ts';
import type {
  DeviceAnswers,
  DeviceReply,
  DeviceRequest,
} from './device-process/device-protocol.ts';
import { openStream, relayBlocks } from './naudiodon/relay.ts';
import { PortAudio } from './portaudio/portaudio.ts';
import { deviceOf, SoundServer } from './pulse/sound-server.ts';
import { chooseDevice, NO_DEVICE } from './stream/choose-device.ts';

/** The whole of the device process: it lists devices until it is asked to play on one. */
export function serveDevice(): void {
  process.on('disconnect', die);
  process.on('message', ({ type, choice }: DeviceRequest) => {
    (type === 'open' ? open : list)(choice).catch((error: unknown) =>
      send({ error: textOf(error) }),
    );
  });
}

async function list(choice: OutputChoice): Promise<void> {
  const onServer = choice.driver === 'naudiodon' ? [] : listServerDevices();
  try {
    await send({ answer: [...onServer, ...listPortAudioDevices(choice)] });
  } catch (error) {
    // A machine with a sound server needs no PortAudio, unless the operator asks for it.
    if (choice.driver !== 'automatic' || onServer.length === 0) throw error;
    await send({ answer: onServer });
  }
}

function listServerDevices(): OutputDevice[] {
  const server = SoundServer.connect(monotonicClock);
  const sinks = server?.sinks() ?? [];
  server?.close();
  return sinks.map(deviceOf);
}

function listPortAudioDevices({ driver, library }: OutputChoice): OutputDevice[] {
  const portAudio = new PortAudio(library);
  const { outputs } = portAudio.survey(driver === 'naudiodon' ? 'callback' : 'blocking');
  portAudio.terminate();
  return outputs.map(({ hostApi, name }) => ({ hostApi, name }));
}

async function open(choice: OutputChoice): Promise<void> {
  raisePriority('audio');

  // naudiodon then shares this library, and need not find the one in the folder of its build.
  const portAudio = new PortAudio(null);
  const device = chooseDevice(choice, portAudio.survey('callback'));
  if (!device) throw new UiError(NO_DEVICE);
  const facts = portAudio.openAsNaudiodon(device, choice.bufferFrames);
  portAudio.terminate();

  const stream = openStream(facts);
  await send({ answer: facts });
  await relayBlocks(stream, facts).finally(die);
}

function send(message: DeviceReply<DeviceAnswers[keyof DeviceAnswers]>): Promise<void> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, () => resolve()));
}

/** An orderly exit would wait for ever on a write to a device that has gone. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}
