import type { Launch } from '../launch.ts';
import { unpackerOn } from '../library/archives/unpacker.ts';
import { dataPaths, OWN_SKIN_FOLDER, threadUrl } from '../paths.ts';
import { SkinShelf } from '../skins/skin-shelf.ts';
import type { SongReader } from '../songs/song-reader.ts';
import type { CabinetWindow } from '../window/cabinet-window.ts';

/** The page has no way to say that it no longer wants a file. */
export const FILE_LIMIT_MS = 10_000;

/** A data folder's skins, which the window may then read. */
export function openSkinShelf(
  { dataFolder, skinFile }: Pick<Launch, 'dataFolder' | 'skinFile'>,
  reader: SongReader,
  window: CabinetWindow,
): SkinShelf {
  const shelf = new SkinShelf({
    folder: dataPaths(dataFolder).skins,
    ownFolder: OWN_SKIN_FOLDER,
    givenFile: skinFile,
    read: (name, path) => reader.within(FILE_LIMIT_MS)(name, ...([path] as never)),
    unpack: unpackerOn(threadUrl('archive')),
  });
  window.files.skins = shelf;
  return shelf;
}
