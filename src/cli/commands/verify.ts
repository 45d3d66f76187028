import type { Command } from 'commander';
import type { Verification } from '../../evidence/evidence';
import { createService } from '../../service/service';
import { jsonOption, passwordOption, withOption, type SharedFlags } from '../options';
import { EXIT, paint, print, printJson, setExitStatus, wrap } from '../output';
import { openFamily } from '../reading';
import { citerFor, renderQuote } from '../render';

export function register(program: Command): void {
  program
    .command('verify')
    .description('check that quotes stand in a contract, and say where')
    .argument('<file>', 'a PDF or Word file')
    .argument('<quote...>', 'words to find; put each quote in quotation marks')
    .addOption(withOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(async (file: string, quotes: string[], flags: SharedFlags) => {
      const service = createService();
      const family = await openFamily(service, file, flags);
      const results = await service.verify({ family, quotes: quotes.map((text) => ({ text })) });
      if (flags.json) printJson(results);
      else print(results.map((result) => renderVerification(result, flags)).join('\n\n'));
      if (results.some(({ verified }) => !verified)) setExitStatus(EXIT.objection);
    });
}

function renderVerification(result: Verification, flags: SharedFlags): string {
  return result.verified
    ? `${paint('green', '✓ Quote found in the document')}\n${renderQuote(result.evidence, citerFor(flags))}`
    : `${paint('red', '✗ Refused:')} ${result.quote}\n${wrap(result.cause, '  ')}`;
}
