import type { Command } from 'commander';
import { unreadPages } from '../../document/describe';
import { jsonOption, passwordOption, type SharedFlags } from '../options';
import { EXIT, print, printJson, setExitStatus } from '../output';
import { readWithProgress } from '../reading';

export function register(program: Command): void {
  program
    .command('text')
    .description('print a document as Clauselight reads it')
    .argument('<file>', 'a PDF or Word file')
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(async (file: string, flags: SharedFlags) => {
      const { document } = await readWithProgress(file, flags.password);
      const { text, pages, clauses } = document;
      if (flags.json) printJson({ text, pages, clauses });
      else print(text);
      if (unreadPages(document).length > 0) setExitStatus(EXIT.failed);
    });
}
