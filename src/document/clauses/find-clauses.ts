import type { Clause } from '../document';
import { dropMentions } from './attachments';
import { entriesOf, type LabelledParagraph } from './entries';
import { romanValue } from './labels';
import { ClauseTreeBuilder } from './outline';
import { markPapers } from './papers';
import type { LaidOutParagraph } from './paragraph';
import { endPlainHeadings } from './plain-headings';
import { markSequence } from './sequence';

/** Groups the paragraphs into clauses, and works out which stands under which. */
export function findClauses(text: string, paragraphs: LaidOutParagraph[]): Clause[] {
  const papers = markPapers(dropMentions(entriesOf(text, paragraphs)));
  const entries = endPlainHeadings(markSequence(papers));
  const upcoming = upcomingNumbers(entries);
  const outline = new ClauseTreeBuilder();
  entries.forEach((entry, at) => outline.add(entry, upcoming[at]));
  return withUniqueNumbers(outline.clauses);
}

/** For each entry, the next one that has a number. */
function upcomingNumbers(entries: LabelledParagraph[]): (LabelledParagraph | undefined)[] {
  let next: LabelledParagraph | undefined;
  return entries
    .toReversed()
    .map((entry) => {
      const after = next;
      if (entry.labels[0] && entry.labels[0].kind !== 'bullet') next = entry;
      return after;
    })
    .reverse();
}

/** As 4.1 does in Article 4. */
function namesItsDivision({ number }: Clause, division: Clause): boolean {
  const name = /^(?:Article|Section) (\w+)$/.exec(division.number)?.[1] ?? '';
  return number.startsWith(`${romanValue(name) ?? name}.`);
}

/** Where each section counts from 1 again, a clause is cited with its section: "Section B, 6.1". */
function withUniqueNumbers(clauses: Clause[]): Clause[] {
  const divisions: (Clause | undefined)[] = [];
  const isDivision = ({ number }: Clause): boolean =>
    /^(?:Article|Part|Section|Chapter) \w+$/.test(number);
  for (const clause of clauses) {
    divisions.push(isDivision(clause) ? clause : divisions[clause.parent ?? -1]);
  }
  const isDecimal = ({ number }: Clause): boolean => /^\d/.test(number);
  const countsFromOne = clauses.flatMap(({ number }, at) =>
    /^1(?:\.1)?$/.test(number) ? (divisions[at]?.number ?? []) : [],
  );
  if (new Set(countsFromOne).size < 2) return clauses;
  return clauses.map((clause, at) => {
    const division = divisions[at];
    return division && isDecimal(clause) && !namesItsDivision(clause, division)
      ? { ...clause, number: `${division.number}, ${clause.number}` }
      : clause;
  });
}
