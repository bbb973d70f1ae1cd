import { resolve } from 'node:path';
import { messageOf } from '../../app/errors.ts';
import { autoplayCues } from '../../app/rules/play/chart-as-played.ts';
import { cuesAtRate } from '../../app/rules/play/chart-changes.ts';
import { english } from '../../app/ui-text.ts';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { isChartFile, loadChart } from '../charts/load-chart.ts';
import { findSounds } from '../songs/song-files.ts';
import { decoderPool, type DecoderPool } from '../sound/decoder-pool.ts';
import { gainOfMix } from '../sound/levelling.ts';
import { loadSounds } from '../sound/load-sounds.ts';
import { mixLength, mixOffline } from '../sound/offline-mix.ts';
import { SongSounds } from '../sound/song-sounds.ts';
import { MAX_WAV_FRAMES, writeWav } from '../sound/wav-writer.ts';
import { printable } from './print.ts';

export interface RenderOptions {
  readonly out: string;
  readonly rate?: number;
  readonly level?: boolean;
  readonly json?: boolean;
}

/** Mixes the autoplayed song into a WAV file that begins at song time 0. Resolves to the exit code. */
export async function runRender(
  chartPath: string,
  options: RenderOptions,
  decoderThreadUrl: URL,
): Promise<number> {
  const pool = decoderPool(decoderThreadUrl);
  try {
    const { seconds, warnings } = await render(chartPath, options, pool);
    const out = resolve(options.out);

    for (const warning of warnings) console.error(printable(`${chartPath}: ${warning}`));
    console.log(
      options.json
        ? JSON.stringify({ file: chartPath, out, seconds, warnings })
        : `Wrote ${seconds.toFixed(1)} s to ${out}`,
    );
    return 0;
  } catch (error) {
    console.error(printable(messageOf(error)));
    return 1;
  } finally {
    pool.close();
  }
}

async function render(
  chartPath: string,
  { out, rate: ratePercent = 100, level }: RenderOptions,
  pool: DecoderPool,
): Promise<{ seconds: number; warnings: string[] }> {
  const { chart } = loadChart(chartPath, () => 1);
  const [sounds, found] = [new SongSounds(pool), findSounds(chartPath, chart.sounds)];
  if (
    isChartFile(out) ||
    [...found.files.values()].some((file) => resolve(file.path) === resolve(out))
  )
    throw new Error(`${out}: that would replace a chart, or one of this song's sounds`);

  const { bank, warnings } = await loadSounds(sounds.at({ ratePercent, keepsPitch: true }), found);
  const plainCues = autoplayCues(chart);
  const gain = level
    ? await gainOfMix(pool, { ...(await loadSounds(sounds, found)), cues: plainCues })
    : 1;

  const cues = cuesAtRate(plainCues, ratePercent);
  const frames = mixLength(bank, cues);
  if (frames > MAX_WAV_FRAMES) {
    throw new Error(`${chartPath}: the song is longer than the six hours that a WAV file can hold`);
  }

  try {
    await writeWav(out, frames, mixOffline(bank, cues, frames, gain));
  } catch (error) {
    throw new Error(`${out}: cannot be written: ${messageOf(error)}`, { cause: error });
  }
  return { seconds: frames / SAMPLE_RATE, warnings: [...chart.warnings, ...warnings].map(english) };
}
