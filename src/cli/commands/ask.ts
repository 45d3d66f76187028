import type { Command } from 'commander';
import { checkQuestion } from '../../input/limits';
import { describeUsage } from '../../model/usage';
import { createEngine } from '../../review/create-engine';
import type { Answer } from '../../review/results';
import { indexDocument } from '../../search/index-document';
import {
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { EXIT, paint, print, printError, printJson, setExitStatus, wrap } from '../output';
import { readWithProgress } from '../reading';
import { renderSupport } from '../render';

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
    .description('answer questions about a PDF, each with its quotes')
    .argument('<file>', 'a PDF')
    .argument('<question...>', 'put each question in quotation marks')
    .addOption(modelOption())
    .option('--fresh', 'ask the model again, even where its answer is cached')
    .addOption(vocabularyOption())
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
  const engine = await createEngine(engineChoice(flags.model));
  const { document } = await readWithProgress(file, flags.password);
  const subject = await indexDocument(document, flags);
  const answers: Answer[] = [];
  for (const question of questions) {
    const answer = await engine.ask(subject, question, {
      fresh: flags.fresh,
      signal: interruptSignal(),
    });
    answers.push(answer);
    if (!flags.json) print(renderAnswer(answer), '');
    if (answer.status === 'unverified') setExitStatus(EXIT.objection);
    if (answer.status === 'error') {
      setExitStatus(EXIT.failed);
      if (flags.json) printError(answer.failure.message);
    }
  }
  if (flags.json) printJson(answers);
}

function renderAnswer(answer: Answer): string {
  return [
    paint('bold', wrap(answer.question)),
    paint('green', wrap(answer.answer)),
    HEADLINES[answer.status],
    wrap(answer.reason),
    ...renderSupport(answer),
    paint(
      'dim',
      `  ${answer.cached ? `${answer.usage.model} · cached` : describeUsage(answer.usage)}`,
    ),
  ]
    .filter(Boolean)
    .join('\n');
}
