import { boundControlsOf, onSide, sidesOf } from '../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../devices/mapping/layout.ts';
import { layoutOfProfile, type Profile } from '../../devices/mapping/profile.ts';
import { BACK, type MenuAction, type MenuItem } from '../menu.ts';
import { devicePage, remap, type DeviceInHand } from './device-in-hand.ts';

const HID_CONTROL = /:|^hat/;

/** The device keeps its side. */
export function useProfile(device: DeviceInHand, profile: Profile): MenuAction {
  const layout = layoutOfProfile(profile, device.lampsInOrder);
  const [side] = sidesOf(device.layout);
  return remap(device, side === undefined ? layout : onSide(layout, side), profile.name);
}

/** Why this layout could do nothing on this device, if that is so. */
export function misfitOf(device: DeviceInHand, layout: Layout): string | undefined {
  const bound = [...boundControlsOf(layout)];
  const isForKeyboard = !layout.packet && !bound.some((control) => HID_CONTROL.test(control));

  if (device.link === 'keyboard') return isForKeyboard ? undefined : 'it is not for a keyboard';
  if (layout.packet) {
    const fits = layout.packet.inputs.every(({ byte }) => byte < device.longestInputBytes);
    return fits ? undefined : `the reports of ${device.name} are too short for its packets`;
  }
  if (device.link === 'serial') return 'a serial board needs a layout with packets';

  // Under a packet layout, the device's own names are not listed.
  const mayFit = device.layout.packet ? !isForKeyboard : bound.some(hasControl(device));
  return bound.length === 0 || mayFit ? undefined : `${device.name} has none of its controls`;
}

function hasControl({ controls }: DeviceInHand): (control: string) => boolean {
  return (control) => controls.includes(control);
}

export const profilesPage = devicePage((device, _, { profiles }) => {
  const isForSerial = ({ matches }: Profile): boolean =>
    matches.some(({ link }) => link === 'serial');
  const offered = profiles.filter((profile) =>
    device.link === 'serial' ? isForSerial(profile) : !misfitOf(device, profile.layout),
  );

  const profileItem = (profile: Profile): MenuItem => ({
    label: profile.name,
    help: profile.note ?? '',
    select: { ...useProfile(device, profile), go: 'back' },
  });
  return { title: 'Use a profile', items: [BACK, ...offered.map(profileItem)] };
});

export const importPage = devicePage(({ id }, _, { machine }) => {
  const { mappingFiles, mappingFolder } = machine;
  const fileItem = (file: string): MenuItem => ({
    label: file,
    help: 'Replaces the layout of this device. Until you leave the menu, that can be undone.',
    select: { effect: { kind: 'import-mapping', device: id, file }, go: 'back' },
  });

  return {
    title: 'Import',
    facts: [['Folder', mappingFolder]],
    warning: mappingFiles.length === 0 ? 'Put exported files into this folder.' : undefined,
    items: [
      ...mappingFiles.map(fileItem),
      {
        label: 'Open the folder',
        help: "Shows it in the system's file manager.",
        select: { effect: { kind: 'open-folder', folder: 'mappingFiles' } },
      },
      {
        label: 'Look again',
        help: 'Lists the folder anew.',
        select: { effect: { kind: 'list-mapping-files' } },
      },
      BACK,
    ],
  };
});
