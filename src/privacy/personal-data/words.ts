/** The words that tell a person from a business, a place or a defined term. */

const alternatives = (words: string): string => words.trim().split(/\s+/).join('|');

/** Makes a pattern's words match in lower case, with a capital, or in capitals. */
const inAnyCase = (words: string): string =>
  `(?:${alternatives(words).replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)})`;

export const PARTY = inAnyCase(`
  tenant landlord lessor lessee resident renter owner occupant occupier lodger licensor licensee
  guarantor cosigner co-signer subtenant sublessee sublessor student householder consultant employee
  contract-holder applicant
`);

export const RELATION = `(?:[Ee]mergency [Cc]ontact|[Nn]ext of [Kk]in|${inAnyCase(`
  spouse wife husband son daughter child children mother father parent guardian brother sister carer
  referee
`)})`;

export const OFFICE = inAnyCase(`
  manager trustee partner broker president director secretary officer agent witness esq notary
  superintendent caretaker
`);

export const BUSINESS = inAnyCase(`
  ltd limited llc l\\.l\\.c llp lp l\\.p inc incorporated corp corporation company co plc pty pte gmbh
  trust bank partners partnership group holdings properties property realty estates lettings homes
  housing management associates association apartments investments ventures capital services
  council university college agency authority fund reit solicitors
`);

export const STREET = inAnyCase(`
  street st road rd avenue ave lane ln drive dr close court ct place pl way walk row terrace crescent
  boulevard blvd parkway pkwy highway square gardens grove hill mews park parade circle trail view
  rise green gate loop alley cir ter pike plaza turnpike hwy wharf quay
`);

export const LANDMARK = inAnyCase(`
  house hall building tower centre center school hospital church library museum airport station
  bridge dock county township city town creek river harbor harbour lake island bay valley ranch farm survey subdivision
  addition tract foundation institute act law day
`);

/** The United States, by their postal codes and by the last words of their names. */
export const STATE = `(?:${alternatives(`
  A[KLRZ] C[AOT] D[CE] FL GA HI I[ADLN] K[SY] LA M[ADEINOST] N[CDEHJMVY] O[HKR] PA RI S[CD] T[NX] UT
  V[AT] W[AIVY] Alabama Alaska Arizona Arkansas California Carolina Colorado Connecticut Dakota
  Delaware Florida Georgia Hampshire Hawaii Idaho Illinois Indiana Iowa Island Jersey Kansas Kentucky
  Louisiana Maine Maryland Massachusetts Mexico Michigan Minnesota Mississippi Missouri Montana
  Nebraska Nevada Ohio Oklahoma Oregon Pennsylvania Tennessee Texas Utah Vermont Virginia Washington
  Wisconsin Wyoming York
`)})`;

/** Capitalised in contracts and forms, and never part of a person's name. */
export const NOT_A_NAME = new RegExp(
  `^(?:${PARTY}|${OFFICE}|${inAnyCase(`
    the this that these those a an and or of to in on at by for as if is are be no not any all each
    such it its we you your our they his her with from under between shall must please name names
    full first last print printed date dated signed signature sign title address email phone
    telephone mobile contact details agreement lease tenancy premises rent deposit term section
    clause schedule exhibit article part page act notice form insert party parties building unit flat
    apartment suite floor state county city united vice chief executive senior general counsel legal
    department office box note witnesseth whereas here sir sirs madam authorised authorized signatory age
    postal postcode province country relationship occupation assured
  `)})s?$`,
);
