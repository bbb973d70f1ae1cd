// Times a pass over the corpus by the parser that its argument names: `ours`, or `peer` for `bms`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import peer from 'bms';
import { CORPUS } from '../../../app/rules/chart/corpus.fixture.ts';
import { parseChart } from '../../../app/rules/parsing/parse-chart.ts';
import { decodeText } from '../../../main/storage/text-file.ts';
import { timeInTurnsMs } from './take-turns.ts';

const ROUNDS = { warmUp: 1, timed: 3 };
/** On the three charts with more, the peer's cost is quadratic: it would flatter us. */
const MOST_NOTES = 10_000;
/** So that a turn of ours is long enough to pay for its garbage too. */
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

const isOurs = process.argv[2] === 'ours';
const passes = isOurs ? OUR_PASSES_PER_TURN : 1;
const [turnMs] = await timeInTurnsMs(
  [() => parseAll(isOurs ? parseByUs : parseByPeer, passes)],
  ROUNDS,
);
console.log(turnMs / passes);
