import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { isAmong } from '../../app/is-among.ts';
import { RULE_SET_NAMES } from '../../app/rules/rule-sets/play-rules.ts';
import type { DataPaths } from '../paths.ts';
import type { RuleSources } from '../records/sort-by-rules.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { decodeText, readBytesSync, SMALL_FILE_BYTES } from '../storage/text-file.ts';

/** A replay names its rules before anything that can be long, except its `#RANDOM` draws. */
const HEAD_BYTES = 16_384;
const RULES_FIELD = /"rules":\s*\{\s*"name":\s*"(\w+)"/;

export function ruleSourcesIn(paths: DataPaths): RuleSources {
  return {
    ofReplay(name) {
      try {
        const head = Buffer.alloc(HEAD_BYTES);
        const descriptor = openSync(join(paths.replays, name), 'r');
        using closing = new DisposableStack();
        closing.defer(() => closeSync(descriptor));
        const [, rules = ''] =
          RULES_FIELD.exec(head.toString('latin1', 0, readSync(descriptor, head))) ?? [];
        return isAmong(RULE_SET_NAMES, rules) ? rules : null;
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
