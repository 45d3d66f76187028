import type { SearchIndex } from '../../../search/passage';
import { isStopTerm, termsOf } from '../../../search/words';

/** What a question is about, as terms to hold against the words round a value. */
export interface Topic {
  /** For each thing that must be mentioned, the ways to say it. */
  needs: string[][];
  /** The ways to say the thing whose value is wanted: "fee" in "the fee for late rent". */
  head: string[];
  /** Every term that may stand in the value's label. */
  terms: Set<string>;
}

export const termSet = (words: string): Set<string> => new Set(termsOf(words));

/** A pattern for any word of the lists. */
export const either = (...lists: string[]): string => lists.join(' ').replaceAll(' ', '|');

export const LANDLORDS = 'landlord lessor licensor owner';
export const TENANTS = 'tenant lessee licensee resident lodger renter';
export const CONTRACTS = 'agreement contract lease tenancy';
export const PLACES = 'property premises dwelling house home flat apartment unit';

/** Every lease is about these, so they tell no clause from another. */
const EVERYWHERE = termSet(
  `${LANDLORDS} ${TENANTS} ${CONTRACTS} ${PLACES} document clause section`,
);

/** These say what kind of value is wanted, or only hold the question together. */
const FRAME =
  termSet(`amount sum value figure size big large high long soon quickly far advance time
  hour day week month year annum monthly weekly annual yearly calendar pcm every per period length
  duration deadline date rate percent percentage cent name exact exactly current pay payable due owe
  give provide require apply applicable specify state say set list mention according last
  gbp usd eur pound sterling dollar euro £ $ € % allow permit possible able keep make take use within order come
  until ahead worth become exercise serve entitle level`);

const SHARE_OF = /^what (?:percent(?:age)?|share|part) of .*? (?:is|does)\b/i;

export function isTopical(term: string): boolean {
  return !isStopTerm(term) && !EVERYWHERE.has(term) && !FRAME.has(term);
}

export function topicOf(subject: string, index: SearchIndex): Topic {
  const concepts = index.concepts(subject);
  const waysToSay = (term: string): string[] =>
    concepts
      .filter(({ phrase }) => phrase.terms.includes(term))
      .flatMap(({ phrase, same }) => [phrase, ...same].map(({ terms }) => terms.join(' ')));
  const terms = termsOf(subject).filter(isTopical);
  const needs = terms.map(waysToSay);
  // "What percentage of the rent is the late fee?" is about the fee.
  const head = headOf(termsOf(subject.replace(SHARE_OF, '')), terms);
  return topicFrom(
    head === undefined ? [] : waysToSay(head),
    needs,
    termsOf(subject).filter((term) => !isStopTerm(term)),
  );
}

export function topicFrom(head: string[], needs: string[][], others: Iterable<string> = []): Topic {
  const terms = [head, ...needs].flat().flatMap((way) => way.split(' '));
  return { head, needs, terms: new Set([...terms, ...others]) };
}

/** The last word of the first run of topical words. */
function headOf(terms: string[], topical: string[]): string | undefined {
  const rest = terms.slice(terms.findIndex((term) => topical.includes(term)));
  const end = rest.findIndex((term) => !topical.includes(term));
  return topical.length > 0 ? rest.at(end < 0 ? -1 : end - 1) : undefined;
}

/** A text's terms with a space at either end, so that one run of terms can be found in another. */
export function spaced(text: string): string {
  return ` ${termsOf(text).join(' ')} `;
}

/** Whether the text mentions everything that the question does. */
export function covers(text: string, { needs }: Topic): boolean {
  const terms = spaced(text);
  return needs.every((ways) => ways.some((way) => terms.includes(` ${way} `)));
}

export function hasHead(label: string[], { head }: Topic): boolean {
  return head.some((way) => {
    const terms = way.split(' ');
    return (
      terms.some((term) => label.includes(term)) &&
      terms.every((term) => isStopTerm(term) || label.includes(term))
    );
  });
}

/** Whether a label names the topic and nothing else: "pet deposit" does not name the deposit. */
export function names(label: string[], topic: Topic): boolean {
  return label.length > 0 && hasHead(label, topic) && label.every((term) => topic.terms.has(term));
}
