import { useEffect, useState } from 'preact/hooks';
import { REFUSAL_WORDS } from '../../app/net/scores/refusal-words.ts';
import { messageAmong, t, type UiText } from '../../app/ui-text.ts';

const POLL_MS = 2000;
const TIMEOUT_MS = 10_000;
const KEPT_ANSWERS = 100;
const NO_ANSWER = t`The server does not answer. This page keeps trying.`;

/** By route, the latest last. They stay up while the server is away. */
const answers = new Map<string, unknown>();
/** By route, of those that are being asked for. */
const problems = new Map<string, UiText>();
let onProblems: () => void = () => undefined;

/**
 * Keeps asking for a route under /v1, or asks until it has an answer if that `isFinal`. When the route
 * changes, the former one's answer stays until there is a new one.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It names what the route gives.
export function useLive<Value>(route: string | null, { isFinal = false } = {}): Value | undefined {
  const [latest, setLatest] = useState(() => answers.get(route ?? ''));

  useEffect(() => {
    if (route === null) return;
    let timer = 0;
    let isWanted = true;
    const poll = async (): Promise<void> => {
      const { value, problem } = await ask(route);
      if (!isWanted) return;
      noteProblem(route, problem);
      if (value) setLatest(keep(route, value));
      if (!value || !isFinal) timer = setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      noteProblem(route, undefined);
    };
  }, [route]);

  return route === null ? undefined : ((answers.get(route) ?? latest) as Value | undefined);
}

/** What is wrong with any of the routes in view. */
export function useLiveProblem(): UiText | undefined {
  const [problem, setProblem] = useState<UiText>();
  onProblems = () => setProblem([...problems.values()][0]);
  return problem;
}

function noteProblem(route: string, problem: UiText | undefined): void {
  if (problem) problems.set(route, problem);
  else problems.delete(route);
  onProblems();
}

function keep(route: string, value: object): object {
  answers.delete(route);
  answers.set(route, value);
  for (const old of [...answers.keys()].slice(0, -KEPT_ANSWERS)) answers.delete(old);
  return value;
}

async function ask(route: string): Promise<{ value?: object; problem?: UiText }> {
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`v1/${route}`, { cache: 'no-store', signal: patience.signal });
    const body = (await response.json()) as { message?: string };
    if (response.ok) return { value: body };
    return {
      problem:
        response.status < 500 && body.message
          ? messageAmong(REFUSAL_WORDS, body.message)
          : NO_ANSWER,
    };
  } catch {
    return { problem: NO_ANSWER };
  } finally {
    clearTimeout(timer);
  }
}
