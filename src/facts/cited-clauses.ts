import type { Document, Span } from '../document/document';
import { ClauseNumbers } from '../search/clause-numbers';
import { instrumentAt, instrumentsOf } from './instruments/find-instruments';
import { isOriginal, paperOf, type Instrument } from './instruments/instrument';
import { remember } from './remember';
import { linesOf, within } from './text/lines';
import type { Provision } from './text/provisions';

const CLAUSE_WORD = String.raw`(?:(?:sub-?)?(?:clause|section|article|paragraph|item)|exhibit|schedule|rider|§)`;
const NUMBER = String.raw`[“"]?(?:[A-Z]?-?\d+[A-Za-z]?(?:\.\d+)*(?:\.[A-Z]\b)?|[IVXL]+\b|[A-Z]\b)[”"]?(?: ?\(\w{1,4}\))*`;
const CITATION = new RegExp(
  String.raw`(?<![a-z])(?<word>${CLAUSE_WORD})s? ?(?<numbers>${NUMBER}(?:(?:,|,? and) ${NUMBER})*)(?: \([^()]{1,60}\))?(?: (?:of|to|in) (?<paper>this \w+|the (?:[\w-]+ ){0,3}(?:Amendment|Act|Code)\b))?`,
  'gi',
);
const numbersOf = remember((paper: Instrument) =>
  remember((document: Document) => {
    const own = instrumentsOf(document).filter((each) => paperOf(each) === paper);
    const clauses = document.clauses.map((clause) =>
      own.some((each) => each.start <= clause.start && clause.start < each.end)
        ? clause
        : { ...clause, number: '' },
    );
    return new ClauseNumbers({ ...document, clauses });
  }),
);

/** The earlier clauses that an instruction cites: the original's, unless it names an amendment. */
export function citedBy(
  document: Document,
  { instrument, start }: Provision,
  instruction: string,
): Span[] {
  const instruments = instrumentsOf(document);
  const operative = instruction.replace(
    /\(as (?:amended|defined)[^)]*\)\)?|\bas (?:set forth|defined|provided) in \w+ [\w.()]+|\bnew \w+ [\w.]+|\b\w+ \S+ attached hereto|\battached hereto as \w+ \S+/gi,
    '',
  );
  return [...operative.matchAll(CITATION)].flatMap(
    ({ groups: { word = '', numbers = '', paper: named } = {} }) => {
      const isHere = !named || /^this (?:lease|agreement)/i.test(named);
      const paper = instruments.find((each) =>
        isHere ? isOriginal(each) : named.toLowerCase() === `the ${each.name.toLowerCase()}`,
      );
      if (!paper) return [];
      return numbers
        .replace(/[“”"]/g, '')
        .split(/,? and |, /)
        .flatMap((number) => {
          const attached = instruments.find(
            (each) =>
              each.attachedTo === paper &&
              each.name.toLowerCase() === `${word} ${number}`.toLowerCase(),
          );
          const isInPart =
            attached && /\b(?:paragraph|section) \S+ (?:thereof|of exhibit)/i.test(instruction);
          const found = attached
            ? isInPart
              ? paragraphOf(document, attached, instruction)
              : [attached]
            : numbersOf(paper)(document).citedIn(`${word} ${number}`, paper.start);
          return (found.length > 0 ? found : labelledLines(document, paper, number))
            .map((target) => ({
              start: target.start,
              end: Math.min(
                target.end,
                instrumentAt(document, target.start).end,
                ...(paperOf(instrument) === paper ? [document.text.lastIndexOf('\n', start)] : []),
              ),
            }))
            .filter((target) => target.start < target.end);
        });
    },
  );
}

/** "Exhibit C is amended by revising Paragraph 3 thereof". */
function paragraphOf(document: Document, exhibit: Instrument, instruction: string): Span[] {
  const number = /\b(?:paragraph|section) (\d+)/i.exec(instruction)?.[1] ?? '';
  const numbered = within(linesOf(document), exhibit).filter(({ text }) => /^\d+\. /.test(text));
  const at = numbered.findIndex(({ text }) => text.startsWith(`${number}. `));
  return [
    {
      start: numbered[at]?.start ?? exhibit.start,
      end: (at < 0 ? undefined : numbered[at + 1]?.start) ?? exhibit.end,
    },
  ];
}

/** For labels such as "B3" and "02", which are not read as clause numbers. */
function labelledLines(document: Document, paper: Instrument, number: string): Span[] {
  if (!/^(?:[A-Z]-?\d+|0\d)$/.test(number)) return [];
  const lines = within(linesOf(document), paper);
  const at = lines.findIndex(({ text }) => text.split(/[\s.]/, 1)[0] === number);
  const [line, next] = at < 0 ? [] : lines.slice(at);
  return line
    ? [{ start: line.start, end: next && !/[.;]$/.test(line.text) ? next.end : line.end }]
    : [];
}
