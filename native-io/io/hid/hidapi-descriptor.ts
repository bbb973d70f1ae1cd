import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { outsideArchive } from '../../outside-archive.ts';

type NativeCall = (...args: unknown[]) => Promise<unknown>;

/** HID_API_MAX_REPORT_DESCRIPTOR_SIZE. */
const MAX_DESCRIPTOR_BYTES = 4096;

/** node-hid's addon, which has hidapi linked in and exports its functions. */
function addonPath(): string {
  const name = process.platform === 'linux' ? 'HID_hidraw' : 'HID';
  const build = `${name}-${process.platform}-${process.arch}`;
  const file = `node-hid/prebuilds/${build}/node-napi-v4.node`;
  return outsideArchive(createRequire(import.meta.url).resolve(file));
}

/** Asks hidapi for a report descriptor, which node-hid has no call for. It opens the device. */
export async function readDescriptorThroughHidapi(path: string): Promise<Uint8Array> {
  const { default: koffi } = await import('koffi');
  const hidapi = koffi.load(addonPath());
  const call = (prototype: string, ...args: unknown[]): Promise<unknown> =>
    (promisify(hidapi.func(prototype).async) as NativeCall)(...args);

  // hidapi would seize the device, which fails while any other program has it open.
  if (process.platform === 'darwin') hidapi.func('void hid_darwin_set_open_exclusive(int)')(0);

  const device = await call('void *hid_open_path(const char *path)', path);
  if (!device) throw new UiError(t`Cannot open ${path}. Another program may be using it.`);

  try {
    const bytes = new Uint8Array(MAX_DESCRIPTOR_BYTES);
    const prototype =
      'int hid_get_report_descriptor(void *device, _Out_ uint8_t *out, size_t size)';
    const length = Number(await call(prototype, device, bytes, bytes.length));
    if (length < 0) throw new UiError(t`Cannot read the report descriptor of ${path}.`);
    return bytes.subarray(0, length);
  } finally {
    await call('void hid_close(void *device)', device);
  }
}
