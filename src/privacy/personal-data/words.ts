/** The words of contracts that tell a person from a business, a place or a defined term. */

const alternatives = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

/** All are for patterns that ignore case. */
export const PARTY = alternatives(`
  tenant landlord landlady lessor lessee resident renter owner occupant occupier lodger licensor
  licensee guarantor co-?signer subtenant sublessee sublessor sublandlord student householder
  consultant contractor employee contract-holder applicant assignor assignee buyer seller
`);

export const RELATION = alternatives(`
  spouse wife husband partner son daughter child children mother father parent guardian brother sister
  aunt uncle niece nephew cousin grand(?:son|daughter|mother|father) carer referee friend neighbou?r
  kin dependants? dependents?
`);

export const OFFICE = alternatives(`
  manager trustee broker president director secretary officer agent witness esq notary superintendent
  caretaker attorney solicitor signatory
`);

export const HONORIFIC = alternatives(
  'mr mrs ms mx miss messrs dr prof mdm madam shri smt mme rev sir dame',
);

export const LEGAL_FORM = alternatives(String.raw`
  ltd limited llc l\.l\.c llp lp l\.p inc incorporated corp corporation plc pty pte gmbh
`);

/** The last word of a name that is no person's. */
export const INSTITUTION = alternatives(`
  ${LEGAL_FORM} company bank association council university college authority society county
  act code regulations? ordinance statutes? convention directive
`);

export const MONTH = alternatives(`
  jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)?
  oct(?:ober)? nov(?:ember)? dec(?:ember)?
`);

/** What stands before the number of a part of a contract or a law. */
export const DIVISION = alternatives(`
  (?:sub-?)?(?:section|clause|paragraph) sec para article art schedule exhibit appendix annex rider
  part item page chapter title rule regulation form note ground code act
`);

/** Capitalised in contracts and forms, and no part of a person's name or address. */
export const CONTRACT_WORD = new RegExp(
  `^(?:${PARTY}|${OFFICE}|${HONORIFIC}|${alternatives(`
    the this that these those a and or of to in on at by for as if is are be no not any all each such
    it we you your our they his her with from under between shall must please dear name surname full
    first last print printed date dated signed signature sign title address email e-mail phone tel fax
    telephone mobile contact detail agreement lease tenancy premise property rent deposit term section
    clause schedule exhibit article act notice form party parties attention attn postcode zip initial
    account number yes
  `)})s?$`,
);
