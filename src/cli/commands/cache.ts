import type { Command } from 'commander';
import { cacheFolder, clearCache } from '../../store/cache';
import { print } from '../output';

export function register(program: Command): void {
  const cache = program
    .command('cache')
    .description('find or clear the cache, which holds the text of documents that were read');
  cache
    .command('path')
    .description('print where the cache is')
    .action(() => print(cacheFolder()));
  cache
    .command('clear')
    .description('remove everything from the cache')
    .action(async () => {
      const megabytes = (await clearCache()) / 1024 / 1024;
      print(`Cleared ${megabytes.toFixed(1)} MB from ${cacheFolder()}.`);
    });
}
