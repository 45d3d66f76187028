import { stem } from 'porter2';
import type { Clause, Document, Span } from '../../document/document';
import { citeClause, textOf } from '../../document/places';
import { leadInsOf } from '../../document/sentences';
import { factsOf } from '../../facts/facts';
import { isOriginal } from '../../facts/instruments/instrument';

/** Where a missing clause goes. It is always the last of its list, so that no number changes. */
export interface ClausePlace {
  /** The end of the line that it follows. */
  after: number;
  /** The start of the clause, or the paragraph, that it is set like. */
  like: number;
  isNumbered: boolean;
  /** For people: "5.2 General". */
  follows: string;
}

const GENERAL = /^(?:general|miscellaneous)\b|\b(?:other|additional) (?:terms|provisions|matters)/i;
const SIGNING =
  /^(?:\S{1,12} )?(?:in witness|as witness|witness(?:eth)? |signatures?\b|signed\b|executed\b|execution\b|by:|dated?:|by signing|the parties have (?:signed|executed))|^\[|^(?:landlord|tenant|lessor|lessee)s?(?::|$)|_{6}/i;
const NO_TOPIC =
  /^(?:landlord|tenant|lease|tenancy|premises|notice|right|with|from|that|term|of|to|the|and|on|in|for|end)$/;
const SHORTEST_PROSE = 50;

/** Under a heading on its subject; or else among its party's duties, or general terms; or last. */
export function placeFor(
  document: Document,
  title: string,
  wording: string,
): ClausePlace | undefined {
  const { clauses } = document;
  const children = Map.groupBy(clauses, ({ parent }) =>
    parent === undefined ? undefined : clauses[parent],
  );
  const body = bodyOf(document);
  const numbered = clauses.filter(
    (clause) => isCounted(clause) && clause.start < body.end && clause.start >= body.start,
  );
  const isNumbered = new Set<Clause | undefined>(numbered);
  const lastUnder = (section: Clause): Clause | undefined => {
    const last = children.get(section)?.findLast((clause) => isNumbered.has(clause));
    return last && leadInsOf(document, last.start).length === 0 ? last : undefined;
  };
  const outermost = numbered.filter(({ parent }) => !isNumbered.has(clauses[parent ?? -1]));
  const sections = outermost.filter(lastUnder);
  const topics = topicsOf(title);
  const party = /^(?:The )?(\p{L}+) (?:shall|must|will)/u.exec(wording)?.[1] ?? '\0';
  const section =
    sections.find(({ heading }) => topicsOf(heading).some((topic) => topics.includes(topic))) ??
    sections.find(({ heading }) =>
      new RegExp(`^${party}\\S* (?:dut|obligation|covenant|responsib)`, 'i').test(heading),
    ) ??
    sections.findLast(({ heading }) => GENERAL.test(heading));
  // Where the signatures are a numbered clause, the next number is taken.
  const isLastTaken = clauses.some(
    (clause) =>
      isCounted(clause) && clause.start === body.end + 1 && SIGNING.test(textOf(document, clause)),
  );
  const like = section ? lastUnder(section) : isLastTaken ? undefined : outermost.at(-1);
  if (!like) return afterLastParagraph(document, body);
  const endOf = (clause: Clause): number =>
    Math.max(clause.end, ...(children.get(clause) ?? []).map(endOf));
  const after = Math.min(endOf(like), body.end);
  return { after, like: like.start, isNumbered: true, follows: citeClause(document, like.start) };
}

/** An item of a list is not: it completes the words that lead in to it. */
function isCounted({ number, kind }: Clause): boolean {
  return (
    kind !== 'contents' && /^(?:(?:Article|Section|Clause|Paragraph) \w+|\d[\d.]*)$/.test(number)
  );
}

/** The agreement itself, up to where it is signed. */
function bodyOf(document: Document): Span {
  const facts = factsOf(document);
  const [{ start, end } = facts.instrumentAt(0)] = facts.instruments
    .filter((instrument) => isOriginal(instrument) || instrument.kind === 'rider')
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const lastNumbered = document.clauses.findLast(
    (clause) => isCounted(clause) && clause.start < end,
  );
  const from = lastNumbered?.start ?? (start + end) / 2;
  const signing = linesOf(document, { start, end }).find(
    (line) =>
      line.start >= from &&
      SIGNING.test(textOf(document, line)) &&
      (line.start > from || /sign|execut/i.test(lastNumbered?.heading ?? '')),
  );
  return { start, end: signing ? signing.start - 1 : end };
}

function afterLastParagraph(document: Document, body: Span): ClausePlace | undefined {
  const last = linesOf(document, body).findLast((line) => {
    const text = textOf(document, line);
    return text.length >= SHORTEST_PROSE && /^\p{Lu}[^\t]*\.$/u.test(text);
  });
  return (
    last && {
      after: last.end,
      like: last.start,
      isNumbered: false,
      follows: citeClause(document, last.start) || 'the last paragraph',
    }
  );
}

function linesOf(document: Document, span: Span): Span[] {
  return Array.from(textOf(document, span).matchAll(/.+/g), ({ 0: line, index }) => ({
    start: span.start + index,
    end: span.start + index + line.length,
  }));
}

function topicsOf(heading: string): string[] {
  const words = heading.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  return words
    .filter((word) => !NO_TOPIC.test(word.replace(/(?<!se)s$/, '')))
    .map((word) => stem(word));
}
