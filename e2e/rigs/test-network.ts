import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ensureSystemPackages } from '../../main/launcher/system-packages.ts';

const run = promisify(execFile);

/** Hosts in network namespaces of their own, on a bridge that leads nowhere else. It needs root. */
export class TestNetwork {
  readonly #bridge = `vblank-${process.pid}`;
  readonly #hosts: string[] = [];

  async start(hostCount: number, lossPercent: number) {
    ensureSystemPackages(['iproute2', 'nftables'], { trySudo: false });
    const ip = (words: string) => run('ip', words.split(' '));
    await ip(`netns add ${this.#bridge}`);
    await ip(`-n ${this.#bridge} link add name hub up type bridge`);

    for (let index = 0; index < hostCount; index++) {
      const host = `${this.#bridge}-${index}`;
      this.#hosts.push(host);
      await ip(`netns add ${host}`);
      await ip(
        `-n ${this.#bridge} link add port${index} master hub up type veth peer name lan netns ${host}`,
      );
      await ip(`-n ${host} address add 10.77.0.${index + 1}/24 dev lan`);
      await ip(`-n ${host} link set lan up`);

      const rule = `meta l4proto udp numgen random mod 100 < ${lossPercent} counter drop`;
      await this.run(index, [
        'nft',
        `table ip loss { chain in { type filter hook input priority 0; ${rule}; }; }`,
      ]);
    }
  }

  async run(index: number, command: string[], env = {}) {
    const args = ['netns', 'exec', this.#hosts[index], ...command];
    return (await run('ip', args, { env: { ...process.env, ...env } })).stdout;
  }

  async droppedAt(index: number) {
    return Number(/packets (\d+)/.exec(await this.run(index, ['nft', 'list ruleset']))?.[1]);
  }

  async close() {
    const names = [...this.#hosts, this.#bridge];
    await Promise.allSettled(names.map((name) => run('ip', ['netns', 'delete', name])));
  }
}
