import type { Priority } from '../../native-io/priority.ts';
import { Thread } from '../threads/thread.ts';
import { passed, type Finding } from './finding.ts';
import type { PriorityCalls } from './priority.thread.ts';

const MESSAGES: Readonly<Record<Priority, string>> = {
  'real-time': 'Sound and input run with real-time priority.',
  raised: 'Sound and input run with raised priority.',
  ordinary: 'Sound and input run with ordinary priority, so small buffers will crackle.',
};

const LINUX_ADVICE = [
  'Install rtkit. Where no desktop is logged in, run these instead, and then log in again:',
  '  echo "@audio - rtprio 10" | sudo tee /etc/security/limits.d/vblank.conf',
  '  sudo usermod -aG audio "$USER"',
  'A systemd service needs LimitRTPRIO=10 instead.',
].join('\n');

const ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  linux: LINUX_ADVICE,
  win32: 'Start the Multimedia Class Scheduler: run "sc start MMCSS" as an administrator.',
};

/** Only asking tells, and a thread of its own asks so that this one stays as it is. */
export function surveyPriority(url: URL): Promise<Priority> {
  return new Thread<PriorityCalls>({ url, name: 'priority' }).callAndClose(
    'raisePriority',
    'audio',
  );
}

/** The cabinet plays at any priority, so this is never a fault. */
export function checkPriority(priority: Priority, platform: NodeJS.Platform): Finding {
  return passed('priority', MESSAGES[priority], priority === 'real-time' ? null : ADVICE[platform]);
}
