import { readFile } from 'node:fs/promises';
import * as os from 'node:os';
import type { Settings } from '../../app/model/settings/settings.ts';
import { replaceFile } from '../storage/replace-file.ts';

const HIDDEN = '[hidden]';
const LOG_LINES = 500;

/** A card's number, as it is read or as it is shown, in fours. */
const CARD_NUMBER = /\b[\dA-F]{4}(?:[ -]?[\dA-F]{4}){3}\b/gi;
const URL_CREDENTIALS = /(?<=:\/\/)[^/\s]+(?=@)/g;
/** Parameters of a table's address may hold a key. */
const URL_QUERY = /(?<=https?:\/\/[^\s?]+\?)\S+/g;

export interface ReportParts {
  readonly version: string;
  readonly settings: Settings;
  readonly logFile: string;
  /** Whatever else the doctor has seen, by name. */
  readonly facts: Readonly<Record<string, unknown>>;
}

function describeMachine(): object {
  const { XDG_SESSION_TYPE: session, XDG_CURRENT_DESKTOP: desktop } = process.env;
  return {
    system: `${os.type()} ${os.release()} ${os.version()} ${process.arch}`,
    processor: os.cpus()[0]?.model,
    cores: os.availableParallelism(),
    memoryMb: Math.round(os.totalmem() / 2 ** 20),
    session,
    desktop,
  };
}

/** The PIN and the link code are only left out. Hiding them in a date or a path would show them. */
function hideSecrets(text: string, { serverToken }: Settings): string {
  return (serverToken ? text.replaceAll(serverToken, HIDDEN) : text)
    .replaceAll(CARD_NUMBER, HIDDEN)
    .replaceAll(URL_CREDENTIALS, HIDDEN)
    .replaceAll(URL_QUERY, HIDDEN);
}

/** What a bug report needs, as JSON that is safe to post in public. */
export async function writeBugReport(path: string, parts: ReportParts): Promise<void> {
  const { version, settings, logFile, facts } = parts;
  const log = await readFile(logFile, 'utf8').catch(() => '');
  const report = {
    versions: { vblank: version, electron: process.versions.electron, node: process.versions.node },
    machine: describeMachine(),
    ...facts,
    settings: {
      ...settings,
      operatorPin: settings.operatorPin && HIDDEN,
      linkCode: settings.linkCode && HIDDEN,
      spiceApiPassword: settings.spiceApiPassword && HIDDEN,
    },
    log: log.split(/\r?\n/).filter(Boolean).slice(-LOG_LINES),
  };

  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? hideSecrets(value, settings) : value;
  await replaceFile(path, `${JSON.stringify(report, hide, 2)}\n`);
}
