import type { Document } from '../../document/document';
import { WordPackage } from '../../document/word/package';
import { readWord } from '../../document/word/read-word';
import type { Verdict } from '../../review/results';
import type { Rule } from '../../rules/rule';
import { InputError } from '../../runtime/errors';
import { hashContent } from '../../store/hash';
import type { IssueProposal } from './choices';
import { markUp, type IssueAction, type RedlineAttempt } from './mark-up';
import { acceptsAsMeant, leakedRules, rejectsToOriginal } from './proof';

export interface RedlineOrder {
  choices: IssueProposal[];
  /** The whole playbook, which the copy is checked against. */
  rules: Rule[];
  /** The name on the changes and the comments. */
  author: string;
}

export interface Redline {
  bytes: Uint8Array;
  /** Each with its rule's verdict once the changes are accepted. */
  actions: (IssueAction & { verdict: Verdict['verdict'] })[];
  /** The titles of the rules that the draft did not fail, and the copy does. */
  newlyFailing: string[];
  /** What the copy keeps of the draft that a sender may not expect to be sending. */
  kept: { comments: number; hidden: number };
}

/** One verdict for each of the order's rules. */
export type CheckAll = (document: Document) => Promise<Verdict[]>;

/** A copy of a Word file with tracked changes and comments. It throws unless the copy is proved. */
export async function makeRedline(
  name: string,
  bytes: Uint8Array,
  order: RedlineOrder,
  checkAll: CheckAll,
): Promise<Redline> {
  const { rules } = order;
  const author = order.author.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const refuse = (cause: string): InputError =>
    new InputError(name, `no redline was written, because ${cause}`);
  if (!author) throw refuse('there is no name to put on the changes.');
  const file = new WordPackage(name, bytes);
  if (![file.main, ...file.related('comments')].every(({ root }) => 'xmlns:w' in root.attributes)) {
    throw refuse('it is not written as Word writes. Open it in Word and save it again.');
  }
  const reading = readWord(file, hashContent(bytes));
  const verdictsOn = async (document: Document): Promise<Map<string, Verdict['verdict']>> => {
    const verdicts = await checkAll(document);
    const failed = verdicts.find((each) => each.verdict === 'error');
    if (failed) throw refuse(`${failed.rule} could not be checked again. ${failed.reason}`);
    return new Map(verdicts.map(({ rule, verdict }) => [rule, verdict]));
  };
  const inDraft = (wanted: string): number =>
    reading.document.findings.filter(({ kind }) => kind === wanted).length;
  const before = await verdictsOn(reading.document);

  // Each round that does not finish turns at least one edit into a comment.
  for (let choices: RedlineAttempt[] = order.choices; ;) {
    const marked = markUp(file, reading, choices, author);
    const copy = new WordPackage(name, marked.bytes);
    const { document } = readWord(copy, hashContent(marked.bytes));
    const withdraw = (
      cause: string,
      isAtFault: (done: IssueAction, choice: IssueProposal) => boolean,
    ): boolean => {
      const atFault = choices.filter((choice, at) => {
        const done = marked.actions[at];
        return done && done.action !== 'commented' && isAtFault(done, choice);
      });
      choices = choices.map((choice) => (atFault.includes(choice) ? { ...choice, cause } : choice));
      return atFault.length > 0;
    };

    if (
      !rejectsToOriginal(file, copy, marked) ||
      !acceptsAsMeant(reading.document, document, marked)
    ) {
      if (
        withdraw(
          'A new clause there would change the numbers or the layout of others.',
          ({ action }) => action === 'added',
        )
      )
        continue;
      throw refuse('the changes could not be proved to leave the rest of the draft as it is.');
    }
    const leaked = leakedRules(reading.document, document, rules, choices);
    if (leaked.length > 0)
      throw refuse(`it would hold our own note or fallback on: ${leaked.join('; ')}.`);
    const after = await verdictsOn(document);
    if (
      withdraw(
        'With the edit made, the draft still failed the rule.',
        ({ rule }, { isOwnWording }) => !isOwnWording && after.get(rule) === 'fail',
      )
    )
      continue;

    const isChosen = (id: string): boolean =>
      choices.some(({ rule, isOwnWording }) => rule === id && isOwnWording);
    return {
      bytes: marked.bytes,
      actions: marked.actions.map((each) => ({
        ...each,
        verdict: after.get(each.rule) ?? 'unclear',
      })),
      kept: { comments: inDraft('comment'), hidden: inDraft('hidden-text') },
      newlyFailing: rules
        .filter(({ id }) => after.get(id) === 'fail' && before.get(id) !== 'fail' && !isChosen(id))
        .map(({ title }) => title),
    };
  }
}
