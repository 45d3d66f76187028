import { LETTERS, type Party } from './words';

const PARTIES = ['landlord', 'tenant'] as const;
const USUAL_NAMES: Record<Party, string> = {
  landlord: `landlord landlords landlady lessor lessors sublessor sublandlord owner owners management
    manager agent licensor provider proprietor householder trustees we us our ours i me my`,
  tenant: `tenant tenants lessee lessees sublessee subtenant resident residents renter renters
    occupant occupants lodger licensee you your yours`,
};

/** The parties are introduced, and the rent is promised, this early in a lease. */
const OPENING_CHARACTERS = 12_000;
const CAPITALISED = `[A-ZÀ-ÞĀ-ž][${LETTERS}-]+`;
const NAME = String.raw`(?:[Tt]he |M[rs]s?\. |Dr\. )?(${CAPITALISED}(?: ${CAPITALISED}){0,2})`;
const WILL = '(?:(?:hereby|shall|will|must|agrees? to) )';
/** Things that only one of the two does, and so tell whose name it is. */
const SIGNS_OF_PARTY: Record<Party, string[]> = {
  landlord: [
    `${NAME} ${WILL}?(?:leases?|rents?|lets?|demises?) (?:un)?to `,
    String.raw`\bpay (?:to )?${NAME}(?= (?:rent|an?|the|monthly|\$))`,
    `${NAME} (?:may|can) (?:enter|inspect)`,
    `${NAME} ${WILL}(?:give|notify) (?:the )?(?:Tenant|Resident|Lessee)`,
    `["“]${NAME}["”],? (?:as|the) (?:[Ll]andlord|[Oo]wner|[Ll]essor)`,
  ],
  tenant: [
    String.raw`\b(?:leases|rents|lets|demises) (?:un)?to ${NAME}`,
    `${NAME} (?:${WILL}pay|pays) [^.]{0,60}?(?:[Rr]ent|month)`,
    `["“]${NAME}["”],? (?:as|the) (?:[Tt]enant|[Rr]esident|[Ll]essee)`,
  ],
};
const NO_NAME =
  /^(?:the|this|each|rent|base|monthly|lease|premises|property|home|house|apartment|unit|security|deposit|he|she|they|it|if|late|no|and|dollars|hundred|thousand|one|two)$/;
const DEFINED_NAME = /\((?:the )?["“](\p{Lu}\p{L}+)["”]\)/gu;
const TENANT_SPEAKS = /\bI (?:will|shall|agree to|promise to) pay\b/;

/** Every word that names a party in this document, in lower case: "lessor", "we", "Ms. Okafor". */
export function partyNames(text: string): Map<string, Party> {
  const opening = text.slice(0, OPENING_CHARACTERS);
  const names = new Map<string, Party>();
  for (const party of PARTIES) {
    for (const name of USUAL_NAMES[party].split(/\s+/)) names.set(name, party);
  }
  if (TENANT_SPEAKS.test(opening)) for (const name of ['i', 'me', 'my']) names.set(name, 'tenant');
  for (const party of PARTIES) {
    const matches = SIGNS_OF_PARTY[party].flatMap((sign) => [
      ...opening.matchAll(new RegExp(sign, 'g')),
    ]);
    for (const [, name = ''] of matches) {
      const words = name.toLowerCase().split(/[ -]/);
      if (words.some((word) => names.has(word))) continue;
      for (const word of words) if (!NO_NAME.test(word)) names.set(word, party);
    }
  }
  // Of the first two names defined, the one that is not the tenant's is the landlord's.
  const defined = [...opening.matchAll(DEFINED_NAME)]
    .slice(0, 2)
    .map(([, name = '']) => name.toLowerCase());
  const [known, ...rest] = defined.flatMap((name) => names.get(name) ?? []);
  const unknown = defined.find((name) => !names.has(name) && !NO_NAME.test(name));
  const isOnlyOne =
    unknown && known && rest.length === 0 && !/\b(?:Landlord|Lessor|Owner)\b/.test(opening);
  if (isOnlyOne && known === 'tenant') names.set(unknown, 'landlord');
  return names;
}
