import type { TokenEntry } from './tokens.ts';

export type ServerTask =
  | { readonly kind: 'serve'; readonly host: string; readonly port: number }
  | { readonly kind: 'add-token' | 'revoke-token'; readonly name: string }
  | { readonly kind: 'list-tokens' };

export interface ServerCalls {
  run(file: string, task: ServerTask): Promise<void>;
}

export type ServerReport =
  | { readonly kind: 'listening'; readonly url: string }
  | { readonly kind: 'new-token'; readonly name: string; readonly token: string }
  | ({ readonly kind: 'token' } & TokenEntry)
  | { readonly kind: 'failure'; readonly text: string };
