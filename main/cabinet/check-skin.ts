import { writeFile } from 'node:fs/promises';
import { app } from 'electron';
import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import { DEFAULT_OPTIONS } from '../../app/model/players/options.ts';
import { DEFAULT_SETTINGS } from '../../app/model/settings/settings.ts';
import { USUAL_DISPLAY } from '../../app/rules/timing/pacing.ts';
import { previewOf } from '../../app/screens/skins/skins.ts';
import { choiceOf } from '../../app/skin/choice.ts';
import { skinHeaderSchema } from '../../app/skin/format/header.ts';
import { skinReportSchema } from '../../app/skin/look-order.ts';
import type { Launch } from '../launch.ts';
import { threadUrl } from '../paths.ts';
import { readSamplePlay } from '../play/sample-play.ts';
import { givenEntryOf } from '../skins/skin-files.ts';
import { SkinJobs } from '../skins/skin-jobs.ts';
import { SongReader } from '../songs/song-reader.ts';
import { fileError } from '../storage/text-file.ts';
import { CabinetWindow } from '../window/cabinet-window.ts';
import { openSkinShelf } from './open-skin-shelf.ts';
import { prepareElectron } from './prepare-electron.ts';

/** The life of `skin check`: a window with a skin's preview in it, and no cabinet. Rejects if the skin fails. */
export async function checkSkin(
  launch: Launch,
  skinFile: string,
  pictureFile: string | null,
): Promise<void> {
  prepareElectron(launch.dataFolder);
  await app.whenReady();

  const window = new CabinetWindow({ isKiosk: false, isFullscreen: false, displayId: null });
  const reader = new SongReader(threadUrl('song-reader'), () => []);
  const jobs = new SkinJobs((message) => window.send(message));
  const closed = new AbortController();
  const read = reader.until(closed.signal);
  openSkinShelf(launch, reader, window);

  app.on('before-quit', (event) => {
    event.preventDefault();
    closed.abort(new Error('The window was closed before the check was done'));
  });
  const ignore = (): undefined => undefined;
  window.attach({
    ...{ isLocked: () => false, isKeyMapped: () => false },
    ...{ onDropped: ignore, onFullscreen: ignore, onDisplays: ignore },
    onMessage(message) {
      if (message.kind === 'ready') jobs.onViewReady();
      if (message.kind === 'skin-answer') jobs.onAnswer(message);
    },
  });

  try {
    const entry = givenEntryOf(skinFile);
    const { modes } = skinHeaderSchema.parse(
      await jobs.ask({ kind: 'header', entry }, closed.signal),
    );
    if (!modes[0]) throw fileError(skinFile, 'this is not a play skin for 5, 7, 10 or 14 keys');

    const sample = await readSamplePlay({ mode: modes[0], side: 'left' }, read, (path) =>
      window.files.sharePicture(path, () => read('readPicture', path)),
    );
    const preview = previewOf(sample, choiceOf(entry, []), DEFAULT_OPTIONS);
    const screen = { name: 'skins', menu: null, title: '', caption: '', preview } as const;
    const changes: CabinetView = {
      ...{
        screen,
        hints: [],
        arcade: null,
        ticker: '',
        language: 'en',
        warnings: [],
        coinKeys: [],
        holdsSong: false,
      },
      ...{ timing: DEFAULT_SETTINGS, display: USUAL_DISPLAY },
    };
    window.send({ kind: 'view', changes });

    const { png, ...report } = skinReportSchema.parse(
      await jobs.ask({ kind: 'report' }, closed.signal),
    );
    if (pictureFile !== null) await writeFile(pictureFile, png);
    if (launch.reportFile !== null) await writeFile(launch.reportFile, JSON.stringify(report));
  } finally {
    reader.close();
  }
}
