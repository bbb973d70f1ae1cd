// Runs on Windows' Node: does the one thing that its argument names, and prints the result as JSON.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import koffi from 'koffi';
import { DEFAULT_OUTPUT, DEFAULT_VOLUMES } from '../../../app/devices/sound/output.ts';
import { Speaker } from '../../../main/sound/speaker.ts';
import { replaceFile } from '../../../main/storage/replace-file.ts';
import { frameAt } from '../../../native-io/audio/stream/frames.ts';
import { bankOf, sine } from '../../../native-io/audio/sounds.fixture.ts';
import * as keyboard from '../../../native-io/io/windows-keyboard.ts';

const GENERIC_READ = 0x8000_0000;
const FILE_SHARE_READ = 1;
const OPEN_EXISTING = 3;

const probes = {
  /** Plays a tone on the default output. */
  async tone(hz: string, seconds: string) {
    const first = Promise.withResolvers();
    const speaker = new Speaker({
      threadUrl: new URL('audio.thread.js', import.meta.url),
      ...{ output: DEFAULT_OUTPUT, tunings: [], volumes: DEFAULT_VOLUMES },
      onStatus: first.resolve,
    });
    const status = await first.promise;
    const bank = bankOf([sine(Number(hz), frameAt(Number(seconds) * 1e6))]);
    speaker.startSong({ bank, background: [{ timeUs: 0, sound: 0 }], leadInUs: 0 });
    await sleep(Number(seconds) * 1000);
    const { underruns } = speaker.health();
    await speaker.close();
    return { status, underruns };
  },

  /** Replaces a file that is held open for a moment, as a virus scanner holds it. */
  async replaceHeld(path: string) {
    const kernel = koffi.load('kernel32.dll');
    const open = kernel.func(
      'void *CreateFileW(const char16_t *, uint, uint, void *, uint, uint, void *)',
    );
    writeFileSync(path, 'old');
    const handle = open(path, GENERIC_READ, FILE_SHARE_READ, null, OPEN_EXISTING, 0, null);

    const replacing = replaceFile(path, 'new');
    await sleep(500);
    const whileHeld = readFileSync(path, 'utf8');
    kernel.func('int CloseHandle(void *)')(handle);
    await replacing;
    return [whileHeld, readFileSync(path, 'utf8')];
  },

  keyboard() {
    keyboard.suspendAccessibilityShortcuts()();
    return {
      isShiftDown: keyboard.isShiftDown('ShiftLeft'),
      isWindowsKeySet: [true, false].map(keyboard.setWindowsKeyBlocked),
    };
  },
};

const [name, ...args] = process.argv.slice(2);
console.log(JSON.stringify(await probes[name](...args)));
