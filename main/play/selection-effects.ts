import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers } from '../effects.ts';
import { localMinute } from '../local-time.ts';
import type { SongReader } from '../songs/song-reader.ts';
import { gainOfChart, type Mix } from '../sound/levelling.ts';
import { loadAhead } from '../sound/load-ahead.ts';
import { loadSounds } from '../sound/load-sounds.ts';
import { playPreview, type PreviewPorts } from '../sound/preview.ts';
import type { PlayPreparer } from './play-preparer.ts';

/** Longer than a key's repeat, so that nothing is read while the wheel spins. */
const REST_MS = 130;
const REST_BEFORE_SOUND_MS = 500;
/** The preview has been read by then, and is decoded first. */
const REST_BEFORE_LOADING_MS = 600;
const PAST_PLAYS = 12;

export interface SelectionPorts extends PreviewPorts {
  readonly records: Pick<Database['records'], 'pastPlays'>;
  readonly database: Pick<Database, 'library'>;
  readonly cabinet: Pick<CabinetPort, 'model'>;
  readonly reader: SongReader;
  readonly preparer: Pick<PlayPreparer, 'loadLookAhead'>;
  readonly replayFolder: string;
  sharePicture(path: string): string;
}

/** Fetches the pictures, plays the preview and loads the sounds and look of the song that the wheel rests on. */
export function selectionEffects(
  ports: SelectionPorts,
): Handlers<'readSongFacts' | 'playPreview' | 'loadAhead'> {
  const { library } = ports.database;
  const isLevelled = (): boolean => ports.cabinet.model().settings.levelsLoudness;
  return {
    async readSongFacts({ chart: entry, profileId }, { signal }) {
      const { path, sha256, info } = entry;
      await sleep(REST_MS, null, { signal });

      const read = ports.reader.until(signal);
      const urlOf = async (name: string | null): Promise<string | null> => {
        const found = await read('findImage', path, name);
        return found && ports.sharePicture(found);
      };
      // One after the other, since reads at once would start a second thread.
      const coverUrl = await urlOf(info.stageFile);
      const bannerUrl = await urlOf(info.bannerFile);
      const tableLevels = await library.tableLevelsOf({ sha256, md5: entry.md5 });

      const plays =
        profileId === null ? [] : await ports.records.pastPlays(profileId, sha256, PAST_PLAYS);
      const pastPlays = plays.map((play) => ({
        ...play,
        when: localMinute(play.atMs),
        replay: play.replay && join(ports.replayFolder, play.replay),
      }));
      return { path, coverUrl, bannerUrl, tableLevels, pastPlays };
    },

    async playPreview(entry, { signal }) {
      ports.keeper.releaseUnless(entry.path);
      await sleep(REST_BEFORE_SOUND_MS, null, { signal });
      await playPreview(
        await ports.reader.until(signal)('planPreview', entry.path, entry),
        ports,
        isLevelled(),
        signal,
      );
    },

    async loadAhead(entry, { signal }) {
      await sleep(REST_MS, null, { signal });
      // What is wrong is said if the song is played.
      ports.preparer.loadLookAhead(entry, signal).catch(() => null);

      await sleep(REST_BEFORE_LOADING_MS - REST_MS, null, { signal });
      const read = ports.reader.until(signal);
      const found = await read('findFirstSounds', entry.path);
      signal.throwIfAborted();
      const sounds = ports.keeper.soundsFor(found);
      await loadAhead(sounds, found, signal);

      const mixOf = async (): Promise<Mix> => ({
        ...(await loadSounds(sounds, found, { signal })),
        cues: await read('readFirstCues', entry.path),
      });
      if (isLevelled()) await gainOfChart(entry.sha256, mixOf, ports.decoders, library);
    },
  };
}
