import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ChartEntry } from '../../app/model/library/song.ts';
import { summarize } from '../../app/rules/chart/summary.ts';
import { loadChart, type LoadedChart } from '../charts/load-chart.ts';
import { SongFolder } from '../charts/song-folder.ts';
import type { Database } from '../database/database.ts';
import type { Handlers } from '../effects.ts';
import { loadAhead } from '../sound/load-ahead.ts';
import { playPreview, type PreviewPorts } from '../sound/preview.ts';

/** Longer than a key's repeat, so that nothing is read while the wheel spins. */
const REST_MS = 130;
const REST_BEFORE_SOUND_MS = 500;
const PAST_PLAYS = 12;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export interface SelectionPorts extends PreviewPorts {
  readonly records: Pick<Database['records'], 'pastPlays'>;
  readonly replayFolder: string;
  sharePicture(path: string): string;
}

/** Fetches the pictures, plays the preview and loads the sounds of the song that the wheel rests on. */
export function selectionEffects(
  ports: SelectionPorts,
): Handlers<'readSongFacts' | 'playPreview' | 'loadAhead'> {
  /** The three share one reading, in which every `#RANDOM` draws 1. A play reads the file again. */
  let latest: { readonly path: string; readonly reading: Promise<LoadedChart> } | null = null;
  function read({ path }: ChartEntry): Promise<LoadedChart> {
    if (latest?.path === path) return latest.reading;
    const own = (latest = { path, reading: loadChart(path, () => 1) });
    setTimeout(() => latest === own && (latest = null), 2 * REST_BEFORE_SOUND_MS).unref();
    return own.reading;
  }

  return {
    async readSongFacts({ chart: entry, profileId }, { signal }) {
      const { path, sha256, info } = entry;
      await sleep(REST_MS, null, { signal });

      const folder = await SongFolder.open(path);
      signal.throwIfAborted();
      const urlOf = async (name: string | null): Promise<string | null> => {
        const found = name && (await folder.findImage(name));
        return found ? ports.sharePicture(found) : null;
      };
      const [coverUrl, bannerUrl, plays, { chart }] = await Promise.all([
        urlOf(info.stageFile),
        urlOf(info.bannerFile),
        profileId === null ? [] : ports.records.pastPlays(profileId, sha256, PAST_PLAYS),
        read(entry),
      ]);

      const { lastNoteUs } = summarize(chart);
      const measureCount =
        chart.barLines.findLastIndex(({ timeUs }) => timeUs <= lastNoteUs) + 1 || 1;
      const pastPlays = plays.map((play) => ({
        ...play,
        when: WHEN.format(play.atMs),
        replay: play.replay && join(ports.replayFolder, play.replay),
      }));
      return { path, coverUrl, bannerUrl, measureCount, pastPlays };
    },

    async playPreview(entry, { signal }) {
      ports.keeper.releaseUnless(entry.path);
      await sleep(REST_BEFORE_SOUND_MS, null, { signal });
      await playPreview(entry, await read(entry), ports, signal);
    },

    async loadAhead(entry, { signal }) {
      await sleep(REST_BEFORE_SOUND_MS, null, { signal });
      const [loaded, folder] = await Promise.all([read(entry), SongFolder.open(entry.path)]);
      signal.throwIfAborted();
      await loadAhead(ports.keeper.soundsFor(loaded), loaded.chart.sounds, folder, signal);
    },
  };
}
