import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** Whether an IP address is of this machine or its network, and not of the internet. */
export function isLocalAddress(address: string, interfaces = networkInterfaces()): boolean {
  const plain = ipaddr.process(address);
  if (plain.range() !== 'unicast') return true;

  // With IPv6, a home network has public addresses.
  const own = new BlockList();
  for (const each of Object.values(interfaces).flat()) {
    if (each?.cidr)
      own.addSubnet(each.address, Number(each.cidr.split('/')[1]), familyOf(each.address));
  }
  return own.check(plain.toString(), familyOf(plain.toString()));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}
