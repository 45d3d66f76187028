import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, runCliJson, startCli } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { makePdf } from '../../support/pdf';

export const RENT = 'Tenant shall pay rent of $1,000 per month.';
export const depositOf = (amount) => `Tenant shall pay a security deposit of ${amount}.`;
export const lease = (deposit, ...more) =>
  makePdf([`1. Rent. ${RENT}`, `2. Deposit. ${depositOf(deposit)}`, ...more]);

export const RULE = `id: deposit
title: Deposit
requirement: The security deposit is within the limit.
queries: [security deposit]
test:
  at_most: 2 months' rent
  about: [security deposit]
`;

/** A folder that holds `files` and the pack `house`, and the command line run in it. */
export function workspace(files, env = {}) {
  const cwd = scratchFolder({ 'house/deposit.yaml': RULE, ...files });
  return {
    cwd,
    start: (...args) => startCli(args, { cwd, env }),
    run: (...args) => runCli(args, { cwd, env }),
    json: (...args) => runCliJson(args, { cwd, env }),
    read: (name, encoding) => readFileSync(join(cwd, name), encoding),
    write: (name, content) => writeFileSync(join(cwd, name), content),
  };
}
