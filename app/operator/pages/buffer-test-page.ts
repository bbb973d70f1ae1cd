import {
  NEW_BUFFER_TEST,
  pickOf,
  pickOfRound,
  type BufferTest,
  type Trial,
} from '../../sound/buffer-test.ts';
import { framesLabel, latencyLabel, outputLabel } from '../../sound/output-labels.ts';
import { BACK, type Fact, type MenuItem, type MenuPage, type PageBuilder } from '../menu.ts';

const TITLE = 'Buffer test';

export const BUFFER_TEST_ITEM: MenuItem = {
  label: TITLE,
  help: 'Finds the quickest output that plays without a gap. It takes a minute or two.',
  select: { screen: { bufferTest: NEW_BUFFER_TEST }, go: 'buffer-test' },
};

export const bufferTestPage: PageBuilder = (_, { bufferTest }) =>
  bufferTest.isDone ? outcomePage(bufferTest) : progressPage(bufferTest);

function progressPage({ rounds, trying }: BufferTest): MenuPage {
  const now = trying && `${outputLabel(trying)}, ${framesLabel(trying.bufferFrames)}`;
  return {
    title: TITLE,
    facts: [['Trying', now ?? 'Looking for outputs'], ...rounds.flatMap(roundFact)],
    items: [{ label: 'Stop', help: 'Leaves the output as it was.', select: { go: 'back' } }],
  };
}

function outcomePage(test: BufferTest): MenuPage {
  const picked = pickOf(test);
  const again = {
    label: 'Try again',
    help: 'Close other programs first, if you can.',
    select: { screen: { bufferTest: NEW_BUFFER_TEST, cursor: 0 } },
  };
  const facts = test.rounds.flatMap(roundFact);
  if (picked === null) {
    const warning = 'No output played without gaps, so nothing has changed.';
    return { title: TITLE, warning, facts, items: [BACK, again] };
  }

  const kept = `${outputLabel(picked.choice)}, ${framesLabel(picked.choice.bufferFrames)}`;
  const help = 'The sound comes at another time now, so measure the audio offset again.';
  return { title: TITLE, facts: [['Kept', kept], ...facts], items: [{ ...BACK, help }, again] };
}

function roundFact(round: readonly Trial[]): Fact[] {
  const last = round.at(-1);
  if (!last) return [];

  const picked = pickOfRound(round);
  const best =
    picked && `${framesLabel(picked.choice.bufferFrames)}, ${latencyLabel(picked.latencyUs)}`;
  const failure = 'refusal' in last.outcome ? last.outcome.refusal : 'No safe size';
  return [[outputLabel(last.choice), best ?? failure]];
}
