import { spawnSync } from 'node:child_process';
import { report, runSetUp, succeeds } from './progress.ts';

const APT_GET = [
  'env',
  'DEBIAN_FRONTEND=noninteractive',
  'apt-get',
  '-qq',
  '--option=DPkg::Lock::Timeout=300',
  '--option=Dpkg::Use-Pty=0',
] as const;

/** The names that installed packages have or provide; null on a system without dpkg. */
function installedPackages(): Set<string> | null {
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const { status, stdout } = spawnSync('dpkg-query', ['--show', `--showformat=${format}`], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) return null;

  const lines = stdout.split('\n').filter((line) => line.startsWith('installed '));
  return new Set(lines.flatMap((line) => line.split(/[ ,]+/)));
}

/**
 * Installs whichever of these Debian packages are missing, as root or, if allowed, through a sudo
 * that asks for no password. Otherwise it throws the command that the user should run.
 */
export function ensureSystemPackages(names: readonly string[], { trySudo = false } = {}): void {
  const installed = installedPackages();
  if (!installed) {
    report(`Assuming that this system has the like of Debian's ${names.join(' ')}`);
    return;
  }

  const missing = names.filter((name) => !installed.has(name));
  if (missing.length === 0) return;

  const isRoot = process.getuid?.() === 0;
  if (isRoot || (trySudo && succeeds('sudo', '-n', 'true'))) {
    report(`Installing ${missing.join(' ')}...`);
    const aptGet = isRoot ? APT_GET : (['sudo', '-n', ...APT_GET] as const);

    // An update fails on any one dead source, which the install may not need.
    runSetUp([...aptGet, 'update']);
    if (runSetUp([...aptGet, 'install', '--yes', '--no-install-recommends', ...missing])) return;
  }

  throw new Error(
    `System packages are missing. Install them with:\n  sudo apt-get install ${missing.join(' ')}`,
  );
}
