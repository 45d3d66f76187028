import type { Command } from 'commander';
import type { DraftPlace } from '../../drafting/compare/compare';
import { concernsOf, markedWords } from '../../drafting/compare/wording';
import { loadPack } from '../../rules/pack';
import { citation, count } from '../../runtime/wording';
import type { Comparison, VerdictChange } from '../../service/compare';
import { createService } from '../../service/service';
import { jsonOption, passwordOption, vocabularyOption, type SharedFlags } from '../options';
import {
  clearProgress,
  EXIT,
  paint,
  print,
  printError,
  printJson,
  printNote,
  setExitStatus,
  wrap,
} from '../output';
import { readOptions } from '../reading';
import { chooseRules } from '../rule-choice';

export function register(program: Command): void {
  program
    .command('compare')
    .description('list what changed between two drafts, with what was not tracked first')
    .argument('<old>', 'the earlier draft: a Word file or a PDF')
    .argument('<new>', 'the later draft')
    .option('--rules <pack>', 'also say which of these verdicts changed (checked offline)')
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(compare);
}

async function compare(
  old: string,
  next: string,
  flags: SharedFlags & { rules?: string },
): Promise<void> {
  const { password, vocabulary } = flags;
  const rules =
    flags.rules === undefined ? [] : chooseRules(await loadPack(flags.rules, process.cwd()));
  const request = {
    old: { name: old, password },
    next: { name: next, password },
    rules,
    vocabulary,
  };
  const { files, differences, verdicts } = await createService()
    .compare(request, readOptions())
    .finally(clearProgress);

  if (differences.length > 0) setExitStatus(EXIT.objection);
  for (const { name, reading, unread } of files) {
    if (unread.length === 0) continue;
    printError(`${name}: not every page was compared. ${reading}`);
    setExitStatus(EXIT.failed);
  }
  if (flags.json) {
    printJson(differences);
    verdicts.map(renderVerdict).forEach(printNote);
    return;
  }
  const untracked = differences.filter(({ tracked }) => !tracked).length;
  print(
    differences.length === 0
      ? 'No word differs in what was read.'
      : `${count(differences.length, 'difference')}, ${untracked} not tracked.`,
    ...verdicts.map(renderVerdict),
    ...differences.map(renderDifference),
  );
}

function renderVerdict({ title, before, after }: VerdictChange): string {
  return `${title}: was ${before.verdict}, now ${after.verdict}.`;
}

function renderDifference(difference: Comparison['differences'][number]): string {
  const { change, before, after, old, new: next, rules } = difference;
  const place = next ?? old;
  const from = change === 'moved' && old ? ` from ${citation(old)}` : '';
  const concerns = [...concernsOf(difference), ...rules.map((rule) => `${rule} changed`)];
  return [
    `\n${paint('bold', `${place ? citation(place) : ''}: ${change}${from}`)}  ${paint('yellow', concerns.join(', '))}`.trimEnd(),
    renderSide(before, old, '-'),
    renderSide(after, next, '+'),
  ]
    .filter(Boolean)
    .join('\n');
}

function renderSide(text: string, place: DraftPlace | undefined, sign: '-' | '+'): string {
  const words = markedWords(text, place).map((each) =>
    each.differs ? paint(sign === '-' ? 'red' : 'green', `⟦${each.text}⟧`) : each.text,
  );
  return place ? wrap(words.join('').replaceAll('\t', ' | '), `  ${sign} `) : '';
}
