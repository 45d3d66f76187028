import { termsOf } from '../../../search/words';
import type { Inquiry } from './inquiry';
import { isPlaceholder, PROPER_NAME } from './names';
import { isShaky, settingOf, type Reading, type Statement } from './statements';
import { LANDLORDS, TENANTS } from './topic';

type Side = 'landlord' | 'tenant';

const either = (words: string): string => words.replaceAll(' ', '|');
const PARTY = `(?:${either(LANDLORDS)}|${either(TENANTS)}|you|we|i|(?:either|each|a) party)s?`;
const ASKED = new RegExp(
  String.raw`\b(?:must|should|shall|does|do|can|may|will|from|by) (?:the |my |a |our )?(${PARTY})\b|\b(${PARTY})(?:['’]s\b| (?:must|has|have|needs?|gives?)\b)`,
  'i',
);
const ACTING = new RegExp(
  String.raw`\b(${PARTY}(?: or (?:the )?${PARTY})?)(?: who [^,;]{0,80}?)? (?:shall|must|may|will|can|is|agrees?|has)\b`,
  'gi',
);

/** Whose act a question is about. Someone who says "I" is taken for the tenant. */
export function actorAsked(question: string): Side | undefined {
  const match = ASKED.exec(question);
  const party = match?.[1] ?? match?.[2];
  if (!party || /party/i.test(party)) return undefined;
  return new RegExp(either(LANDLORDS), 'i').test(party) ? 'landlord' : 'tenant';
}

/** Who acts last in the text. A contract's "we" is the landlord. */
export function actorIn(text: string): Side | 'either' | undefined {
  const party = [...text.matchAll(ACTING)].at(-1)?.[1];
  if (!party) return undefined;
  if (/party| or /i.test(party)) return 'either';
  return new RegExp(`${either(LANDLORDS)}|^we$`, 'i').test(party) ? 'landlord' : 'tenant';
}

/** What may stand between a party's name and its role: ", a Delaware company", " of 1 High St". */
const DESCRIPTION = String.raw`(?:(?:,| of | whose | \()(?:(?! and [\p{Lu}(]| between |["“”])[^;\n]){0,160}?)?`;
const OPENS_A_NAME = String.raw`(?:^|[Bb]etween:? |BETWEEN:? |\b(?:and|AND) |\(\d\) )`;

/** The name of the party in the role that the question names. */
export function readParties({ document, request, statements }: Inquiry): Reading[] {
  const role = roleAskedIn(request.subject);
  if (!role) return [];
  const label = String.raw`(?:(?:The|THE) )?(?:Name of (?:the )?)?["“]?(?:${role})(?:s|S|\(s\)|\/s)?(?:['’]s [Nn]ame| [Nn]ame)?["”]?`;
  const labelled = new RegExp(
    String.raw`^(?:[\d.()a-z]{1,6}[ \t])?${label}(?::?\t|: | (?:is|are|means|shall mean):? )(${PROPER_NAME})(?![\p{L}'’])`,
    'du',
  );
  const caption = new RegExp(
    String.raw`^(?:[\d.()a-z]{1,6}[ \t])?${label}(?: is| are)?[:.]?$`,
    'u',
  );
  const opening = new RegExp(String.raw`^(${PROPER_NAME})(?=[,.]| of | \(|$)`, 'du');
  const introduced = new RegExp(
    String.raw`${OPENS_A_NAME}(${PROPER_NAME})${DESCRIPTION},? (?:\((?:[\p{Ll} ,]{0,40})["“]?(?:[Tt]he )?(?:${role})s?["”]?\)|as (?:the )?(?:${role})\b)`,
    'du',
  );
  const isCaptioned = (statement: Statement): boolean =>
    caption.test(settingOf(document, statement).caption?.text ?? '');

  return statements.flatMap((statement) => {
    const { text } = statement;
    const match =
      labelled.exec(text) ??
      introduced.exec(text) ??
      (opening.test(text) && isCaptioned(statement) ? opening.exec(text) : null);
    const name = match?.[1];
    if (!name || isPlaceholder(document, name)) return [];
    const key = termsOf(name).join(' ');
    return [{ answer: name, key, quotes: [statement], doubtful: isShaky(document, statement) }];
  });
}

/** A pattern for the role and its synonyms, capitalised as contracts write them. */
function roleAskedIn(question: string): string | undefined {
  const asked = /\b(?:the|my|our) (?!names?\b)([\p{L} ]+?)s?(?:['’]s name)?\??$/iu
    .exec(
      question.replace(
        / (?:in|on|under|of) (?:the|this) (?:lease|agreement|contract|tenancy)/i,
        '',
      ),
    )?.[1]
    ?.toLowerCase();
  if (!asked) return undefined;
  const roles = [LANDLORDS, TENANTS]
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
