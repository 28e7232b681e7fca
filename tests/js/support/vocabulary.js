import { testCalls } from './calls.js';

/** `testCalls` on tests/js/fixtures/plain/vocabulary.c. */
export const testVocabulary = (name, body, options) =>
  testCalls(name, { fixture: 'vocabulary', ...options }, body);
