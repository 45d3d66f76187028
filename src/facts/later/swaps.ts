import type { Document, Span } from '../../document/document';
import { documentFromText } from '../../document/from-text';
import { overlaps, textOf } from '../../document/places';
import { changesTo } from '../changes';
import { citedBy } from '../cited-clauses';
import type { Fact, Statement } from '../fact';
import { isBase, isOriginal, paperOf, type Instrument } from '../instruments/instrument';
import { inOrderOfEffect, isLater } from '../instruments/order';
import { remember } from '../remember';
import { termProvisionsOf, type Provision } from '../text/provisions';

/** Words of the agreement that a later sentence exchanges for others. */
interface Swap extends Span {
  words: string;
  by: Provision;
}

const QUOTED = String.raw`(?:the \w+(?: of)? )?[“"]([^“”"]{1,120}?)[,.]?[”"]`;
const PAIR = new RegExp(
  [
    String.raw`\b(?:delet|replac|strik|omit|for\b)\w* ${QUOTED},? (?:and )?(?:insert\w*|substitut\w+|with|replac\w+ it with)(?: in (?:its place|lieu thereof)| therefor)? ${QUOTED}`,
    String.raw`${QUOTED} (?:is|are|shall be) (?:hereby )?(?:deleted and(?: replaced (?:by|with))?|replaced (?:by|with)|(?:changed|amended) to(?: read)?) ${QUOTED}`,
  ].join('|'),
  'gi',
);
/** A swap that holds only for a time or on a condition is not made. */
const IS_LIMITED = /\b(?:if|unless|provided|until|during|only|respectively|so long as)\b/i;

/**
 * What `paper` makes of a term by exchanging words in its clause: `For "six" substitute "nine"`.
 * The agreement is read again with the new words in it.
 */
export function swappedIn<T>(
  document: Document,
  paper: Instrument,
  before: Fact<T>,
  read: (document: Document) => Fact<T>,
): Statement<T>[] {
  const swaps = swapsOf(document).filter(({ by }) => paperOf(by.instrument) === paper);
  const own = swaps.find((swap) => before.quotes.some((quote) => overlaps(swap, quote)));
  if (!own || before.value === undefined) return [];
  const isAllSwapped = before.quotes
    .flatMap((quote) => changesTo(document, quote))
    .every((change) => swapsOf(document).some(({ by }) => overlaps(by, change)));
  if (!isAllSwapped) return [];
  const [was, is] = versionsOf(document)(paper).map(read);
  if (!is || is.value === undefined || was?.words !== before.words) return [];
  const { value, words } = is;
  return [{ quotes: [own.by, ...before.quotes], stated: { value, words } }];
}

/** The agreement as it read before a paper, and after it. */
const versionsOf = remember((document: Document) =>
  remember((paper: Instrument): Document[] => {
    const made = swapsOf(document).filter(
      ({ by }) => !isLater(document, paperOf(by.instrument), paper),
    );
    const earlier = made.filter(({ by }) => paperOf(by.instrument) !== paper);
    return [earlier, made].map((swaps) => withSwaps(document, swaps));
  }),
);

function withSwaps(document: Document, swaps: Swap[]): Document {
  const { start, end } = agreementIn(document);
  const text = swaps
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (sofar, swap) => sofar.slice(0, swap.start) + swap.words + sofar.slice(swap.end),
      document.text.slice(0, end),
    );
  return documentFromText(text.slice(start).replaceAll('\n', '\n\n'));
}

/** The agreement with its attachments. */
function agreementIn(document: Document): Span {
  const original = inOrderOfEffect(document).find(isOriginal);
  const parts = inOrderOfEffect(document).filter((each) => paperOf(each) === original);
  return { start: original?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
}

const swapsOf = remember((document: Document): Swap[] => {
  const swaps = termProvisionsOf(document)
    .filter(
      ({ instrument, isRecital, text }) =>
        !isBase(instrument) && !isRecital && !IS_LIMITED.test(text),
    )
    .flatMap((provision) => swapsBy(document, provision));
  return swaps.filter((swap) => swaps.every((other) => other === swap || !overlaps(other, swap)));
});

/** All of a sentence's swaps, or none: each must find its words in exactly one place. */
function swapsBy(document: Document, by: Provision): Swap[] {
  const pairs = [...by.text.matchAll(PAIR)].map((match) => match.slice(1).filter(Boolean));
  if (pairs.length === 0 || /[“”"]/.test(by.text.replace(PAIR, ''))) return [];
  const cited = citedBy(document, by, by.text);
  const swaps = pairs.flatMap(([old = '', words = '']) => {
    const places = (cited.length > 0 ? cited : [agreementIn(document)]).flatMap((clause) =>
      placesOf(textOf(document, clause), old).map((at) => clause.start + at),
    );
    const [start] = places;
    return start !== undefined && places.length === 1 && start < agreementIn(document).end
      ? [{ start, end: start + old.length, words, by }]
      : [];
  });
  return swaps.length === pairs.length ? swaps : [];
}

/** Where `words` stand whole. */
function placesOf(text: string, words: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    const after = text.slice(at + words.length, at + words.length + 2);
    if (!/[\w-]/.test(text.charAt(at - 1)) && !/^(?:[\w-]|[.,]\d)/.test(after)) places.push(at);
  }
  return places;
}
