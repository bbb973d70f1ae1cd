import { join } from 'node:path';
import { z } from 'zod';
import { isAssisted, playSetupSchema } from '../../app/rules/play/play-setup.ts';
import { playRulesSchema } from '../../app/rules/rule-sets/play-rules.ts';
import type { DataPaths } from '../paths.ts';
import type { RuleSources } from '../records/sort-by-rules.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { decodeText, readBytesSync, readHeadSync, SMALL_FILE_BYTES } from '../storage/text-file.ts';

/** All of a replay but its log comes first, and only a chart's `#RANDOM` draws can make that longer. */
const HEAD_BYTES = 16_384;
const headSchema = z.object({
  setup: z.object({
    rules: playRulesSchema.pick({ name: true }),
    options: playSetupSchema.shape.options,
  }),
});

export function ruleSourcesIn(paths: DataPaths): RuleSources {
  return {
    ofReplay(name) {
      try {
        const text = readHeadSync(join(paths.replays, name), HEAD_BYTES).toString();
        const { rules, options } = headSchema.parse(
          JSON.parse(`${text.slice(0, text.search(/,\s*"log":/))}}`),
        ).setup;
        const { longNoteMode, ratePercent } = options;
        return { rules: rules.name, longNoteMode, ratePercent, isAssisted: isAssisted(options) };
      } catch {
        return null;
      }
    },
    ofCabinet() {
      try {
        return SETTINGS_FORMAT.parse(decodeText(readBytesSync(paths.settings, SMALL_FILE_BYTES)))
          .value.rules;
      } catch {
        return SETTINGS_FORMAT.blank.rules;
      }
    },
  };
}
