import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const USERS = ['top', 'second', 'third', 'fourth', 'rival', 'Ann_1'].map((username, id) => ({
  id,
  username,
}));
const BESTS = USERS.map(({ id }) => ({
  userID: id,
  scoreData: { score: 900 - id },
  rankingData: { rank: id + 1, outOf: 6 },
}));

/** Answers three routes of Tachi's version 3 on loopback. `state.asked` has each request's token. */
export async function startBokutachi(isKnown = (sha256: string) => sha256.startsWith('a')) {
  const state = { isBusy: false, asked: [] };
  const found = (context, body) => context.json({ success: true, description: '', body });
  const tachi = new Hono()
    .basePath('/api/v1')
    .use(async (context, next) => {
      state.asked.push(context.req.header('authorization'));
      return state.isBusy ? context.json({ success: false }, 429) : next();
    })
    .post('/games/bms-7k/charts/resolve', async (context) => {
      const { matchType, identifier } = await context.req.json();
      return matchType === 'bmsChartHash' && isKnown(identifier)
        ? found(context, { chart: { chartID: `C${identifier}` }, song: {} })
        : context.notFound();
    })
    .get('/games/bms-7k/charts/:id{C.*}/pbs', (context) =>
      found(context, { pbs: BESTS.slice(0, 5), users: USERS }),
    )
    .get('/users/ann_1/games/bms-7k/pbs/:id/rivals', (context) =>
      found(context, { pbs: BESTS.slice(4), rivals: [USERS[4]] }),
    )
    .notFound((context) => context.json({ success: false, description: 'Not found.' }, 404));
  const server = serve({ fetch: tachi.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    state,
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => void server.close(),
  };
}
