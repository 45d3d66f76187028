import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Option, type Command } from 'commander';
import { realpath } from 'node:fs/promises';
import { isFolder } from '../../input/files';
import { createServer } from '../../mcp/server';
import { InputError } from '../../runtime/errors';
import { startService } from '../../service/service-thread';
import { vocabularyOption } from '../options';

export function register(program: Command): void {
  program
    .command('mcp')
    .description('let an agent read, search, verify and check the contracts in a folder')
    .argument('<dir>', 'the only folder that it may read')
    .addOption(vocabularyOption())
    .addOption(new Option('--links <address>', 'for the editor, which opens citations').hideHelp())
    .action(async (folder: string, flags: { vocabulary?: string[]; links?: string }) => {
      if (!(await isFolder(folder))) throw new InputError(folder, 'there is no such folder.');
      const options = { ...flags, root: await realpath(folder), service: startService().service };
      serveStdio(() => createServer(options));
    });
}
