import type { Command } from 'commander';
import { parseCount } from '../options';

export function register(program: Command): void {
  program
    .command('bench')
    .requiredOption('--generate <folder>', 'only write the leases and their labels there')
    .option('--count <n>', 'how many leases to generate', parseCount, 30)
    .option('--seed <n>', 'which leases to generate', parseCount, 1)
    .action(async (flags: { generate: string; count: number; seed: number }) => {
      const { generateLeases } = await import('../../eval/bench/generator/generate');
      await generateLeases(flags.generate, flags);
    });
}
