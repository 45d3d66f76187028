import { Command, CommanderError } from 'commander';
import { codeOf, isCancellation, messageOf } from '../runtime/errors';
import { installedVersion } from '../runtime/installation';
import { sendLogTo } from '../runtime/log';
import { EXIT, printError, setExitStatus } from './output';

type Register = (program: Command) => void;

/** Each module is loaded only when one of its commands, or the help, is asked for. */
const COMMANDS: [names: string[], load: () => Promise<{ register: Register }>][] = [
  [['ask'], () => import('./commands/ask')],
  [['check'], () => import('./commands/check')],
  [['review', 'sign-off', 'export', 'merge'], () => import('./commands/review')],
  [['dates'], () => import('./commands/dates')],
  [['proofread'], () => import('./commands/proofread')],
  [['compare'], () => import('./commands/compare')],
  [['families'], () => import('./commands/families')],
  [['issues', 'redline'], () => import('./commands/redline')],
  [['text'], () => import('./commands/text')],
  [['search'], () => import('./commands/search')],
  [['verify'], () => import('./commands/verify')],
  [['audit', 'redact', 'guard'], () => import('./commands/privacy')],
  [['rules'], () => import('./commands/rules')],
  [['task', 'solve', 'leaderboard'], () => import('./commands/task')],
  [['bench'], () => import('./commands/bench')],
  [['mcp'], () => import('./commands/mcp')],
  [['cache'], () => import('./commands/cache')],
];

const EXIT_HELP = `
Exit status:
  0  done, and nothing to object to
  1  done, with something to look at, such as a fail, an unclear or a finding
  2  could not do all of it`;

export async function runProgram(argv: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, is no error, and clears none.
  process.stdout.on('error', (error) =>
    process.exit(codeOf(error) === 'EPIPE' ? process.exitCode : EXIT.failed),
  );
  if (process.env.CLAUSELIGHT_DEBUG) sendLogTo(({ text }) => console.error(text));
  const program = new Command('clauselight')
    .description('Contract review with evidence or nothing: every result carries its quote.')
    .version(installedVersion())
    .showHelpAfterError('Add --help to see how to use it.')
    .addHelpText('after', EXIT_HELP)
    .exitOverride();
  const named = COMMANDS.filter(([names]) => names.includes(argv[2] ?? ''));
  try {
    for (const [, load] of named.length > 0 ? named : COMMANDS) (await load()).register(program);
    await program.parseAsync(argv);
  } catch (error) {
    report(error);
  }
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) setExitStatus(EXIT.failed);
    return;
  }
  setExitStatus(EXIT.failed);
  printError(isCancellation(error) ? 'Stopped.' : messageOf(error));
  if (process.env.CLAUSELIGHT_DEBUG) console.error(error);
}
