// Runs the real Speaker on Electron's Node, for a test that steers it by messages.
import { DEFAULT_OUTPUT, DEFAULT_VOLUMES } from '../../app/devices/sound/output.ts';
import { Speaker } from '../../main/sound/speaker.ts';
import { frameAt } from '../../native-io/audio/stream/frames.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import { bankOf, sine } from '../../native-io/audio/sounds.fixture.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

const speaker = new Speaker({
  threadUrl: new URL('../../native-io/audio/audio.thread.ts', import.meta.url),
  output: DEFAULT_OUTPUT,
  tunings: [],
  volumes: DEFAULT_VOLUMES,
  onStatus: (status) => process.send!({ status }),
});

let clock = new SongClock();
let keysounds = new KeysoundQueue();

const actions = {
  /** A short beep on every beat, and a long tone of `keyHz` for `press`. */
  startSong(beatUs: number, keyHz: number) {
    const bank = bankOf([sine(2000, frameAt(5000))], [sine(keyHz, frameAt(2_000_000))]);
    const background = Array.from({ length: 600 }, (_, beat) => ({
      timeUs: beat * beatUs,
      sound: 0,
    }));
    const shared = speaker.startSong({ bank, background, leadInUs: 500_000 });
    clock = new SongClock(shared.clock);
    keysounds = new KeysoundQueue(shared.keysounds);
  },
  originUs: () => clock.originUs(),
  press: () => keysounds.play(0, 1, monotonicClock() - clock.originUs()),
  cue: speaker.cue.bind(speaker),
  setOutput: speaker.setOutput.bind(speaker),
  setTunings: speaker.setTunings.bind(speaker),
  stopSong: speaker.stopSong.bind(speaker),
  health: speaker.health.bind(speaker),
  listOutputs: speaker.listOutputs.bind(speaker),
};
export type SpeakerActions = typeof actions;

process.on('message', async ({ action, args }) => {
  process.send!({ result: (await actions[action](...args)) ?? null });
});
process.on('disconnect', () => speaker.close());
