import { unreadPages } from '../../document/describe';
import { readDocument } from '../../document/read';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { connect } from '../../model/connect';
import { addUsage, describeUsage, noUsage } from '../../model/usage';
import { usesModel } from '../../review/engine';
import { draftRules } from '../../review/playbook/draft-rules';
import { PackWriter } from '../../review/playbook/pack-writer';
import { InputError } from '../../runtime/errors';
import { count, listPages } from '../../runtime/wording';
import { engineChoice, interruptSignal } from '../options';
import { EXIT, print, printError, printNote, setExitStatus } from '../output';

export async function draft(path: string, flags: { model: string; out: string }): Promise<void> {
  const choice = engineChoice(flags.model);
  if (!usesModel(choice)) {
    throw new InputError(
      path,
      'drafting needs a model. Name one with --model: the whole playbook is sent to it.',
    );
  }
  const signal = interruptSignal();
  const playbook = await readDocument(path, await readBytes(path, LIMITS.pdfBytes), { signal });
  const writer = await PackWriter.open(flags.out, path);
  const unread = unreadPages(playbook);
  if (unread.length > 0) {
    printError(`${path}: some or all of ${listPages(unread)} could not be read.`);
    setExitStatus(EXIT.failed);
  }
  let [written, usage, actsFor] = [0, noUsage(choice.model), ''];
  for await (const part of draftRules(playbook, await connect(choice), signal)) {
    usage = addUsage(usage, part.usage);
    actsFor ||= part.actsFor;
    for (const rule of part.rules) print(await writer.add(rule, actsFor));
    written += part.rules.length;
    part.problems.forEach((problem) => printError(problem));
    if (part.problems.length > 0) setExitStatus(part.isRead ? EXIT.objection : EXIT.failed);
  }
  if (written === 0) setExitStatus(EXIT.failed);
  printNote(`${count(written, 'rule')} drafted, for a person to review · ${describeUsage(usage)}`);
}
