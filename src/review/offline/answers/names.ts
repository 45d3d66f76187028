import type { Document } from '../../../document/document';

import { isUnticked } from '../../../evidence/context';
import { isStopTerm, termsOf, wordsOf } from '../../../search/words';
import type { Inquiry } from './inquiry';
import { isInLetting, LETS } from './letting';
import { isShaky, settingOf, type Reading, type Statement } from './statements';
import { CONTRACTS, covers, either, hasHead, LANDLORDS, PLACES, TENANTS, termSet } from './topic';

const WORD = String.raw`(?:\p{Lu}\.|(?:Mrs?|Ms|Dr|St|No)\.|\p{Lu}[\p{L}\d'’-]*(?:\/\p{L}+|\.com)?)`;
const COMPANY = String.raw`,? (?:L\.?L\.?[CP]|L\.?P|N\.A|Inc|INC|Ltd|LTD|Co|Corp|plc|PLC|Jr|Sr)\b(?!-)\.?| \(\p{Lu}\p{L}*\)(?= (?:Limited|LIMITED|Ltd|LTD|LLP|Pty))`;
/** After a person's name, "of" brings in an address. After these, the name goes on. */
const BODIES =
  'Bank|University|College|City|County|Borough|State|Board|Trustees|Regents|Church|Estate|Department|Institute|Company|Corporation';
const OF_A_BODY = `(?<=(?:${BODIES}|${BODIES.toUpperCase()}) )of(?: the)?`;
const JOINERS = `and|&|de(?: la)?|del|van(?: der)?|von|[-–](?= \\S+(?:${COMPANY}))|${OF_A_BODY}`;
/** Never a company form too: two ways to match each word would take exponential time. */
const NEXT_WORD = String.raw`(?!${COMPANY})(?: \d+(?=${COMPANY})| (?:(?:${JOINERS}) )?${WORD}|, ${WORD}(?= &))`;
/** Capitalised words, with the small words and company forms that names hold. */
export const PROPER_NAME = String.raw`(?:\d+ (?=[^,()]{1,60}${COMPANY}))?${WORD}(?:${COMPANY}|${NEXT_WORD})*`;

/** The words of a form that nobody filled in. */
const FORM_WORDS =
  termSet(`${LANDLORDS} ${TENANTS} ${CONTRACTS} ${PLACES} name full legal first last
  address insert signature signed date print details party none see phone telephone email agent`);

export function isPlaceholder(document: Document, name: string): boolean {
  const terms = termsOf(name);
  if (
    terms.every((term) => FORM_WORDS.has(term) || isStopTerm(term)) ||
    /X{3}|^(?:A|An|AN|See|Not|Same|As) /.test(name)
  )
    return true;
  // A real name has a word that the document never uses as an ordinary one.
  const isOrdinary = (word: string): boolean => document.text.includes(` ${word.toLowerCase()} `);
  return wordsOf(name).every(isOrdinary);
}

/** A reading for each match of `pattern` in the statements that `accepts` lets through. */
function readMatches(
  { document, statements }: Inquiry,
  pattern: RegExp,
  accepts: (words: string, statement: Statement, before: string) => boolean,
): Reading[] {
  return statements.flatMap((statement) =>
    [...statement.text.matchAll(pattern)].flatMap((match) => {
      const words = match.slice(1).find(Boolean) ?? match[0];
      const start = statement.start + match.index;
      const span = { start, end: start + match[0].length };
      if (
        isUnticked(document, span) ||
        !accepts(words, statement, statement.text.slice(0, match.index))
      )
        return [];
      const endsInALabel = document.text.charAt(span.end) === ':';
      const key = termsOf(words.replace(/\(.*\)|^(?:the )?(?:state|commonwealth) of /i, '')).join(
        ' ',
      );
      return [
        {
          answer: words,
          key,
          quotes: [statement],
          doubtful: isShaky(document, span) || endsInALabel,
        },
      ];
    }),
  );
}

const NAMED_THING = new RegExp(
  String.raw`(?<=\p{Ll} |: )${PROPER_NAME}(?: \(\p{Lu}{2,6}\))?`,
  'gu',
);

/** "Which scheme holds the deposit?" is answered by a name with "Scheme" in it. */
export function readNames(inquiry: Inquiry): Reading[] {
  const { document, topic } = inquiry;
  return readMatches(inquiry, NAMED_THING, (name, statement) => {
    const terms = termsOf(name);
    const isOwnName = terms.length > 2 || terms.some((term) => !topic.terms.has(term));
    if (
      !isOwnName ||
      terms.length < 2 ||
      !hasHead(terms, topic) ||
      /\b(?:or|not|if)\b/.test(statement.text)
    )
      return false;
    return covers(`${statement.text}\n${settingOf(document, statement).text}`, topic);
  });
}

const SECTION = String.raw`(?:[Ss]ection|s\.) ?\d+[A-Z]*(?:\(\w+\))*`;
const STATUTE = new RegExp(
  String.raw`(?:${SECTION} of the )?(?!The )(?:\(?\p{Lu}\p{Ll}+\)? (?:and |of )?)+Act,? (?:of )?\d{4}(?:,? ${SECTION})?`,
  'gu',
);

