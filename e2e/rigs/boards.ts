// USB devices other than the usual controller.
import {
  ODD_DESCRIPTOR,
  ODD_LAMP_REPORT_BYTES,
  oddReport,
} from '../../app/devices/mapping/test-device.fixture.ts';

export const CARD = Buffer.from('01E004010012345678', 'hex');
export const CARD_READER = {
  name: 'Virtual CardIO',
  usbId: 'caff:400e',
  serialNumber: 'CARDIOP1',
  descriptor: Buffer.from(
    '06caff0901a101850106caff0941150025ff750895088102850206caff0942150025ff750895088102c0',
    'hex',
  ),
  restReport: Buffer.from('010000000000000000', 'hex'),
  outputBytes: 1,
};

export const ODD_BOARD = {
  name: 'Home-built board',
  usbId: '1209:0001',
  serialNumber: '',
  descriptor: ODD_DESCRIPTOR,
  restReport: oddReport({}),
  outputBytes: ODD_LAMP_REPORT_BYTES,
};
