/** By a chart's number of keys. Bokutachi has no board for any other. */
export const BOKUTACHI_GAMES: Readonly<Partial<Record<number, string>>> = {
  7: 'bms-7k',
  14: 'bms-14k',
};
