// What passes between the client and the database thread.
import type {
  DatabaseNews,
  LibraryService,
  RecordFiles,
  RecordReads,
  RecordWrites,
} from './services.ts';

export interface Write {
  /** Rises with each write and call of a client. */
  readonly number: number;
  readonly method: keyof RecordWrites;
  readonly args: readonly unknown[];
}

export type Call = { readonly number: number; readonly args: readonly unknown[] } & (
  | { readonly service: 'records'; readonly method: keyof (RecordReads & RecordFiles) }
  | { readonly service: 'library'; readonly method: keyof LibraryService }
);

export type ToThread =
  | { readonly kind: 'write'; readonly write: Write }
  | { readonly kind: 'call'; readonly call: Call }
  | { readonly kind: 'close' };

export type FromThread =
  /** The write has been tried. If it failed, the news of that has gone before. */
  | { readonly kind: 'tried'; readonly number: number }
  /** No write up to this one need ever be sent again. */
  | { readonly kind: 'saved'; readonly number: number }
  | { readonly kind: 'answer'; readonly number: number; readonly value: unknown }
  | { readonly kind: 'failure'; readonly number: number; readonly message: string }
  | { readonly kind: 'news'; readonly news: DatabaseNews };

/** The client's types have checked the arguments. */
export function invoke<Method extends string>(
  service: Record<NoInfer<Method>, (...args: never[]) => unknown>,
  { method, args }: { readonly method: Method; readonly args: readonly unknown[] },
): unknown {
  return service[method](...(args as never[]));
}

export function storageProblem(cause: string): string {
  return `Records cannot be saved: ${cause}.`;
}
