import type { Document } from '../../document/document';
import { sentencesOf } from '../../document/sentences';
import type { Evidence } from '../../evidence/evidence';
import { factsOf } from '../../facts/facts';
import { remember } from '../../facts/remember';
import { MONTH_NAMES } from '../../quantities/dates';
import { findFigures } from '../../quantities/find';
import { isStopTerm, termOf, termsOf, wordsOf } from '../../search/words';

const CAPITALISED = String.raw`\p{Lu}[\p{L}’'&-]*`;
const RUN = new RegExp(String.raw`(?<![\p{L}\d])${CAPITALISED}(?: ${CAPITALISED})*`, 'gu');
const JSON_KEY = /"[^"]*" ?:/g;
/** Months are traced with the dates. */
const MONTH = new RegExp(`^(?:${MONTH_NAMES})$`, 'i');
const ASKS_FOR_A_NAME =
  /\b(?:who|whom|whose|where|name[sd]?)\b|\b(?:which|what) (?:\w+ )?(?:state|country|county|city|town|law|court|company|party|scheme|bank)/i;
const LONGEST_BARE_NAME = 4;
/** Any words before one of these are a name, however common they are. */
const ENDS_A_NAME = new Set(
  termsOf('Ltd Limited LLC LLP LP Inc Corp Corporation plc Road Street Avenue Lane Drive'),
);
/** Words that an answer gives a capital without naming anyone. */
const NO_NAME = new Set(
  termsOf(`yes none only true false total answer note year month step option section clause article
  paragraph schedule exhibit annex appendix rider addendum amendment summary page landlord tenant
  lease agreement contract neither unspecified unclear unknown nobody GBP USD EUR VAT`),
);

/** Its words in lower case, and the terms that it gives a capital itself. */
const wordsOfContract = remember((document: Document) => {
  const { entries, definedTerms, instruments } = factsOf(document);
  const own = [
    ...entries.map(({ label }) => label),
    ...definedTerms.map(({ term }) => term),
    ...instruments.map(({ name }) => name),
    ...document.clauses.flatMap(({ number, heading }) => (number ? heading : [])),
  ];
  const common = new Set(document.text.match(/(?<![\p{L}@./])\p{Ll}+(?![\p{L}@]|\.\p{L})/gu));
  return new Set([...[...common].map(termOf), ...termsOf(own.join(' '))]);
});

/** The names of people, companies and places in `text` that stand in no quote, nor in the question. */
export function untracedNames(
  document: Document,
  { text, evidence, given }: { text: string; evidence: Evidence[]; given: string },
): string[] {
  const shown = evidence.map(
    (quote) => `${quote.clause} ${quote.before}${quote.text}${quote.after}`,
  );
  const sourced = new Set(termsOf([...shown, given].join('\n')));
  const isBareName = ASKS_FOR_A_NAME.test(given) && wordsOf(text).length <= LONGEST_BARE_NAME;
  const names = candidatesIn(text, isBareName).filter((words) => {
    const isSurelyName = words.length > 1 && ENDS_A_NAME.has(termOf(words.at(-1) ?? ''));
    return words.some((word) => {
      const term = termOf(word);
      if (sourced.has(term) || isStopTerm(term) || word.length === 1 || MONTH.test(word))
        return false;
      return isSurelyName || !(NO_NAME.has(term) || wordsOfContract(document).has(term));
    });
  });
  return [...new Set(names.map((words) => words.join(' ')))];
}

/** Runs of capitalised words. Any word has a capital at the start of a sentence. */
function candidatesIn(written: string, isBareName: boolean): string[][] {
  const text = findFigures(written)
    .reduce(
      (all, { start, end }) => all.slice(0, start) + '0'.repeat(end - start) + all.slice(end),
      written,
    )
    .replace(JSON_KEY, ':');
  return sentencesOf(text).flatMap(({ start, end }) => {
    const sentence = text.slice(start, end);
    return [...sentence.matchAll(RUN)].map(({ 0: run, index }) => {
      const words = run.split(' ').flatMap((word) => wordsOf(word).slice(0, 1));
      const opens = /(?:^\P{L}*|[:|)—–-][ *"“]*)$/u.test(sentence.slice(0, index));
      const isName = isBareName || ENDS_A_NAME.has(termOf(words.at(-1) ?? ''));
      return opens && !isName ? words.slice(1) : words;
    });
  });
}
