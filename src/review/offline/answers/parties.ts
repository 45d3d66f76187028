import { termsOf } from '../../../search/words';
import type { Inquiry } from './inquiry';
import { LETS } from './letting';
import { isPlaceholder, PROPER_NAME } from './names';
import { isShaky, openingOf, settingOf, type Reading, type Statement } from './statements';
import { either, LANDLORDS, TENANTS } from './topic';

type Side = 'landlord' | 'tenant';

const PARTY = `(?:${either(LANDLORDS)}|${either(TENANTS)}|you|we|i|(?:either|each|a) party|either side)s?`;
const ASKED = new RegExp(
  String.raw`\b(?:must|should|shall|does|do|can|may|will|from|by) (?:the |my |a |our )?(${PARTY})\b(?! get\b| receive\b)|\b(${PARTY})(?:['’]s\b| (?:must|has|have|needs?|gives?)\b)`,
  'i',
);
const ACTING = new RegExp(
  String.raw`\b(${PARTY}(?: or (?:the )?${PARTY})?)(?:['’]s agent| who [^,;]{0,80}?)? (?:shall|must|may|will|can|is|agrees?|has|fails)\b`,
  'gi',
);

const A_LANDLORD = new RegExp(`${either(LANDLORDS)}|^(?:we|i)$`, 'i');

/** Whose act a question is about. Someone who says "I" is taken for the tenant. */
export function actorAsked(question: string): Side | undefined {
  const match = ASKED.exec(question);
  const party = match?.[1] ?? match?.[2];
  if (!party || /party/i.test(party)) return undefined;
  return new RegExp(either(LANDLORDS), 'i').test(party) ? 'landlord' : 'tenant';
}

/** Who acts last in the text. A contract's "we" or "I" is the landlord. */
export function actorIn(text: string): Side | 'either' | undefined {
  const party = [...text.matchAll(ACTING)].at(-1)?.[1];
  if (!party) return undefined;
  const sides = party.split(/ or /i).map((each) => (A_LANDLORD.test(each) ? 'landlord' : 'tenant'));
  return /party|either/i.test(party) || new Set(sides).size > 1 ? 'either' : sides[0];
}

/** What may stand between a party's name and its role: ", a Delaware company", " of 1 High St". */
const DESCRIPTION = String.raw`(?:(?:,| of | whose | incorporated | \()(?:(?! and (?!Wales)[\p{Lu}(]| between | (?:${LETS}) |["“”])[^;\n]){0,160}?)?`;
/** The "and" between two names joins them, and opens neither. */
const AND = String.raw`\b(?<!\b(?!Landlord|Lessor|Owner)\p{Lu}\p{Ll}+ )(?:and|AND) `;
const OPENS_A_NAME = String.raw`(?:^(?:WHEREAS,? |Whereas,? )?|[Bb]etween:? |BETWEEN:? |${AND}|\(\d\) |\b(?:${LETS})\b[^;]{0,160}? (?:un)?to )`;
const PERSON = String.raw`\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’.-]+){1,2}`;
/** One name, or a list: "Ann Lee, Bo Chan and Cy Dunn". */
const NAMES = String.raw`(?:(?:${PERSON}, ){1,5}(?:and |(?=${PERSON} and \p{Lu})))?${PROPER_NAME}`;
const NUMBERING = String.raw`(?:(?:Item )?[A-Z]{0,2}[\d.()a-z]{1,6}[ \t])?`;
const CALLED = String.raw`(?:as|hereinafter|(?:hereinafter )?(?:called|referred to as))`;
/** In "between Ann Lee and Bo Chan (the Tenant)", the role is only the second name's. */
const BOTH_SIDES = /^between\b(?!.* and .* and ).* and /i;

/** The name after "and" may then be only the second of two who share the role. */
const FIRST_HAS_NO_ROLE = new RegExp(String.raw`\bbetween (?:(?!${either(LANDLORDS)})[^(])*$`, 'i');
/** Before the role stands another name, to which the role may belong. */
const ANOTHER_NAME = new RegExp(
  String.raw`^, (?!AN? )\p{Lu}[\p{L} ]+ \(|\b(?:agent for|on behalf of) \p{Lu}`,
  'u',
);
/** What follows a name shows that it took in the next label, or may be one of several. */
const UNFINISHED = new RegExp(String.raw`^(?::| \p{Ll}+:|[,;] ${PERSON}(?:[,;]|\.?$))`, 'u');

