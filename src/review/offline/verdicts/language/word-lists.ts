import { isStopTerm, termsOf } from '../../../../search/words';
import type { SentenceWord } from './words';

/** Words that any clause may use, whatever it is about. */
const PLAIN = new Set(
  termsOf(`within without per plus least most less more later earlier prior ahead advance beforehand
  following next exceed excess maximum minimum limit cap total aggregate amount sum rate equal equivalent
  greater lesser higher lower whichever only never neither either every one same first last whole entire
  pay payment payable due owe give provide furnish deliver serve send mail issue post lodge tender hand
  make take hold keep maintain carry obtain procure receive collect leave ask put place use come
  apply assess impose incur bear add subject set fix mean state say specify show call consider deem
  become remain run require oblige obligate agree covenant undertake promise entitle right option
  reserve permit allow grant elect choose wish desire decide intend intent ensure
  lease agreement contract tenancy party premises property home unit apartment dwelling house flat
  residence suite bedroom theretofore room building section clause paragraph article rule test document term terms provision
  general miscellaneous obligation covenant date day week month year hour period time event case
  hereof hereunder herein hereto thereof therein thereto therefor thereon whenever unless except until
  once however provided otherwise instead lieu increase reduce rise amend change additional
  further extra together daily weekly monthly annual annum forth thereafter always arrangement townhome townhouse cottage condominium above below person behalf notwithstanding contrary since because percent installment constitute occurrence occur effect thereupon still accrue accordance pursuant even ask non none anything nothing itself himself herself themselves whatever whatsoever unto upon way length expression item`),
);

/** They leave a clause on its subject, but a requirement that asks for one means it. */
const DESCRIBING = new Set(
  termsOf(`written writing reasonable express actual full single flat cash refundable standard initial
  original base basic current applicable ordinary normal regular routine lawful business calendar clear
  consecutive previous sole balance remainder rest unused portion part sign signing execution
  commencement start purpose reason necessary administrative liquidated immediately promptly calculate possession count receipt act housing demand request perform occupancy comply compliance simple proper sufficient enough discretion`),
);

/** How a thing is paid, held or done. Beside a promise, they take nothing from it. */
const MANNERS = new Set(
  termsOf(`check cheque money order funds bank account escrow trust forwarding address deduct deduction
  itemize itemized statement faithful end expiration human stay good security damages affect judgment force situation condition throughout health safety code shorter move agent contractor`),
);

/** The usual headings of a lease. Under one, a figure is not about another's subject. */
const MATTERS = new Set(
  termsOf(`default breach remedies casualty fire damage destruction condemnation taking domain bankruptcy
  insolvency abandonment military pet animal cat dog parking garage storage key utilities insurance indemnity
  relocation transfer assignment subletting recapture guaranty guarantor subordination estoppel mortgage hazardous
  environmental signage alterations improvements construction holdover expansion refusal interruption`),
);

/** Ways to say that a tenancy is over, from which many a deadline runs. */
export const ENDINGS = termsOf(
  'end terminate termination expire expiration vacate move leave surrender possession key',
);

export const PAYING = termsOf('pay payable payment due');

export const isPlain = ({ term, party, figure, isDefinedTerm }: SentenceWord): boolean =>
  !!(party ?? figure ?? isDefinedTerm) || term.length < 2 || isStopTerm(term) || PLAIN.has(term);

export const isManner = (word: SentenceWord | undefined): boolean => MANNERS.has(word?.term ?? '');

export const isMatter = ({ term }: SentenceWord): boolean => MATTERS.has(term);

export const isDescribing = ({ term }: SentenceWord): boolean => DESCRIBING.has(term);
