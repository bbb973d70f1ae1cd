// Other players' scores, from this cabinet, its score server and Bokutachi.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { bokutachiUserOf } from '../../app/model/bokutachi-user.ts';
import type { BoardSubject, ScoreBoard } from '../../app/model/records/score-board.ts';
import { playersOf } from '../../app/model/seating.ts';
import { t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import type { CabinetPort, Handlers } from '../effects.ts';
import type { NetworkServices } from '../network/network-services.ts';
import type { DataPaths } from '../paths.ts';
import type { SongReader } from '../songs/song-reader.ts';
import { BokutachiBoards } from './bokutachi-boards.ts';
import { exportForBokutachi } from './bokutachi-export.ts';
import { eventBoardsOf, type EventSubject } from './event-boards.ts';
import { fetchRivalPace } from './rival-pace.ts';

/** A chart that the wheel only passes is not asked about. */
const REST_MS = 400;
const REFRESH_MS = 3000;
const CHART_LIMIT_MS = 20_000;

export interface RivalPorts {
  readonly cabinet: CabinetPort;
  readonly database: Pick<Database, 'records' | 'library'>;
  readonly reader: Pick<SongReader, 'within'>;
}

export function rivalEffects(
  { cabinet, database: { records, library }, reader }: RivalPorts,
  { client, request }: Pick<NetworkServices, 'client' | 'request'>,
  paths: Pick<DataPaths, 'replays' | 'exports'>,
): Handlers<'watchScoreBoards' | 'fetchRivalPace' | 'exportForBokutachi'> {
  const bokutachi = new BokutachiBoards(request, () => performance.now());

  /** Until the wheel `hasRested`, they are what is known without the network. */
  function boardsOf(
    { sha256, keyCount = 0 }: BoardSubject,
    hasRested: boolean,
    signal: AbortSignal,
  ): Promise<ScoreBoard[]> {
    const model = cabinet.model();
    const { rules, eventName, bokutachiUrl: url } = model.settings;
    if (model.game?.board === 'event') {
      const names = playersOf(model).flatMap(({ name }) => (name ? [name] : []));
      const subject: EventSubject = { event: hasRested ? eventName : null, rules, sha256, names };
      return eventBoardsOf({ records, client }, subject);
    }
    const user = bokutachiUserOf(model);
    if (user === null || sha256 === null || !hasRested) return Promise.resolve([]);
    return bokutachi.boardsOf({ url, user, sha256, keyCount }, signal);
  }

  return {
    async watchScoreBoards(subject, { signal, tell }) {
      let told: readonly ScoreBoard[] = [];
      for (let hasRested = false; ; hasRested = true) {
        const boards = (await boardsOf(subject, hasRested, signal)).filter(
          ({ rows }) => rows.length > 0,
        );
        signal.throwIfAborted();
        if (!isDeepStrictEqual(boards, told)) tell((told = boards));
        await sleep(hasRested ? REFRESH_MS : REST_MS, null, { signal });
      }
    },

    async fetchRivalPace(rival, { signal }) {
      await sleep(REST_MS, null, { signal });
      await fetchRivalPace(
        { records, client },
        { ...rival, rules: cabinet.model().settings.rules },
      );
    },

    async exportForBokutachi({ profileId }, { signal }) {
      const read = reader.within(CHART_LIMIT_MS, signal);
      const { files, scoreCount } = await exportForBokutachi(
        { records, library, read, paths },
        profileId,
      );
      cabinet.warn(
        files.length === 0
          ? t`No play counts on Bokutachi: it takes 7 and 14 keys, LR2 rules and modern timing.`
          : t`Scores for Bokutachi: ${scoreCount}. Exported to ${files.join(', ')}`,
      );
    },
  };
}
