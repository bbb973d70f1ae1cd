import { useEffect, useState } from 'preact/hooks';

const POLL_MS = 2000;
const TIMEOUT_MS = 10_000;

export interface Live<Value> {
  /** The last answer. It stays up while the server is away. */
  readonly value: Value | null;
  readonly problem: string | null;
}

/** Keeps asking for a route under /v1. */
export function useLive<Value>(route: string): Live<Value> {
  const [live, setLive] = useState<Live<Value>>({ value: null, problem: null });

  useEffect(() => {
    let timer = 0;
    let isWanted = true;
    const poll = async (): Promise<void> => {
      const news = await ask<Value>(route);
      if (!isWanted) return;
      setLive((last) => ({ ...last, ...news }));
      timer = setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route]);

  return live;
}

async function ask<Value>(route: string): Promise<Partial<Live<Value>>> {
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`v1/${route}`, { cache: 'no-store', signal: patience.signal });
    const body = (await response.json()) as Value & { message: string };
    return response.ok ? { value: body, problem: null } : { problem: body.message };
  } catch {
    return { problem: 'The server does not answer. This page keeps trying.' };
  } finally {
    clearTimeout(timer);
  }
}
