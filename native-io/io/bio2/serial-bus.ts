import { fork } from 'node:child_process';
import { POLL_BYTES } from '../../../app/devices/bio2/frames.ts';
import type { Report, ReportDescriptor } from '../../../app/devices/hid/report-descriptor.ts';
import { ownStopControl } from '../../threads/stop-control.ts';
import { nullDevice } from '../../null-device.ts';
import type { Board, Bus, Connection } from '../devices/bus.ts';
import { HAS_BEEN_UP, type Bio2Report } from './bio2-messages.ts';
import type { SerialPortInfo } from './serial-ports.ts';

const BIO2_USB_IDS = ['1ccf:804c', '1ccf:8040'];
const CLOSE_TIMEOUT_MS = 1000;

function onlyReport(byteCount: number): Map<number, Report> {
  return new Map([[0, { id: 0, bitCount: 8 * byteCount, controls: [] }]]);
}

/** A poll and its reply, as the reports of a HID device. The BIO2 profile names their fields. */
const POLL_DESCRIPTOR: ReportDescriptor = {
  isNumbered: false,
  inputs: onlyReport(POLL_BYTES.reply),
  outputs: onlyReport(POLL_BYTES.request),
};

/**
 * Every serial port, as a BIO2. One with other USB ids is spoken to only once the operator has
 * given it the profile. `processUrl` is that of bio2.process.ts.
 */
export function serialBus(listPorts: () => Promise<SerialPortInfo[]>, processUrl: URL): Bus {
  const haveBeenUp = new Set<string>();

  const boardAt = ({ path, usbId, serialNumber, isNamedBio2 }: SerialPortInfo): Board => {
    const isBio2 = isNamedBio2 || BIO2_USB_IDS.includes(usbId);
    const model = usbId ? [usbId, serialNumber].filter(Boolean).join(':') : path;
    const product = isBio2 ? 'BIO2' : `Serial port ${path}`;
    return {
      key: path,
      model: `serial:${model}`,
      port: path,
      traits: { link: 'serial', usbId: usbId || path, product, interface: 0 },
      isForGames: isBio2,
      readDescriptor: () => Promise.resolve(POLL_DESCRIPTOR),
      open() {
        const args = haveBeenUp.has(model) ? [path, HAS_BEEN_UP] : [path];
        return Promise.resolve(connect(processUrl, args, () => haveBeenUp.add(model)));
      },
    };
  };
  return { list: async () => (await listPorts()).map(boardAt) };
}

function connect(processUrl: URL, args: string[], onUp: () => void): Connection {
  const child = fork(processUrl, args, {
    stdio: [nullDevice(), nullDevice(), nullDevice(), 'ipc'],
    serialization: 'advanced',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: ['--max-semi-space-size=1'],
  });
  ownStopControl.hold(child);
  const ended = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));

  return {
    listen(listener) {
      void ended.then(() => listener.onLost());
      child.on('message', (report: Bio2Report) => {
        if (report.kind === 'inputs') return listener.onReport(report.payload, report.timeUs);
        if (report.problem === null) onUp();
        listener.onProblem(report.problem);
      });
    },
    write: (report) => new Promise((resolve) => child.send(report.slice(1), () => resolve())),
    async close() {
      const timer = setTimeout(() => child.kill('SIGKILL'), CLOSE_TIMEOUT_MS);
      if (child.connected) child.disconnect();
      await ended;
      clearTimeout(timer);
    },
  };
}
