import type { Command } from 'commander';
import { checkQuestion } from '../../input/limits';
import { citation } from '../../runtime/wording';
import { indexDocument } from '../../search/index-document';
import type { Passage } from '../../search/passage';
import {
  jsonOption,
  parseCount,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { paint, print, printJson, wrap } from '../output';
import { readWithProgress } from '../reading';

const DEFAULT_LIMIT = 5;

export function register(program: Command): void {
  program
    .command('search')
    .description('list the passages that best match each query')
    .argument('<file>', 'a PDF')
    .argument('<query...>', 'words or a question; put each query in quotation marks')
    .option('--limit <n>', 'passages for each query', parseCount, DEFAULT_LIMIT)
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(async (file: string, queries: string[], flags: SharedFlags & { limit: number }) => {
      queries.forEach(checkQuestion);
      const { document } = await readWithProgress(file, flags.password);
      const { index } = await indexDocument(document, flags);
      const results = queries.map((query) => ({
        query,
        passages: index.search(query, flags.limit),
      }));
      if (flags.json) printJson(results);
      else print(results.map(renderResult).join('\n\n'));
    });
}

function renderResult({ query, passages }: { query: string; passages: Passage[] }): string {
  const found = passages.map(
    (passage, at) =>
      `${paint('dim', `${at + 1}. ${citation(passage)}`)}\n${wrap(passage.text, '   ')}`,
  );
  return [
    paint('bold', query),
    ...(found.length > 0 ? found : ['Nothing matches. Try other words.']),
  ].join('\n');
}
