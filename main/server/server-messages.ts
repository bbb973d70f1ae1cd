import type { LoggedChange } from './players/access.ts';
import type { TokenEntry } from './tokens.ts';

/** Where a server keeps its data. */
export interface ServerHome {
  readonly dataFolder: string;
  /** Of PostgreSQL. Without it, the data folder has scores.db. */
  readonly databaseUrl?: string;
}

export type OwnerTask =
  | { readonly kind: 'add-token' | 'revoke-token' | 'remove-table'; readonly name: string }
  | { readonly kind: 'list-tokens' | 'list-tables' }
  | { readonly kind: 'add-table'; readonly source: string }
  | { readonly kind: 'give-card'; readonly playerId: string; readonly card: string }
  | { readonly kind: 'allow'; readonly playerId: string; readonly cabinet: string }
  | { readonly kind: 'list-changes'; readonly playerId?: string };

export type ServerTask =
  | OwnerTask
  | { readonly kind: 'serve'; readonly host: string; readonly port: number }
  | { readonly kind: 'move'; readonly url: string };

export interface ServerCalls {
  run(home: ServerHome, task: ServerTask): Promise<void>;
}

export type ServerReport =
  | { readonly kind: 'listening'; readonly url: string }
  | { readonly kind: 'new-token'; readonly name: string; readonly token: string }
  | ({ readonly kind: 'token' } & TokenEntry)
  | { readonly kind: 'new-pin'; readonly name: string; readonly pin: string }
  | ({ readonly kind: 'change' } & LoggedChange)
  | { readonly kind: 'table'; readonly name: string; readonly charts: number }
  | { readonly kind: 'moved'; readonly scores: number }
  /** For standard error. */
  | { readonly kind: 'notice'; readonly text: string };
