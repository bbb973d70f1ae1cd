import type { CabinetState } from '../../cabinet/state.ts';
import { LINK_PORT } from '../../net/link/address.ts';
import { isLinkOn } from '../../model/link.ts';
import { BACK, slider, toggle, typed, type Fact, type PageBuilder } from '../menu.ts';

function linkFacts({ settings, link }: CabinetState): Fact[] {
  if (!isLinkOn(settings)) return [['Link', settings.isLinkOn ? 'Needs a link code' : 'Off']];
  return [['Cabinets in reach', String(link.cabinets)]];
}

function serverFacts({ settings, machine: { server } }: CabinetState): Fact[] {
  if (settings.serverUrl === null) return [['Score server', 'None']];
  if (settings.serverToken === null) return [['Score server', 'Needs a token']];
  if (server === null) return [['Score server', 'Trying']];
  return [
    ['Score server', server.problem === null ? 'Online' : 'Offline'],
    ['Waiting to be sent', String(server.waiting)],
  ];
}

export const networkPage: PageBuilder = (state) => {
  const { settings, link, machine } = state;
  return {
    title: 'Network',
    facts: [...linkFacts(state), ...serverFacts(state)],
    warning: link.problem ?? link.mismatches[0] ?? machine.server?.problem ?? undefined,
    items: [
      toggle(settings, 'isLinkOn', {
        label: 'Link play',
        help: 'Up to four cabinets play one song against each other.',
      }),
      typed(settings, 'linkCode', {
        label: 'Link code',
        help: 'Only cabinets with the same one hear each other.',
      }),
      toggle(settings, 'linkDiscovery', {
        label: 'Search the network',
        help: 'Finds the others on the local network by itself.',
      }),
      typed(settings, 'linkPeer', {
        label: 'Another cabinet',
        help: 'Its address, for where the search finds none.',
      }),
      slider(
        settings,
        'linkPort',
        { label: 'Link port', help: 'UDP. The search needs the same one on every cabinet.' },
        LINK_PORT,
        String,
      ),
      typed(settings, 'serverUrl', {
        label: 'Server address',
        help: 'Of the machine that runs "vblank serve".',
      }),
      typed(
        settings,
        'serverToken',
        { label: 'Server token', help: 'What "vblank token add" gave for this cabinet.' },
        'Set',
      ),
      BACK,
    ],
  };
};
