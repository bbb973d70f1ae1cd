import { createHash } from 'node:crypto';
import { parseChart } from '../../rules/parsing/parse-chart.ts';
import { autoplayInput } from '../../rules/play/autoplay.ts';
import { setupOf } from '../../rules/play/play.fixture.ts';
import { formatReplay } from '../../rules/play/replay.ts';
import { simulate } from '../../rules/play/result.ts';

/** Eight notes, unless it is given others. */
export function songOf(title = 'Song', notes = '#00111:01010101\n#00212:01010101') {
  const text = `#TITLE ${title}\n#ARTIST Us\n#BPM 120\n#WAV01 a.wav\n${notes}\n`;
  const sha256 = createHash('sha256').update(text).digest('hex');
  return { text, sha256, chart: parseChart(text, 'bms', () => 1) };
}

/** A play that has its first `hits` notes dead on time, and leaves the rest. */
export function replayOf({ chart, sha256 }, hits = Infinity, alter = (setup) => setup) {
  const usual = setupOf(chart);
  const setup = alter({ ...usual, chart: { ...usual.chart, sha256 } });
  const whole = autoplayInput(chart, setup.timing);
  const log = whole.slice(0, 2 * hits);
  const endUs = whole.at(-1).timeUs + 2e6;
  const { exScore, hash } = simulate(chart, setup, log, endUs);
  return { setup, log, endUs, outcome: { exScore, hash } };
}

export function submissionOf(replay, name = 'ANN', event = null) {
  const player = { id: `id-${name}`, name };
  return { player, event, playedAtMs: 1.79e12, replay: JSON.parse(formatReplay(replay)) };
}
