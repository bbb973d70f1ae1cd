// A virus scanner or the search index holds a new file for a moment, and Windows then refuses.
import stubbornFs from 'stubborn-fs';

const PATIENCE = { timeout: process.platform === 'win32' ? 3000 : 0 };

// The library counts the time from when it is given, so that happens at each call.
export function rename(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename(PATIENCE)(from, to);
}

export function renameSync(from: string, to: string): void {
  stubbornFs.retry.renameSync(PATIENCE)(from, to);
}
