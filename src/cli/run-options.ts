import { InvalidArgumentError, Option } from 'commander';
import { parseShard, type Shard } from '../review/runner/shard';
import { parseCount, parseDollars } from './options';

/** The flags of commands that run many jobs, as commander parses them. */
export interface RunFlags {
  shard?: Shard;
  batch?: boolean;
  maxUsd?: number;
  concurrency?: number;
  allowUnclear?: boolean;
}

export const shardOption = (): Option =>
  new Option('--shard <I/N>', 'do only part I of N of the files').argParser((text) => {
    const shard = parseShard(text);
    if (!shard) throw new InvalidArgumentError('Give a part and the number of parts, such as 2/5.');
    return shard;
  });

export const batchOption = (): Option =>
  new Option('--batch', "send the model's turns as Message Batches: half price, but slower");

export const maxUsdOption = (): Option =>
  new Option('--max-usd <dollars>', 'stop asking the model once this much is spent').argParser(
    parseDollars,
  );

export const concurrencyOption = (): Option =>
  new Option(
    '--concurrency <number>',
    'conversations with a model at once (default: 4, or 1 with a local server)',
  ).argParser(parseCount);

export const allowUnclearOption = (): Option =>
  new Option('--allow-unclear', 'exit with 0 although a verdict is unclear');
