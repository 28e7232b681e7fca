import { testCalls } from './calls.js';

/** `testCalls` on tests/fixtures/plain/vocabulary.c. */
export const testVocabulary = (name, body, options) =>
  testCalls(name, { fixture: 'vocabulary', ...options }, body);
