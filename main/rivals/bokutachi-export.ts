// Writes a profile's plays in Tachi's BATCH-MANUAL format. Bokutachi checks no rules itself and bans
// for unfair scores, so a play is left out unless its replay shows that it counts.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { PlainPlay } from '../../app/model/records/plays.ts';
import type { Chart } from '../../app/rules/chart/chart.ts';
import { MODES } from '../../app/rules/chart/lanes.ts';
import { isChargeNote } from '../../app/rules/chart/long-note.ts';
import type { Arrangement } from '../../app/rules/play/arrangement.ts';
import type { ClearLamp } from '../../app/rules/play/best.ts';
import { whyUnranked, type PlaySetup } from '../../app/rules/play/play-setup.ts';
import type { Database } from '../database/database.ts';
import { localStamp } from '../local-time.ts';
import type { DataPaths } from '../paths.ts';
import { openReplay } from '../songs/open-replay.ts';
import type { ReadSong } from '../songs/song-reads.ts';
import { replaceFile } from '../storage/replace-file.ts';
import { readReplay } from '../storage/replay-file.ts';
import { BOKUTACHI_GAMES } from './bokutachi-games.ts';

/** They stay under the 4 MB that Tachi takes. */
const SCORES_A_FILE = 10_000;
/** Tachi refuses a whole file for one earlier time, as a cabinet with a flat battery would give. */
const EARLIEST_MS = 1e12;

const LAMPS: Readonly<Partial<Record<ClearLamp, string>>> = {
  'no-play': 'NO PLAY',
  failed: 'FAILED',
  // Only a gauge shift ends there, and LR2 has no such gauge.
  'assist-easy': 'FAILED',
  easy: 'EASY CLEAR',
  normal: 'CLEAR',
  hard: 'HARD CLEAR',
  'ex-hard': 'EX HARD CLEAR',
  'full-combo': 'FULL COMBO',
};
const ARRANGEMENTS: Readonly<Partial<Record<Arrangement, string>>> = {
  off: 'NONRAN',
  mirror: 'MIRROR',
  random: 'RANDOM',
  'r-random': 'R-RANDOM',
  's-random': 'S-RANDOM',
};
const GAUGES: Readonly<Partial<Record<string, string>>> = {
  easy: 'EASY',
  normal: 'NORMAL',
  hard: 'HARD',
  'ex-hard': 'EX-HARD',
};

export interface ExportPorts {
  readonly records: Pick<Database['records'], 'plainPlays'>;
  readonly library: Pick<Database['library'], 'pathsOf'>;
  readonly read: ReadSong;
  readonly paths: Pick<DataPaths, 'replays' | 'exports'>;
}

/** A file holds one game, so 7 and 14 keys come apart. */
export async function exportForBokutachi(
  { records, library, read, paths }: ExportPorts,
  profileId: string,
): Promise<{ files: string[]; scoreCount: number }> {
  const places = { songFolders: [], indexedPaths: library.pathsOf };
  const gameByChart = new Map<string, string | undefined>();
  const entries: { game: string; score: object }[] = [];
  for (const play of await records.plainPlays(profileId, { rules: 'lr2', longNoteMode: 'ln' })) {
    const path = join(paths.replays, play.replay);
    const replay = await readReplay(path).catch(() => null);
    if (!replay || !counts(play, replay.setup)) continue;

    if (!gameByChart.has(play.sha256)) {
      const opened = await openReplay(path, places, read).catch(() => null);
      gameByChart.set(play.sha256, opened ? gameOf(opened.loaded.chart) : undefined);
    }
    const game = gameByChart.get(play.sha256);
    if (game) entries.push({ game, score: scoreOf(play, replay.setup, game) });
  }

  const files: string[] = [];
  const stamp = localStamp(new Date());
  for (const [game, left] of Map.groupBy(entries, (entry) => entry.game)) {
    while (left.length > 0) {
      const scores = left.splice(0, SCORES_A_FILE).map(({ score }) => score);
      const file = join(paths.exports, `bokutachi-${stamp}-${files.length + 1}-${game}.json`);
      await mkdir(paths.exports, { recursive: true });
      await replaceFile(file, JSON.stringify({ meta: { game, service: 'Vblank' }, scores }));
      files.push(file);
    }
  }
  return { files, scoreCount: entries.length };
}

/** A chart may ask for charge notes by itself, whatever the player's mode. */
function gameOf({ info, notes }: Chart): string | undefined {
  const { sides, keysPerSide } = MODES[info.mode];
  return notes.some(isChargeNote) ? undefined : BOKUTACHI_GAMES[sides * keysPerSide];
}

function counts({ lamp }: PlainPlay, { rules, timing, draws, options }: PlaySetup): boolean {
  return (
    rules.name === 'lr2' &&
    timing.kind === 'modern' &&
    draws.length === 0 &&
    whyUnranked(options) === null &&
    !options.autoScratch &&
    rules.gauge.kind !== 'assist-easy' &&
    lamp in LAMPS &&
    options.arrangements.every((arrangement) => arrangement in ARRANGEMENTS)
  );
}

function scoreOf(play: PlainPlay, { rules, options }: PlaySetup, game: string): object {
  const random = options.arrangements.map((arrangement) => ARRANGEMENTS[arrangement]);
  return {
    matchType: 'bmsChartHash',
    identifier: play.sha256,
    score: play.exScore,
    lamp: LAMPS[play.lamp],
    timeAchieved: play.atMs > EARLIEST_MS ? play.atMs : null,
    optional: { maxCombo: play.maxCombo, bp: play.missCount },
    scoreMeta: {
      random: game === BOKUTACHI_GAMES[14] ? random : random[0],
      // A gauge that shifts may have ended as any.
      gauge: options.gaugeShift === 'off' ? GAUGES[rules.gauge.kind] : undefined,
    },
  };
}
