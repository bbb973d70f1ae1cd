import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import { textOf } from '../../app/errors.ts';
import type { Model, StoredParts } from '../../app/model/model.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { Launch } from '../launch.ts';
import { log } from '../log.ts';
import { dataPaths, PROFILE_FOLDER } from '../paths.ts';
import { GuardedFile } from '../storage/guarded-file.ts';
import { JsonWriter } from '../storage/json-writer.ts';
import { LISTS_FORMAT } from '../storage/lists-file.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';
import { readPhones, toPhonesFile } from '../storage/phones-file.ts';
import { readProfiles } from '../storage/profile-files.ts';
import { readSavedReading, toReadingFile } from '../storage/reading-file.ts';
import { readTunings, toTuningFile } from '../storage/tuning-file.ts';
import { readWheel, toWheelFile } from '../storage/wheel-file.ts';

/** The parts of the model that are kept in files: reads them, and writes each as it changes. */
export async function openStoredModel(
  launch: Launch,
  settingsFile: GuardedFile<Settings>,
  warn: (text: UiText) => void,
): Promise<{
  parts: StoredParts;
  follow: (now: Snapshot, before: Snapshot) => void;
  close: (model: Model) => Promise<unknown>;
}> {
  const paths = dataPaths(launch.dataFolder);
  const [mappingsFile, listsFile, profiles, savedReading, tunings, wheel, phones] =
    await Promise.all([
      GuardedFile.open(paths.mappings, MAPPINGS_FORMAT, warn),
      GuardedFile.open(paths.lists, LISTS_FORMAT, warn),
      readProfiles(PROFILE_FOLDER),
      readSavedReading(paths.monitorCheck),
      readTunings(paths.soundTuning),
      readWheel(paths.wheel),
      readPhones(paths.phones),
    ]);
  const readingWriter = new JsonWriter(paths.monitorCheck, (error) =>
    warn(t`The monitor check cannot be saved: ${textOf(error)}`),
  );
  const tuningWriter = new JsonWriter(paths.soundTuning, (error) => log.warn(error));
  const wheelWriter = new JsonWriter(paths.wheel, (error) => log.warn(error));
  const phonesWriter = new JsonWriter(paths.phones, (error) =>
    warn(t`The list of phones cannot be saved: ${textOf(error)}`),
  );
  const storedEra = settingsFile.initial.era;
  const settings = { ...settingsFile.initial, era: launch.era ?? storedEra };
  let savedWheel = wheel;

  /** Not at each turn, since each write is a flush to the disk. */
  function saveWheel(model: Model): void {
    if (model.game?.mode !== 'home' || isDeepStrictEqual(model.wheel, savedWheel)) return;
    savedWheel = model.wheel;
    wheelWriter.write(toWheelFile(savedWheel));
  }

  return {
    parts: {
      settings,
      lists: listsFile.initial,
      mappings: mappingsFile.initial,
      profiles,
      savedReading,
      tunings,
      wheel,
      phones,
    },
    follow({ model, traits }, { model: former }) {
      // A single play may run under an era from the command line, which must not stick.
      if (model.settings !== former.settings)
        settingsFile.save({ ...model.settings, ...(model.singlePlay && { era: storedEra }) });
      if (model.mappings !== former.mappings) mappingsFile.save(model.mappings);
      if (model.lists !== former.lists) listsFile.save(model.lists);
      if (model.phones !== former.phones) phonesWriter.write(toPhonesFile(model.phones));
      if (model.tunings !== former.tunings) tuningWriter.write(toTuningFile(model.tunings));
      if (model.savedReading && model.savedReading !== former.savedReading)
        readingWriter.write(toReadingFile(model.savedReading));
      if (traits.song === 'loading') saveWheel(model);
    },
    close(model) {
      saveWheel(model);
      return Promise.all(
        [
          settingsFile,
          mappingsFile,
          listsFile,
          readingWriter,
          tuningWriter,
          wheelWriter,
          phonesWriter,
        ].map((file) => file.flush()),
      );
    },
  };
}
