// Times our parser and npm's `bms` on the corpus, and prints `ParserTimes`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import peer from 'bms';
import { CORPUS } from '../../../app/chart/corpus.fixture.ts';
import { parseChart } from '../../../app/chart/parse-chart.ts';
import { decodeText } from '../../../main/storage/text-file.ts';
import type { ParserTimes } from './run-headless.ts';
import { timeInTurnsMs } from './take-turns.ts';

const ROUNDS = { warmUp: 1, timed: 3 };
/** On the three charts with more, the peer's cost is quadratic: it would flatter us. */
const MOST_NOTES = 10_000;
/** Turns of a like length share the machine's noise, and each pays for its own garbage. */
const OUR_PASSES_PER_TURN = 15;

const draw = () => 1;

function parseByUs(text: string) {
  return parseChart(text, 'bms', draw);
}

/** Its notes include the background sounds, which ours times too. */
function parseByPeer(text: string) {
  const { chart } = peer.Compiler.compile(text, { rng: draw });
  const timing = peer.Timing.fromBMSChart(chart);
  const notes = peer.Notes.fromBMSChart(chart).all();

  return notes.map(({ beat, endBeat }) => ({
    seconds: timing.beatToSeconds(beat),
    endSeconds: endBeat === undefined ? null : timing.beatToSeconds(endBeat),
  }));
}

const files = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.bm[sel]$/i.test(name))
  .sort()
  .map((name) => readFileSync(join(CORPUS, name)))
  .filter((file) => parseByUs(decodeText(file)).notes.length <= MOST_NOTES);
const texts = files.map(decodeText);

function parseAll(parse: (text: string) => unknown, passes: number): void {
  for (let pass = 0; pass < passes; pass++) {
    for (const text of texts) parse(text);
  }
}

const [ourTurnMs, peerMs] = await timeInTurnsMs(
  [() => parseAll(parseByUs, OUR_PASSES_PER_TURN), () => parseAll(parseByPeer, 1)],
  ROUNDS,
);

const times: ParserTimes = {
  megabytes: files.reduce((bytes, file) => bytes + file.length, 0) / 1e6,
  charts: files.length,
  oursMs: ourTurnMs / OUR_PASSES_PER_TURN,
  peerMs,
};
console.log(JSON.stringify(times));
