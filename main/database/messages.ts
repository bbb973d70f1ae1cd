// What passes between the client and the database thread.
import { t, type UiText } from '../../app/ui-text.ts';
import type { LibraryNews, LibraryService } from '../library/library-service.ts';
import type { RecordFiles, RecordReads, RecordWrites } from '../records/record-service.ts';

export interface Write {
  /** Rises with each write. */
  readonly number: number;
  readonly method: keyof RecordWrites;
  readonly args: readonly unknown[];
}

export type Call = { readonly args: readonly unknown[] } & (
  | { readonly service: 'records'; readonly method: keyof (RecordReads & RecordFiles) }
  | { readonly service: 'library'; readonly method: keyof LibraryService }
);

/** What the thread says unasked. */
export type DatabaseNews =
  | LibraryNews
  /** The records have been rebuilt. The text stays in a damage report too. */
  | { readonly kind: 'damage'; readonly text: UiText }
  /** Why records cannot be saved, or null once they can again. */
  | { readonly kind: 'storage'; readonly problem: UiText | null };

export interface DatabaseCalls {
  call(call: Call): Promise<unknown>;
  copyIfChanged(): Promise<void>;
}

export type FromThread =
  /** The write has been tried. If it failed, the news of that has gone before. */
  | { readonly kind: 'tried'; readonly number: number }
  /** No write up to this one need ever be sent again. */
  | { readonly kind: 'saved'; readonly number: number }
  | { readonly kind: 'news'; readonly news: DatabaseNews };

/** The client's types have checked the arguments. */
export function invoke<Method extends string>(
  service: Record<NoInfer<Method>, (...args: never[]) => unknown>,
  { method, args }: { readonly method: Method; readonly args: readonly unknown[] },
): unknown {
  return service[method](...(args as never[]));
}

export function storageProblem(cause: UiText): UiText {
  return t`Records cannot be saved: ${cause}.`;
}
