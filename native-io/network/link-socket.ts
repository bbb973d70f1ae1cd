import { createSocket } from 'node:dgram';
import { networkInterfaces } from 'node:os';
import { textOf } from '../../app/errors.ts';
import { parseAddress } from '../../app/net/link/address.ts';
import type { LinkCommand, LinkNews } from '../../app/net/link/link-news.ts';
import { LinkNode, TICK_US } from '../../app/net/link/link-node.ts';
import { PacketRation } from '../../app/net/link/packet-ration.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { Seal } from './seal.ts';

export interface LinkOptions {
  readonly code: string;
  readonly port: number;
  readonly searchesNetwork: boolean;
  /** Another cabinet's host, with its port if that is not ours. */
  readonly peer: string | null;
}

export interface LinkListener {
  onNews(news: LinkNews): void;
  onProblem(problem: UiText): void;
}

/** A link node on a UDP port. */
export class LinkSocket {
  readonly #socket = createSocket('udp4');
  readonly #node: LinkNode;
  #ticks: NodeJS.Timeout | undefined;

  constructor(options: LinkOptions, clock: Clock, listener: LinkListener) {
    const seal = new Seal(options.code);
    const ration = new PacketRation();
    const socket = this.#socket;
    /** Behind a slow name server, the look-ups of a typed host would pile up without end. */
    const beingGreeted = new Set<string>();
    const node = new LinkNode(seal.id, {
      send(id, address, message) {
        const to = parseAddress(address, options.port);
        if (!to || (id === null && beingGreeted.has(address))) return;
        if (id === null) beingGreeted.add(address);
        // A packet that cannot be sent is a lost packet, which the protocol is made for.
        socket.send(seal.close(id, message), to.port, to.host, () => beingGreeted.delete(address));
      },
      addressesToGreet: () => [
        ...(options.searchesNetwork ? broadcastAddresses() : []),
        ...(options.peer === null ? [] : [options.peer]),
      ],
      tell: (news) => listener.onNews(news),
    });
    this.#node = node;

    socket.on('message', (packet, { address, port }) => {
      const [from, nowUs] = [`${address}:${port}`, clock()];
      const opened = ration.takes(from, nowUs) && seal.open(packet);
      if (!opened) return;
      ration.trust(from);
      node.receive(opened.sender, from, opened.message, nowUs);
    });
    socket.on('error', (error) =>
      listener.onProblem(t`The link cannot use port ${options.port}: ${textOf(error)}`),
    );
    socket.bind(options.port, () => {
      socket.setBroadcast(true);
      this.#ticks = setInterval(() => node.tick(clock()), TICK_US / 1000);
    });
  }

  command(command: LinkCommand): void {
    this.#node.command(command);
  }

  close(): void {
    clearInterval(this.#ticks);
    this.#socket.close();
  }
}

/** One for each network, since 255.255.255.255 would reach only the first. */
function broadcastAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address, netmask }) => {
      const mask = netmask.split('.').map(Number);
      const bytes = address.split('.').map((byte, at) => Number(byte) | (255 - (mask[at] ?? 0)));
      return bytes.join('.');
    });
}
