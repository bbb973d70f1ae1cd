/** A second. A cabinet sends about 25, and more while it gives its song list. */
export const PACKETS_A_SECOND = { peer: 1000, strangers: 500 };
const MOST_PEERS = 64;

/** Says which packets are looked at. Strangers share one ration, so that a flood of them costs the peers nothing. */
export class PacketRation {
  readonly #peerCounts = new Map<string, number>();
  #strangerCount = 0;
  #second = 0;

  takes(address: string, nowUs: number): boolean {
    const second = Math.floor(nowUs / 1e6);
    if (second !== this.#second) {
      [this.#second, this.#strangerCount] = [second, 0];
      for (const peer of this.#peerCounts.keys()) this.#peerCounts.set(peer, 0);
    }
    const count = this.#peerCounts.get(address);
    if (count === undefined) return ++this.#strangerCount <= PACKETS_A_SECOND.strangers;
    this.#peerCounts.set(address, count + 1);
    return count < PACKETS_A_SECOND.peer;
  }

  /** For an address that has shown that it has the code. The one that has been silent the longest makes room. */
  trust(address: string): void {
    const count = this.#peerCounts.get(address) ?? 0;
    this.#peerCounts.delete(address);
    this.#peerCounts.set(address, count);
    const [oldest = ''] = this.#peerCounts.keys();
    if (this.#peerCounts.size > MOST_PEERS) this.#peerCounts.delete(oldest);
  }
}
