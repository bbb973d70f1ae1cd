// node-hid's own reading thread has no stamps, and the IO thread may be busy when they reach it.
import { HID } from 'node-hid';
import { readReports } from './read-reports.ts';

await readReports((path: string) => new HID(path, { nonExclusive: true }));
