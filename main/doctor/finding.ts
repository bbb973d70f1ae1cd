import { messageOf } from '../../app/errors.ts';

export interface Finding {
  readonly check: string;
  readonly ok: boolean;
  readonly message: string;
  /** What to do. A fault always has it, and a passed check may. */
  readonly advice: string | null;
}

export function passed(check: string, message: string, advice: string | null = null): Finding {
  return { check, ok: true, message, advice };
}

export function fault(check: string, message: string, advice: string): Finding {
  return { check, ok: false, message, advice };
}

/** A check that breaks is one more fault, and the others go on. */
export async function findingsOf(check: string, run: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await run();
  } catch (error) {
    return [fault(check, `It cannot be checked: ${messageOf(error)}`, 'Install Vblank afresh.')];
  }
}

const VERDICT_WIDTH = 7;

export function describeFindings(findings: readonly Finding[]): string {
  const lines = findings.flatMap(({ check, ok, message, advice }) => [
    `${(ok ? 'ok' : 'FAULT').padEnd(VERDICT_WIDTH)}${check}: ${message}`,
    ...(advice?.split('\n') ?? []).map((line) => ' '.repeat(VERDICT_WIDTH) + line),
  ]);

  const faulty = new Set(findings.filter(({ ok }) => !ok).map(({ check }) => check));
  const summary = faulty.size === 0 ? 'No fault found.' : `To mend: ${[...faulty].join(', ')}.`;
  return [...lines, '', summary].join('\n');
}
