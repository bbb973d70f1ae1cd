import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { textOf } from '../../app/errors.ts';
import type { Board, KeptPlay } from '../../app/model/records/plays.ts';
import type { PlayerScore } from '../../app/model/song-play.ts';
import { chartLabel } from '../../app/rules/labels/labels.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import { talliesOf } from '../../app/rules/play/patterns.ts';
import { isAssisted, whyUnranked } from '../../app/rules/play/play-setup.ts';
import { clearLampOf, keptMissCountOf, simulate } from '../../app/rules/play/result.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import { scoreParcel } from '../network/parcels.ts';
import { newReplayPath, writeReplay } from '../storage/replay-file.ts';
import { endsWithin } from '../threads/ends-within.ts';
import type { PlannedSeat } from './plan-play.ts';

/** On a disk that does not answer, the score must not wait behind it. */
const REPLAY_WAIT_MS = 2000;

export interface PlayedSeat extends PlannedSeat {
  readonly entries: LogEntry[];
  watermarkUs: number;
}

export interface Keeping {
  readonly records: Pick<Database['records'], 'keepPlay'>;
  readonly replayFolder: string;
  readonly board: Board | null;
  /** Null unless there is a score server to send it to. */
  readonly upload: { readonly event: string | null } | null;
  /** False for the demo, which leaves no trace. */
  readonly isWatched: boolean;
  warn(text: UiText): void;
}

/** Works out a seat's result, and resolves once its replay and its score are on the disk. */
export async function keepPlay(
  { order, entrant, bestBefore, entries, watermarkUs: endUs }: PlayedSeat,
  keeping: Keeping,
): Promise<PlayerScore> {
  const { chart, setup, isReplay } = order;
  const { side, name, profileId } = entrant;
  const result = simulate(chart, setup, entries, endUs);
  const { exScore, hash, noteCount, maxCombo, ghost } = result;
  const score = {
    side,
    name,
    setup,
    result,
    bestBefore,
    keyOrders: chart.keyOrders,
    playId: null,
    replayPath: null,
  };
  if (isReplay || setup.options.stretch || !keeping.isWatched) return score;

  const playedAt = new Date();
  const file = { setup, log: entries, endUs, outcome: { exScore, hash } };
  const path = newReplayPath(keeping.replayFolder, playedAt);
  let replay = path as string | null;
  const writing = writeReplay(path, file).catch((error: unknown) => {
    keeping.warn(t`The replay was not saved: ${textOf(error)}`);
    replay = null;
  });
  await endsWithin(REPLAY_WAIT_MS, writing);

  const hasBegun = Object.values(result.counts).some((count) => count > 0);
  if (setup.options.autoplay || !hasBegun) return { ...score, replayPath: replay };

  const playId = randomUUID();
  const { ratePercent, longNoteMode } = setup.options;
  const ranks = whyUnranked(setup.options) === null;
  const play: KeptPlay = {
    id: playId,
    atMs: playedAt.getTime(),
    profileId,
    name: name || null,
    board: ranks ? keeping.board : null,
    rules: setup.rules.name,
    longNoteMode,
    ratePercent,
    isAssisted: isAssisted(setup.options),
    chart: { sha256: setup.chart.sha256, md5: setup.chart.md5, title: chartLabel(chart.info) },
    lamp: clearLampOf(result, setup),
    exScore,
    noteCount,
    maxCombo,
    missCount: keptMissCountOf(result, setup),
    ghost,
    tallies: talliesOf(chart, file),
    replay: replay && basename(replay),
  };
  const { records, upload } = keeping;
  await records.keepPlay(play, ranks && upload ? scoreParcel(play, file, upload.event) : null);
  return { ...score, playId, replayPath: replay };
}
