import { expect, it } from 'vitest';
import { PacketRation, PACKETS_A_SECOND } from './packet-ration.ts';

it('a flood from any number of addresses is mostly not looked at, and costs a peer nothing', () => {
  const ration = new PacketRation();
  const taken = (addressOf, nowUs = 0) =>
    Array.from({ length: 5000 }).filter((_, at) => ration.takes(addressOf(at), nowUs)).length;
  ration.trust('peer');
  expect(taken((at) => `stranger ${at}`)).toBe(PACKETS_A_SECOND.strangers);
  expect(taken(() => 'peer')).toBe(PACKETS_A_SECOND.peer);
  expect(taken(() => 'peer', 1e6)).toBe(PACKETS_A_SECOND.peer);
});
