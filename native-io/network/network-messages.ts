import type { LinkCommand, LinkNews } from '../../app/net/link/link-news.ts';
import type { UiText } from '../../app/ui-text.ts';
import type { LinkOptions } from './link-socket.ts';

export interface HttpRequest {
  readonly url: string;
  /** Null for a service that takes none. */
  readonly token: string | null;
  readonly method: 'GET' | 'PUT' | 'POST';
  readonly body?: string | Uint8Array<ArrayBuffer>;
  readonly timeoutMs: number;
}

export type HttpOutcome =
  { readonly status: number; readonly text: string } | { readonly failure: UiText };

export type NetworkCommand =
  /** Null closes the link. */
  | { readonly kind: 'open-link'; readonly options: LinkOptions | null }
  | { readonly kind: 'link'; readonly command: LinkCommand };

export interface NetworkCalls {
  /** It never rejects. */
  sendRequest(request: HttpRequest): Promise<HttpOutcome>;
}

export type NetworkReport =
  | { readonly kind: 'link'; readonly news: LinkNews }
  | { readonly kind: 'link-problem'; readonly problem: UiText }
  | { readonly kind: 'heartbeat' };