export function readStatutes(inquiry: Inquiry): Reading[] {
  const needs = inquiry.topic.needs.filter(
    (ways) => !ways.some((way) => /^(?:statut|act|legisl)$/.test(way)),
  );

  return readMatches(
    inquiry,
    STATUTE,
    (_name, { text }) => inquiry.isFocused || covers(text, { ...inquiry.topic, needs }),
  );
}

const PLACE = String.raw`\p{Lu}\p{L}+(?: (?:and |of )?(?!WITH|AND|APPL|EXC|AS\b|IN\b|THAT)\p{Lu}\p{L}+){0,3}`;
const LAW_LABEL = String.raw`Governing [Ll]aw(?::?\t|: )`;
const LAW_OF = new RegExp(
  String.raw`\b(?:laws?|Laws?|LAWS?) (?:of|OF) (?:the |THE )?((?:(?:State|state|STATE|Commonwealth|COMMONWEALTH|Province|Republic) (?:of|OF) )?${PLACE})|\b(?:by|with|to|under) (${PLACE} law)\b|(?<=^|\. )(${PLACE} law)(?= (?:shall )?(?:govern|appl|control))|(?<=${LAW_LABEL})(${PLACE})\.?$`,
  'gu',
);
const GOVERNS =
  /\b(?:governed|governs?|governing law|law (?:applies|controls)|construed|interpreted|(?:agreement|lease|contract) (?:is|shall be) subject to)\b/i;
const NO_PLACE =
  /^(?:State|Commonwealth|Province|Applicable|Federal|Such|Any)(?: law)?$|^STATE (?!OF)/i;

export function readGoverningLaw(inquiry: Inquiry): Reading[] {
  return readMatches(inquiry, LAW_OF, (place, { text }, before) => {
    const isIncorporation = /\b(?:organi[sz]ed|incorporated|existing|formed)\b[^,;]*$/i.test(
      before,
    );
    return GOVERNS.test(text) && !NO_PLACE.test(place) && !isIncorporation;
  });
}

const PART = String.raw`(?:(?:St|Ave|Rd|Blvd|Apt|Ste|[NSEW])\.|\p{Lu}[\p{L}\d'’-]*|#?\d[\p{L}\d-]*)`;
const JOIN = ' (?:upon |of the )?';
const ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\d.,$£(-])(?:(?:Flat|Apartment|Apt\.?|Unit|Suite|Room|Studio|Loft) #?\w{1,4}(?:,| at) (?:\p{Lu}[\p{L} ]+, )?)?\d{1,5}[A-Za-z]? (?:[NSEW]\. )?(?:\p{Lu}\p{L}+|\d+(?:st|nd|rd|th))${JOIN}${PART}(?:(?:, |${JOIN})${PART})*`,
  'gu',
);
const PLACE_WORD = `(?:${either(PLACES)})`;
const PLACE_LABEL = new RegExp(
  String.raw`(?:^|[\t.] ?|^(?:Item )?\S+ |\t\S+ )(?:the |your |address of (?:the )?)?["“]?(?:(?:demised|leased|rental) )?${PLACE_WORD}(?: address)?["”]?(?:[:.\t]\s*| (?:is|means):? )$|` +
    String.raw`\b${PLACE_WORD}\b[^;]{0,160}\b(?:(?:known|described) as|located at|situated at|address of):? $|\b${PLACE_WORD} at $`,
  'i',
);
const DEFINES_PLACE = new RegExp(
  String.raw`^[^;()]{0,80}\((?:the )?["“](?:\w+ )?${PLACE_WORD}["”]\)`,
  'i',
);
const ELSEWHERE = /\b(?:notices?|office|payable|payments?|sent)\b/i;
const WHAT_IS_LET = new RegExp(
  String.raw`\b(?:${LETS}|rental of|known as|(?<!(?:resid|liv)\w+ |business |offices? )at)(?: No\.)? $`,
);
const PARTY_FOLLOWS = new RegExp(String.raw`^,? \([^)]*(?:${either(LANDLORDS, TENANTS)})`, 'i');

/** The address of what is let. The parties' addresses are too easily confused with it. */
export function readAddresses(inquiry: Inquiry): Reading[] {
  const { document, request, topic } = inquiry;
  const parties = termSet(`${LANDLORDS} ${TENANTS}`);
  const asksForAnother =
    termsOf(request.subject).some((term) => parties.has(term)) ||
    topic.needs.some(
      (ways) => !ways.some((way) => /^(?:address|locat|situat|full|rent|let)$/.test(way)),
    );
  if (asksForAnother) return [];
  return readMatches(inquiry, ADDRESS, (address, statement, before) => {
    const lead = before || `${settingOf(document, statement).caption?.text ?? ''} `;
    const after = statement.text.slice(before.length + address.length);
    const isLet =
      WHAT_IS_LET.test(before) &&
      !PARTY_FOLLOWS.test(after) &&
      isInLetting(inquiry, statement, before.length);
    return (
      ((isLet || PLACE_LABEL.test(lead)) && !ELSEWHERE.test(lead)) || DEFINES_PLACE.test(after)
    );
  });
}
