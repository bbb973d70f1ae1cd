// The shelves that come from a profile's records.
import { CLEAR_LAMPS, type ClearLamp } from '../../../app/rules/play/best.ts';
import { condition, type Condition } from './conditions.ts';
import { folderRow, hasAny, listingOf, type Browsing, type Listing } from './listing.ts';
import { songListing } from './song-listing.ts';

const MOST_RECENT_SONGS = 100;

const LAMP_TITLES: Record<ClearLamp, string> = {
  'no-play': 'Not played',
  failed: 'Failed',
  'assist-easy': 'Assist clear',
  easy: 'Easy clear',
  normal: 'Clear',
  hard: 'Hard clear',
  'ex-hard': 'EX hard clear',
  'full-combo': 'Full combo',
};

export function listLamps(browsing: Browsing): Listing {
  browsing.needScores();
  return listingOf(
    CLEAR_LAMPS.toReversed()
      .filter((lamp) => hasAny(browsing, hasLamp(lamp)))
      .map((lamp) => folderRow(LAMP_TITLES[lamp], { kind: 'lamp', lamp })),
  );
}

export function listLamp(browsing: Browsing, lamp: ClearLamp): Listing {
  browsing.needScores();
  return songListing(browsing, hasLamp(lamp));
}

/** Whole songs, as what is played next is often another chart of the same one. */
export function listRecent(browsing: Browsing): Listing {
  const { sql, offered } = browsing;
  browsing.needScores();
  const entries = sql.column<number>(
    `SELECT c.song_id FROM temp.scored CROSS JOIN library.charts c USING (id)
     WHERE last_played_ms IS NOT NULL AND ${offered.sql}
     GROUP BY c.song_id ORDER BY max(last_played_ms) DESC LIMIT ${MOST_RECENT_SONGS}`,
    ...offered.values,
  );
  return { entries, charts: offered };
}

/** Whole songs too. */
export function listFavourites(browsing: Browsing): Listing {
  return songListing(
    browsing,
    condition(
      `c.song_id IN (
         SELECT song_id FROM favourites CROSS JOIN library.charts USING (sha256) WHERE profile_id = ?
       )`,
      browsing.query.profileId,
    ),
  );
}

function hasLamp(lamp: ClearLamp): Condition {
  return lamp === 'no-play'
    ? condition('NOT EXISTS (SELECT 1 FROM temp.scored WHERE scored.id = c.id AND lamp > 0)')
    : condition('c.id IN (SELECT id FROM temp.scored WHERE lamp = ?)', CLEAR_LAMPS.indexOf(lamp));
}
