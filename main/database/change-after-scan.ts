import type { DatabaseNews } from './messages.ts';

type Listener = (news: DatabaseNews) => void;

/** The cabinet leaves a library uncounted while it is scanned, so a change of that time is told again at the end. */
export function withChangeAfterScan(onNews: Listener): Listener {
  let isScanning = false;
  let hasChangedInScan = false;

  return (news) => {
    onNews(news);
    if (news.kind === 'library-changed') hasChangedInScan = isScanning;
    if (news.kind !== 'scan') return;

    isScanning = news.progress !== null;
    if (isScanning || !hasChangedInScan) return;
    hasChangedInScan = false;
    onNews({ kind: 'library-changed' });
  };
}
