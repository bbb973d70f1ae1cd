import { t } from '../../ui-text.ts';

/** The server speaks English. These are the refusals that a player may come to read. */
export const REFUSAL_WORDS = [
  t`There are too many requests.`,
  t`The score server does not know the token, or it is revoked.`,
  t`Its profile has moved to another card.`,
  t`The server does not know the card.`,
  t`The card belongs to another profile.`,
  t`Nobody has played this chart.`,
  t`There is no such player.`,
  t`There is no such score.`,
];
