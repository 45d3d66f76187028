import { onTestFinished } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { parseRule } from '../../../src/rules/rule';
import { indexDocument } from '../../../src/search/index-document';
import { makePdf } from '../../support/pdf';
import { startScriptedApi } from '../../support/scripted-api';

export const FEE = 'The fee for a returned check is $25';
export const CLAUSES = [
  '1. Rent. Tenant shall pay $900 per month.',
  `2. Returned checks. ${FEE}.`,
  '3. Pets. No pet may be kept without consent.',
];
export const RULE_TEXT = `id: check-fee
title: Returned check fee
requirement: The fee for a returned check is at most $35.
test:
  at_most: $35
  about: [returned check]
`;
export const RULE = parseRule('check-fee.yaml', RULE_TEXT).value;

export const subjectOf = (clauses = CLAUSES, changes = {}) =>
  indexDocument({ ...documentFromText(clauses.join('\n\n')), ...changes });

/** Leases that differ in their last clause alone, by file name. */
export async function leases(amount) {
  const files = Array.from({ length: amount }, async (_, at) => [
    `lease-${at + 1}.pdf`,
    await makePdf([...CLAUSES, `4. Premises. The home is unit ${at + 1}.`]),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

/** A scripted server that closes with the test. Its address keeps its cached results apart. */
export async function apiFor(script) {
  const api = await startScriptedApi(script);
  onTestFinished(api.close);
  return api;
}

/** Plays one reply a turn, and the last for every turn after. */
export const inTurn =
  (...replies) =>
  (_request, { turn }) =>
    replies[turn - 1] ?? replies.at(-1);
