import type { Command } from 'commander';
import { createService } from '../../service/service';
import {
  interruptSignal,
  jsonOption,
  passwordOption,
  withOption,
  type SharedFlags,
} from '../options';
import { EXIT, paint, print, printJson, setExitStatus, wrap } from '../output';
import { openFamily } from '../reading';
import { citerFor, renderQuote } from '../render';

export function register(program: Command): void {
  program
    .command('proofread')
    .description('list figures, dates and references that disagree, and blanks left in')
    .argument('<file>', 'a PDF or Word file')
    .addOption(withOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(async (file: string, flags: SharedFlags) => {
      const service = createService();
      const family = await openFamily(service, file, flags);
      const found = await service.proofread({ family }, { signal: interruptSignal() });
      if (found.length > 0) setExitStatus(EXIT.objection);
      const rendered = found.map(({ detail, evidence }) =>
        [
          paint('bold', wrap(detail)),
          ...evidence.map((quote) => renderQuote(quote, citerFor(flags))),
        ].join('\n'),
      );
      if (flags.json) printJson(found);
      else
        print(
          rendered.join('\n\n') || 'No inconsistency of the kinds that are looked for was found.',
        );
    });
}
