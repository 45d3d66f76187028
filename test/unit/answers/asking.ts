import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { offlineEngine } from '../../../src/review/offline/engine';
import { indexDocument } from '../../../src/search/index-document';

export const PASSAGES = Symbol('no value, only passages');

/** Each line of `text` is a paragraph. */
export async function check(question, text, expected) {
  const subject = await indexDocument(documentFromText(text.replaceAll('\n', '\n\n')));
  const { status, answer } = await offlineEngine.ask(subject, question);
  expect({ status, answer }).toEqual(
    expected === PASSAGES
      ? { status: 'passages', answer: '' }
      : { status: 'supported', answer: expected },
  );
}

export const asking = (question, cases) =>
  describe(question, () => {
    test.each(cases)('%s', (text, expected) => check(question, text, expected));
  });
