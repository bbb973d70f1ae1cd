import type { DatabaseSync } from 'node:sqlite';
import { bestOf, eventBestOf } from './bests.ts';
import { book, booksOf, purseOf } from './books.ts';
import { cardHolders, carryBests, forgetCard, giveCardTo } from './cards.ts';
import { exportBooks, exportRanking } from './csv-files.ts';
import { importScores } from './import-scores.ts';
import { dropParcel, parcelAfter, parcelCount, post } from './outbox.ts';
import { holderOf, tryPin } from './pins.ts';
import { keepPlay, pastPlays, plainPlays } from './plays.ts';
import { deleteProfile, keepCourse, profilesOf, saveProfile, setFavourite } from './profiles.ts';
import { progressOf } from './progress.ts';
import { rankingOf, resetRanking, signPlays } from './ranking.ts';
import type { RecordFiles, RecordReads, RecordWrites } from './record-service.ts';

export type Records = RecordWrites & RecordReads & RecordFiles;

/** The caller wraps each of the RecordWrites in a transaction. */
export function recordsIn(db: DatabaseSync): Records {
  return {
    book: book.bind(null, db),
    keepPlay: keepPlay.bind(null, db),
    signPlays: signPlays.bind(null, db),
    keepCourse: keepCourse.bind(null, db),
    saveProfile: saveProfile.bind(null, db),
    deleteProfile: deleteProfile.bind(null, db),
    setFavourite: setFavourite.bind(null, db),
    resetRanking: resetRanking.bind(null, db),
    giveCard: giveCardTo.bind(null, db),
    forgetCard: forgetCard.bind(null, db),
    carryBests: carryBests.bind(null, db),
    post: post.bind(null, db),
    dropParcel: dropParcel.bind(null, db),

    purse: purseOf.bind(null, db),
    profiles: profilesOf.bind(null, db),
    bestOf: bestOf.bind(null, db),
    eventBestOf: eventBestOf.bind(null, db),
    progress: progressOf.bind(null, db),
    pastPlays: pastPlays.bind(null, db),
    plainPlays: plainPlays.bind(null, db),
    ranking: rankingOf.bind(null, db),
    books: booksOf.bind(null, db),
    cardHolders: cardHolders.bind(null, db),
    holderOf: holderOf.bind(null, db),
    tryPin: tryPin.bind(null, db),
    parcelAfter: parcelAfter.bind(null, db),
    parcelCount: parcelCount.bind(null, db),

    exportBooks: exportBooks.bind(null, db),
    exportRanking: exportRanking.bind(null, db),
    importScores: importScores.bind(null, db),
  };
}