/** The name of the party in the role that the question names. */
export function readParties({ document, request, statements }: Inquiry): Reading[] {
  const role = roleAskedIn(request.subject);
  if (!role) return [];
  const label = String.raw`(?:(?:The|THE) )?(?:Name of (?:the )?|Unit |Property )?["“]?(?:${role})(?:s|S|\(s\)|\/s)?(?:['’]s [Nn]ame| [Nn]ame)?["”]?`;
  const labelled = new RegExp(
    String.raw`(?:^|(?<!:)\t)${NUMBERING}${label}(?::?\t|: | (?:is|are|means|shall mean):? )(${NAMES})(?![\p{L}'’])`,
    'du',
  );
  const caption = new RegExp(String.raw`^${NUMBERING}${label}(?: is| are)?[:.]?$`, 'u');
  const opening = new RegExp(String.raw`^(${PROPER_NAME})(?=[,.]| of | \(|$)`, 'du');
  const pronoun = /\brent\b/i.test(document.text) ? pronounFor(role) : '';
  const described = new RegExp(
    String.raw`${OPENS_A_NAME}(${NAMES})${DESCRIPTION},? (?:\((?:[\p{Ll} ,]{0,40})["“]?(?:[Tt]he )?(?:${role})s?["”]?\)|${pronoun}${CALLED} (?:the )?["“]?(?:${role})s?\b(?!['’]))`,
    'du',
  );
  // "…and us, the owner, Acme LP": only in small letters is the role no defined term.
  const apposed = new RegExp(
    String.raw`\b(?:[Tt]he|its|our) (?:${role.toLowerCase()})s?(?:,| is| are) (?=\S+ \p{Lu})(${NAMES})(?=[,.;]| \(| \.|$)`,
    'du',
  );
  const isCaptioned = (statement: Statement): boolean =>
    caption.test(settingOf(document, statement).caption?.text ?? '');

  const readings = statements.flatMap((statement) => {
    const { text } = statement;
    const match =
      labelled.exec(text) ??
      described.exec(text) ??
      apposed.exec(text) ??
      (opening.test(text) && isCaptioned(statement) ? opening.exec(text) : null);
    const name = match?.[1];
    if (!name || isPlaceholder(document, name)) return [];
    const doubtful = isUncertain(text, match, name) || isShaky(document, statement);
    return [{ answer: name, key: termsOf(name).join(' '), quotes: [statement], doubtful }];
  });
  // A signature block gives the same party again, by initials or by whoever signs for it.
  const { end } = openingOf(document);
  const introduced = readings.filter(({ quotes }) => quotes.every(({ start }) => start < end));
  return introduced.length > 0 ? introduced : readings;
}

function isUncertain(text: string, { index, 0: words }: RegExpExecArray, name: string): boolean {
  const description = words.slice(words.indexOf(name) + name.length);
  return (
    (name.includes(' and ') && BOTH_SIDES.test(text.slice(index))) ||
    (/^and /i.test(words) && FIRST_HAS_NO_ROLE.test(text.slice(0, index))) ||
    ANOTHER_NAME.test(description) ||
    UNFINISHED.test(text.slice(index + words.length))
  );
}

/** A lease in plain words calls its landlord "we", and its tenant "you". */
function pronounFor(role: string): string {
  const word = role.includes('Landlord') ? '[Ww]e' : role.includes('Tenant') && '[Yy]ou';
  return word ? String.raw`\(["“]${word},?["”]|` : '';
}

/** A pattern for the role and its synonyms, capitalised as contracts write them. */
function roleAskedIn(question: string): string | undefined {
  const asked = /(?:\b(?:the|my|our) |^(?!wh))(?!names?\b)([\p{L} ]+?)s?(?:(?:['’]s)? name)?\??$/iu
    .exec(
      question.replace(
        / (?:in|on|under|of) (?:the|this) (?:lease|agreement|contract|tenancy)/i,
        '',
      ),
    )?.[1]
    ?.toLowerCase();
  if (!asked) return undefined;
  const roles = [LANDLORDS, TENANTS, 'guarantor surety']
    .map((side) => side.split(' '))
    .find((side) => side.includes(asked)) ?? [asked];
  const capitalised = (role: string): string =>
    role.replace(/\b\p{L}/gu, (letter) => letter.toUpperCase());
  return roles
    .flatMap((role) => [
      capitalised(role),
      role.toUpperCase(),
      role.replace(/^./, (letter) => letter.toUpperCase()),
    ])
    .join('|');
}
