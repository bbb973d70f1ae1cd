// The settings that are entered as text.
import { settingsSchema, type Settings } from './settings.ts';

export const SERVER_PORT = 47_701;

export type TextSetting = 'linkCode' | 'linkPeer' | 'serverUrl' | 'serverToken' | 'eventName';

/** The change that some typed text stands for, or else what is wrong with it. */
export function settingFromText(key: TextSetting, text: string): Partial<Settings> | string {
  const { data, error } = settingsSchema.shape[key].safeParse(
    key === 'serverUrl' ? serverUrlOf(text) : text,
  );
  return error ? (error.issues[0]?.message ?? '') : { [key]: data };
}

/** A bare host is a server as `vblank serve` starts it. */
function serverUrlOf(text: string): string {
  if (text.includes('://')) return text;
  return /[:/]/.test(text) ? `http://${text}` : `http://${text}:${SERVER_PORT}`;
}
