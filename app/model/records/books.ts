/** What has been put in and not yet played. */
export interface Purse {
  readonly coins: number;
  readonly serviceCredits: number;
}

/**
 * One change to the purse. A `credit` is one being spent, which on free play costs nothing. `emptied`
 * alone leaves the purse as it is: it is booked with the coins that the box then held.
 */
export interface LedgerEntry extends Purse {
  readonly kind: 'coin' | 'service' | 'credit' | 'cleared' | 'emptied';
}

export interface Tally {
  readonly coins: number;
  readonly serviceCredits: number;
  /** Those spent, free ones included. */
  readonly credits: number;
  readonly plays: number;
}

export const DAYS_PLOTTED = 28;
export const SONGS_PLOTTED = 10;

/** Hours and days are of the machine's time zone at the moment of each entry. */
export interface Books {
  readonly total: Tally;
  /** The coins that have come in since it was last emptied, and that date. */
  readonly coinBox: { readonly coins: number; readonly emptiedOn: string | null };
  /** By hour of the day from 0 to 23, over all days. */
  readonly byHour: readonly Tally[];
  /** The last DAYS_PLOTTED days, today last and idle ones included. A date is YYYY-MM-DD. */
  readonly byDay: readonly (Tally & { readonly date: string })[];
  /** The SONGS_PLOTTED most played, by title. */
  readonly bySong: readonly { readonly title: string; readonly plays: number }[];
}
