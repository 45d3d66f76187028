import type { Command } from 'commander';
import { checkQuestion } from '../../input/limits';
import { createService, type SearchResult } from '../../service/service';
import {
  jsonOption,
  parseCount,
  passwordOption,
  vocabularyOption,
  withOption,
  type SharedFlags,
} from '../options';
import { paint, print, printJson, wrap } from '../output';
import { openFamily } from '../reading';
import { citerFor } from '../render';

const DEFAULT_LIMIT = 5;

export function register(program: Command): void {
  program
    .command('search')
    .description('list the passages that best match each query')
    .argument('<file>', 'a PDF or Word file')
    .argument('<query...>', 'words or a question; put each query in quotation marks')
    .option('--limit <n>', 'passages for each query', parseCount, DEFAULT_LIMIT)
    .addOption(vocabularyOption())
    .addOption(withOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(async (file: string, queries: string[], flags: SharedFlags & { limit: number }) => {
      queries.forEach(checkQuestion);
      const service = createService();
      const family = await openFamily(service, file, flags);
      const results = await service.search({ family, queries, limit: flags.limit });
      if (flags.json) printJson(results);
      else print(results.map((result) => renderResult(result, flags)).join('\n\n'));
    });
}

function renderResult({ query, passages }: SearchResult, flags: SharedFlags): string {
  const found = passages.map(
    (passage, at) =>
      `${paint('dim', `${at + 1}. ${citerFor(flags)(passage)}`)}\n${wrap(passage.text, '   ')}`,
  );
  return [
    paint('bold', query),
    ...(found.length > 0 ? found : ['Nothing matches. Try other words.']),
  ].join('\n');
}
