import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { steady } from '../../native-io/audio/sounds.fixture.ts';
import { DECODER_THREAD, folderWith } from '../sound/song-files.fixture.ts';
import { wav } from '../sound/sound-files.fixture.ts';
import { runRender } from './render.ts';

const LINES = { tempo: '#BPM01 N\n#00008:01', stop: '#STOP01 N\n#00009:01', measure: '#00002:N' };
const TOO_LONG = 'the chart lasts over 24 hours';

// The one note comes after a measure of a second.
it.each([
  ['tempo', '0', 1],
  ['tempo', '-240', 1],
  ['tempo', '1e-9', TOO_LONG],
  ['tempo', '1e15', 0],
  ['tempo', '1e999', 1],
  ['stop', '0', 1],
  ['stop', '-192', 2],
  ['stop', '1e15', TOO_LONG],
  ['measure', '0', 1],
  ['measure', '-1', 1],
  ['measure', '1e-300', 0],
  ['measure', '1e15', TOO_LONG],
])('render with a %s of %s gives %s', async (kind, number, outcome) => {
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  onTestFinished(() => void vi.restoreAllMocks());
  const folder = await folderWith({
    'a.bms': `#BPM 240\n#WAV01 a.wav\n#00111:01\n${LINES[kind].replace('N', number)}`,
    'a.wav': wav([steady(0.5, 1)]),
  });

  const options = { out: join(folder, 'out.wav'), json: true };
  const exitCode = await runRender(join(folder, 'a.bms'), options, DECODER_THREAD);
  if (exitCode === 0) expect(JSON.parse(log.mock.lastCall[0]).seconds).toBeCloseTo(outcome);
  else expect(error.mock.lastCall[0]).toContain(`a.bms: ${outcome}`);
});
