// Between the main thread and the one that phones reach. A connection has a number.
import type { PairedPhone } from '../../app/model/phones.ts';
import type { Download, PhoneCommand, ToPhone } from '../../app/net/phone/phone-messages.ts';
import type { UiText } from '../../app/ui-text.ts';

export interface PhoneAccess {
  readonly port: number;
  readonly phones: readonly PairedPhone[];
  /** What the QR code on the screen holds, if there is one. */
  readonly offer: Omit<PairedPhone, 'name'> | null;
}

export type PhoneOrder =
  | { readonly kind: 'access'; readonly access: PhoneAccess }
  | { readonly kind: 'send'; readonly connection: number; readonly message: ToPhone }
  | { readonly kind: 'send-file'; readonly connection: number; readonly path: string };

export type PhoneNews =
  | { readonly kind: 'opened' | 'closed' }
  | { readonly kind: 'paired'; readonly phone: PairedPhone }
  | { readonly kind: 'command'; readonly command: PhoneCommand }
  | { readonly kind: 'download'; readonly what: Download }
  /** Its folder is the receiver's to remove. */
  | { readonly kind: 'uploaded'; readonly path: string };

export type PhoneReport =
  | (PhoneNews & { readonly connection: number })
  | { readonly kind: 'problem'; readonly problem: UiText | null };
