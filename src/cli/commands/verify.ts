import type { Command } from 'commander';
import type { Verification } from '../../evidence/evidence';
import { verifyQuote } from '../../evidence/verify';
import { jsonOption, passwordOption, type SharedFlags } from '../options';
import { EXIT, paint, print, printJson, setExitStatus, wrap } from '../output';
import { readWithProgress } from '../reading';
import { renderEvidence } from '../render';

export function register(program: Command): void {
  program
    .command('verify')
    .description('check that quotes stand in a PDF, and say where')
    .argument('<file>', 'a PDF')
    .argument('<quote...>', 'words to find; put each quote in quotation marks')
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(async (file: string, quotes: string[], flags: SharedFlags) => {
      const { document } = await readWithProgress(file, flags.password);
      const results = quotes.map((text) => verifyQuote(document, { text }));
      if (flags.json) printJson(results);
      else print(results.map(renderVerification).join('\n\n'));
      if (results.some(({ verified }) => !verified)) setExitStatus(EXIT.objection);
    });
}

function renderVerification(result: Verification): string {
  return result.verified
    ? `${paint('green', '✓ Quote found in the document')}\n${renderEvidence(result.evidence)}`
    : `${paint('red', '✗ Refused:')} ${result.quote}\n${wrap(result.cause, '  ')}`;
}
