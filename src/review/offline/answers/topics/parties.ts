import { hasSublandlord, type PartyRole } from '../../../../facts/parties/named-parties';
import { partyOf } from '../../../../facts/parties/party';
import { all, type FactTopic } from './topic';

const LETS_TO = 'hereby (?:leases|lets) to|';

/** In a sublease, the landlord and the tenant of the question are the parties to it. */
function party(role: PartyRole, asks: RegExp, words: string, inSublease?: PartyRole): FactTopic {
  return {
    // "Who holds from the landlord?" asks for someone else.
    asks: all(asks, /^(?!.*\b(?:from|to|for|with|by) (?:the |my )?(?:sub)?(?:landlord|tenant))/),
    words: `${words} premises company entity party legal original`,
    shapes: ['name'],
    isAmendable: true,
    read: (document) => {
      if (!inSublease || !hasSublandlord(document)) return partyOf(document, role);
      const inner = partyOf(document, inSublease);
      return { ...inner, words: `${inner.words} (${inSublease})` };
    },
    clause: {
      says: new RegExp(
        String.raw`^.{0,200}\bbetween\b.*${role}\b|${/^(?:landlord|tenant)/.test(role) ? LETS_TO : ''}^.{0,30}\bname\b.{0,90}\b${role}\b|^\W*${role}\W*(?:name|:)`,
        'i',
      ),
    },
  };
}

export const PARTY_TOPICS: FactTopic[] = [
  party('head landlord', /\bhead landlord/, 'head landlord sublease'),
  party('sublandlord', /\bsublandlord/, 'sublandlord landlord sublease'),
  party('subtenant', /\bsubtenant/, 'subtenant tenant sublease'),
  { ...party('landlord', /\bwho owns\b/, 'owns'), raisedBy: /landlord|lessor|\bown/i },
  party('landlord', /\blandlord/, 'landlord my', 'sublandlord'),
  party('tenant', /\btenant/, 'tenant', 'subtenant'),
  {
    ...party(
      'guarantor',
      /\b(?:guarantor|surety)(?!'s obligations)|^who .*guarant/,
      'guarantor guarantees guaranteed guaranty surety tenant obligations',
    ),
    raisedBy:
      /\bguarant(?:or|y|ie|ee[sd]? (?:by|of|the|this|agreement))|\bsuret|\bco-?sign|\bindemnifier/i,
  },
];
