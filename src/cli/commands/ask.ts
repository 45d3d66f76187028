import type { Command } from 'commander';
import { checkQuestion } from '../../input/limits';
import { describeUsage } from '../../model/usage';
import type { Answer } from '../../review/results';
import { createService } from '../../service/service';
import {
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  passwordOption,
  vocabularyOption,
  withOption,
  type SharedFlags,
} from '../options';
import { EXIT, paint, print, printError, printJson, setExitStatus, wrap } from '../output';
import { openFamily } from '../reading';
import { citerFor, renderSupport } from '../render';

const HEADLINES: Record<Answer['status'], string> = {
  supported: '',
  passages: '',
  absent: 'Not found in what was searched.',
  unverified: 'The answer is withheld.',
  error: 'There is no answer.',
};

export function register(program: Command): void {
  program
    .command('ask')
    .description('answer questions about a contract, each with its quotes')
    .argument('<file>', 'a PDF or Word file')
    .argument('<question...>', 'put each question in quotation marks')
    .addOption(modelOption())
    .option('--fresh', 'ask the model again, even where its answer is cached')
    .addOption(vocabularyOption())
    .addOption(withOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(ask);
}

async function ask(
  file: string,
  questions: string[],
  flags: SharedFlags & { fresh?: boolean },
): Promise<void> {
  questions.forEach(checkQuestion);
  const engine = engineChoice(flags.model);
  const service = createService();
  const family = await openFamily(service, file, flags);
  const answers: Answer[] = [];
  for (const question of questions) {
    const answer = await service.ask(
      { family, engine, question, fresh: flags.fresh },
      { signal: interruptSignal() },
    );
    answers.push(answer);
    if (!flags.json) print(renderAnswer(answer, flags), '');
    if (answer.status === 'unverified') setExitStatus(EXIT.objection);
    if (answer.status === 'error') {
      setExitStatus(EXIT.failed);
      if (flags.json) printError(answer.failure.message);
    }
  }
  if (flags.json) printJson(answers);
}

function renderAnswer(answer: Answer, flags: SharedFlags): string {
  return [
    paint('bold', wrap(answer.question)),
    paint('green', wrap(answer.answer)),
    HEADLINES[answer.status],
    wrap(answer.reason),
    ...renderSupport(answer, citerFor(flags)),
    paint(
      'dim',
      `  ${answer.cached ? `${answer.usage.model} · cached` : describeUsage(answer.usage)}`,
    ),
  ]
    .filter(Boolean)
    .join('\n');
}
