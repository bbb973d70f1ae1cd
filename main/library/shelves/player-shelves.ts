// The shelves that come from a profile's records.
import { CLEAR_LAMPS, type ClearLamp } from '../../../app/rules/play/best.ts';
import { t, type UiText } from '../../../app/ui-text.ts';
import { condition, type Condition } from './conditions.ts';
import { folderRow, hasAny, listingOf, type Browsing, type Listing } from './listing.ts';
import { songListing } from './song-listing.ts';

const MOST_RECENT_SONGS = 100;
const MOST_NEXT_LAMPS = 50;

const LAMP_TITLES: Record<ClearLamp, UiText> = {
  'no-play': t`Not played`,
  failed: t`Failed`,
  'assist-easy': t`Assist clear`,
  easy: t`Easy clear`,
  normal: t`Clear`,
  hard: t`Hard clear`,
  'ex-hard': t`EX hard clear`,
  'full-combo': t`Full combo`,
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

/** The share of its notes that a chart with each lamp may be missed by, and still earn the next. */
const MISS_SHARES: Partial<Record<ClearLamp, number>> = {
  failed: 0.06,
  'assist-easy': 0.06,
  easy: 0.04,
  normal: 0.025,
  hard: 0.01,
  'ex-hard': 0,
};

/** By how many times the misses that the next lamp allows the best play still had. */
export function listNextLamp(browsing: Browsing): Listing {
  const { sql, offered } = browsing;
  browsing.needScores();
  const entries = sql.column<number>(
    `SELECT c.id FROM temp.scored s CROSS JOIN library.charts c USING (id)
     JOIN json_each(?) allowed ON allowed.key = s.lamp
     WHERE allowed.value IS NOT NULL AND miss_count IS NOT NULL AND ${offered.sql}
     ORDER BY miss_count / max(1.0, allowed.value * note_count), c.title_key LIMIT ${MOST_NEXT_LAMPS}`,
    JSON.stringify(CLEAR_LAMPS.map((lamp) => MISS_SHARES[lamp])),
    ...offered.values,
  );
  return { entries, charts: offered, isByChart: true };
}

export function hasLamp(lamp: ClearLamp): Condition {
  return lamp === 'no-play'
    ? condition('NOT EXISTS (SELECT 1 FROM temp.scored WHERE scored.id = c.id AND lamp > 0)')
    : condition('c.id IN (SELECT id FROM temp.scored WHERE lamp = ?)', CLEAR_LAMPS.indexOf(lamp));
}
