import { boundControlsOf, onSide, sidesOf } from '../../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../../devices/mapping/layout.ts';
import { layoutOfProfile, type Profile } from '../../../devices/mapping/profile.ts';
import type { MappedDevice } from '../../../model/devices.ts';
import { ongoing } from '../../../shell/effects.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { t, type UiText } from '../../../ui-text.ts';
import { back, openFolderItem } from '../page/items.ts';
import { devicePage, type DeviceHost } from './device-page.ts';

const HID_CONTROL = /:|^hat/;

/** The device keeps its side. */
function useProfile({ host, device, remap }: DeviceHost, profile: Profile): void {
  const layout = layoutOfProfile(profile, device.lampsInOrder);
  const [side] = sidesOf(device.layout);
  remap(side === undefined ? layout : onSide(layout, side), profile.name);
  host.close();
}

/** Why this layout could do nothing on this device, if that is so. */
function misfitOf(device: MappedDevice, layout: Layout): UiText | undefined {
  const bound = [...boundControlsOf(layout)];
  const isForKeyboard = !layout.packet && !bound.some((control) => HID_CONTROL.test(control));

  if (device.link === 'keyboard') return isForKeyboard ? undefined : t`it is not for a keyboard`;
  if (layout.packet) {
    const fits = layout.packet.inputs.every(({ byte }) => byte < device.longestInputBytes);
    return fits ? undefined : t`the reports of ${device.name} are too short for its packets`;
  }
  if (device.link === 'serial') return t`a serial board needs a layout with packets`;

  // Under a packet layout, the device's own names are not listed.
  const mayFit = device.layout.packet
    ? !isForKeyboard
    : bound.some((control) => device.controls.includes(control));
  return bound.length === 0 || mayFit ? undefined : t`${device.name} has none of its controls`;
}

export function profilesPage(id: string): Opener {
  return devicePage(id, (parts) => {
    const { host, device } = parts;
    const items = host.model.profiles
      .filter(({ matches, layout }) =>
        device.link === 'serial'
          ? matches.some(({ link }) => link === 'serial')
          : !misfitOf(device, layout),
      )
      .map((profile) => ({
        label: profile.name,
        help: profile.note ?? '',
        select: () => useProfile(parts, profile),
      }));
    return { title: t`Use a profile`, items: [back(host), ...items] };
  });
}

export function importPage(id: string): Opener {
  let files: readonly string[] = [];
  return devicePage(id, (parts) => {
    const { host, device } = parts;
    const fileItem = (file: string): MenuItem => ({
      label: file,
      help: t`Replaces the layout of this device. Until you leave the menu, that can be undone.`,
      select: () =>
        host.ask(
          'readMappingFile',
          { file },
          {
            onFailure: (cause) => host.warn(t`Nothing is imported: ${cause}`),
            onAnswer(profile) {
              const misfit = misfitOf(device, profile.layout);
              host.notify(
                misfit
                  ? t`${file} is not imported: ${misfit}.`
                  : t`${device.name} now has ${file}.`,
              );
              if (!misfit) useProfile(parts, profile);
            },
          },
        ),
    });

    return {
      title: t`Import`,
      ongoing: [ongoing('listMappingFiles', '', null, { onAnswer: (listed) => (files = listed) })],
      facts: [[t`Folder`, host.model.machine.mappingFolder]],
      warning: files.length === 0 && t`Put exported files into this folder.`,
      items: [
        ...files.map(fileItem),
        openFolderItem(host, t`Open the folder`, 'mappingFiles'),
        {
          label: t`Look again`,
          help: t`Lists the folder anew.`,
          select: () => host.replace(importPage(id)),
        },
        back(host),
      ],
    };
  });
}
