import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { Standing } from '../../app/net/link/link-news.ts';
import type { LinkOptions } from '../../native-io/network/link-socket.ts';
import { BUTTON, songsListed, type CabinetRig } from './cabinet.ts';
import { Player } from './player.ts';

export const LINK_CODE = 'TEST CODE';
export const SEATS_SCRIPT = join(import.meta.dirname, 'link-seats.ts');

export interface SeatOrder {
  readonly seats: readonly (LinkOptions & { readonly name: string })[];
  /** They pick once there are so many. */
  readonly seatCount: number;
  readonly chart?: string;
  readonly endUs?: number;
}

export interface SeatReport {
  readonly name: string;
  readonly exScore: number;
  readonly standings: readonly Standing[];
  readonly notices: readonly string[];
  /** From any one seat to any other, in play, with the headers of UDP and IP. */
  readonly mostBytesASecond: number;
}

export async function freeUdpPorts(count: number) {
  const sockets = Array.from({ length: count }, () => createSocket('udp4').bind(0, '127.0.0.1'));
  await Promise.all(sockets.map((socket) => once(socket, 'listening')));
  const ports = sockets.map((socket) => socket.address().port);
  await Promise.all(sockets.map((socket) => once(socket.close(), 'close')));
  return ports;
}

/** The search is off, so nothing leaves loopback. */
export function linkSettings(linkPort: number, peerPort: number) {
  return {
    isLinkOn: true,
    linkCode: LINK_CODE,
    linkDiscovery: false,
    linkPort,
    linkPeer: `127.0.0.1:${peerPort}`,
  };
}

/** From a home cabinet's song list. */
export async function takeSeat(rig: CabinetRig, page: Page) {
  const player = new Player(rig.controller, page);
  await expect(songsListed(page).first()).toBeVisible();
  await rig.controller.waitUntilOpened();
  player.hit(BUTTON.effect);
  await player.choose('Song menu', 'Link play');
  player.hit(BUTTON.effect);
  return player;
}
