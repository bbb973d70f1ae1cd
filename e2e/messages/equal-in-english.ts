// In a unit test, a message equals its English words.
import { expect } from 'vitest';
import { english, isMessage } from '../../app/ui-text.ts';

expect.addEqualityTesters([
  function (actual, expected) {
    if (!isMessage(actual) || isMessage(expected)) return undefined;
    return this.equals(english(actual), expected);
  },
]);
