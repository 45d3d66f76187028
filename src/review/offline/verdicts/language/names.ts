import type { Facts } from '../../../../facts/facts';
import { nameKey } from '../../../../facts/parties/names';
import { isPlain } from './word-lists';
import { readWords, type Party } from './words';

const PARTIES = ['landlord', 'tenant'] as const;
const USUAL: Record<Party, string> = {
  landlord: `landlord landlords landlady lessor lessors sublessor sublandlord owner owners management
    manager agent agents staff licensor provider proprietor householder trustees we us our ours i me my`,
  tenant: `tenant tenants lessee lessees sublessee subtenant resident residents renter renters
    occupant occupants lodger licensee you your yours`,
};

export const USUAL_NAMES = new Map(
  PARTIES.flatMap((party) => USUAL[party].split(/\s+/).map((name) => [name, party] as const)),
);

const OPENING_CHARACTERS = 12_000;
const SUBLETS = /\bsub-?(?:landlord|lessor)\b/i;
const TENANT_SPEAKS = /\bI (?:will|shall|agree to|promise to) pay\b/;

/** Every word that names a party in this document, in lower case: "lessor", "we", "okafor". */
export function partyNames(facts: Facts): Map<string, Party> {
  const names = new Map(USUAL_NAMES);
  const opening = facts.document.text.slice(0, OPENING_CHARACTERS);
  // In a lease, a subtenant is a third party.
  if (!SUBLETS.test(opening)) for (const name of ['subtenant', 'sublessee']) names.delete(name);
  if (TENANT_SPEAKS.test(opening)) {
    for (const name of ['i', 'me', 'my']) names.set(name, 'tenant');
  }
  for (const { role, name } of facts.instruments
    .slice(0, 1)
    .flatMap((it) => facts.partiesNamedIn(it))) {
    const party = USUAL_NAMES.get(role);
    const [first] = readWords(nameKey(name), 0, names);
    // A name's other words ("Security", "Parking") may be anything.
    const isOwnWord = first && !isPlain(first) && !facts.document.text.includes(` ${first.text} `);
    if (party && isOwnWord) names.set(first.text, party);
  }
  return names;
}
