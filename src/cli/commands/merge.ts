import type { Command } from 'commander';
import { mergeStores } from '../../portfolio/merge';
import { count } from '../../runtime/wording';
import { jsonOption } from '../options';
import { print, printJson } from '../output';

export function registerMerge(program: Command): void {
  program
    .command('merge')
    .description("bring in other machines' results, from check or review, and their sign-offs")
    .argument('<folder...>', "each machine's .clauselight folder")
    .addOption(jsonOption())
    .action(merge);
}

async function merge(sources: string[], { json }: { json?: boolean }): Promise<void> {
  const merged = await mergeStores(sources, process.cwd());
  if (json) printJson(merged);
  else {
    print(
      `Added ${count(merged.results, 'result')} and ${count(merged.signOffs, 'sign-off')}.`,
      'Run the same check or review without --shard to see the whole. Only what is missing will run.',
    );
  }
}
