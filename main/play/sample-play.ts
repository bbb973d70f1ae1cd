import { join } from 'node:path';
import { playerAt } from '../../app/model/players/player.ts';
import { setUpPlay } from '../../app/model/set-up-play.ts';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { seededRandom } from '../../app/random.ts';
import { hasLane, MODES, type Lane } from '../../app/rules/chart/lanes.ts';
import { judgedNoteCount } from '../../app/rules/chart/long-note.ts';
import { summarize } from '../../app/rules/chart/summary.ts';
import { autoplayInput } from '../../app/rules/play/autoplay.ts';
import { chartAsPlayed } from '../../app/rules/play/chart-as-played.ts';
import { paceOf } from '../../app/rules/play/pacemaker.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import type { RequestOf } from '../../app/shell/effects.ts';
import type { SamplePlay } from '../../app/skin/look-order.ts';
import { ASSET_FOLDER } from '../paths.ts';
import type { ReadSong } from '../songs/song-reads.ts';

const SONG_FOLDER = join(ASSET_FOLDER, 'songs', 'raster-chase');
/** Where its long notes are about to come. */
const START_US = 49_500_000;
/** Enough for some presses to be GREAT, early and late. */
const MOST_ERROR_US = 26_000;

/** One of our songs, played well but not perfectly, for a skin to be seen on. */
export async function readSamplePlay(
  { mode, side }: RequestOf<'readSamplePlay'>,
  read: ReadSong,
  sharePicture: (path: string) => string,
): Promise<SamplePlay> {
  const path = join(SONG_FOLDER, MODES[mode].sides === 2 ? 'double.bme' : 'hyper.bme');
  const loaded = await read('readChart', path, []);
  const { info, notes, images } = loaded.chart;
  const chart = {
    ...loaded.chart,
    info: { ...info, mode },
    notes: notes.filter(({ lane }) => hasLane(mode, lane)),
    background: [],
  };

  const entrant = { ...playerAt(0, null), playSide: side, sharesCabinet: false, course: null };
  const request = { kind: 'chart', path, autoplay: true, side } as const;
  const cabinet = { settings: DEFAULT_SETTINGS, reading: null };
  const setup = setUpPlay({ ...loaded, chart, request, seed: 0 }, entrant, cabinet);
  const pace = paceOf({ pacemaker: 'AA', targetPercent: 0 }, null, judgedNoteCount(chart));
  const order: PlayOrder = {
    ...{ chart: chartAsPlayed(chart, setup), setup, pace, isReplay: false, controls: null },
    ...{ startUs: START_US, songEndUs: summarize(chart).lastEndUs, isHeld: false, speed: 1 },
    ...{ marks: [], comboBefore: 0, emulatedHz: null },
    offsets: { audioUs: 0, pictureUs: 0, judgeUs: 0, inputUsByDevice: {} },
  };

  const random = seededRandom(1);
  const errorsUs = new Map<Lane, number>();
  const log = autoplayInput(chart, setup.timing).map((entry) => {
    // A release is as late as its press, so that the two keep their order.
    if (entry.value !== 0)
      errorsUs.set(entry.lane, Math.round((random() - random()) * MOST_ERROR_US));
    return { ...entry, timeUs: entry.timeUs + (errorsUs.get(entry.lane) ?? 0) };
  });

  const urlOf = (file: string | null): string | null => file && sharePicture(file);
  return {
    order,
    log: log.sort((a, b) => a.timeUs - b.timeUs),
    imageUrls: (await read('findPictures', path, images)).map(({ still }) => urlOf(still)),
    coverUrl: urlOf(await read('findImage', path, info.stageFile)),
  };
}
