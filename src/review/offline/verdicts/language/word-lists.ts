import { isStopTerm, termOf, termsOf } from '../../../../search/words';
import type { SentenceWord } from './words';

/** Tests a word against a list, whatever its ending. "Normally" is not "normal", though. */
export function anyFormOf(list: string): (word: SentenceWord) => boolean {
  const keyOf = (text: string, term: string): string => (/[^p]ly$/.test(text) ? text : term);
  const keys = new Set(list.split(/\s+/).map((text) => keyOf(text, termOf(text))));
  return ({ text, term }) => keys.has(keyOf(text, term));
}

/** Words that any clause may use, and that take nothing from it. */
export const isNeutral = anyFormOf(`be is are was were been being am do does having
  shall will must would at by for from in into of on onto out to under upon with as so than then
  there that this these those it he she him they them prior following
  within all both either same here hereof hereunder herein hereto thereof therein thereto therefor
  thereon hereinafter itself himself herself themselves whatsoever unto always give provide
  deliver serve send make require oblige obligate agree covenant undertake promise ensure acknowledge
  understand deem mean set forth state specify describe define name accordance pursuant constitute
  lease execute contract tenancy party premises property home unit apartment dwelling house flat
  residence townhome townhouse cottage condominium demised section clause paragraph article schedule
  exhibit item term terms provision obligation date period time behalf above below respect refer
  hereafter therewith therefore manner circumstances residential designee successor relating connection
  arising result consequence accordingly thereby thereunder
  construe govern interpret law benefit contain stipulate aforesaid herewith respective foregoing requirement collectively leased sublandlord`);

/** Words that name no subject, but may narrow a promise or take it back. */
const isQualifying = anyFormOf(`without per plus least most less more later earlier ahead advance
  beforehand next exceed excess maximum minimum limit cap total aggregate amount sum rate equal
  equivalent greater lesser higher lower whichever only never neither every one first last whole entire
  pay payment payable due owe mail issue post lodge tender hand take hold keep maintain carry obtain
  procure receive collect leave ask put place use come apply assess impose incur bear add subject fix
  say show call consider become remain run entitle right option reserve permit allow grant elect choose
  wish desire decide intend intent test agreement general miscellaneous
  day week month year hour whenever unless except until once however otherwise instead lieu increase
  reduce rise amend additional further extra together daily weekly monthly annual annum
  thereafter theretofore notwithstanding contrary since percent occurrence occur
  effect thereupon still accrue even non none nothing whatever length expression event case furnish sole solely alone entirely strictly line`);

/** They leave a clause on its subject, but a requirement that asks for one means it. */
export const isDescribing = anyFormOf(`written writing reasonable reasonably commercially express
  expressly actual actually full fully applicable lawful lawfully business calendar clear consecutive
  previous purpose necessary promptly duly proper properly comply compliance perform receipt act action working formal valid prescribed`);

/** The usual headings of a lease. Under one, a figure is not about another's subject. */
export const isMatter = anyFormOf(`default breach remedies casualty fire damage destruction
  condemnation taking domain bankruptcy insolvency abandonment military pet animal cat dog parking
  garage storage key utilities insurance indemnity relocation transfer assignment subletting recapture
  guaranty guarantor subordination estoppel mortgage hazardous environmental signage alterations
  improvements construction holdover expansion refusal interruption`);

/** Ways to say that a tenancy is over, from which many a deadline runs. */
export const ENDINGS = termsOf(
  'end terminate termination expire expiration vacate move leave surrender possession key',
);

export const PAYING = termsOf('pay payable payment due');

/** Whether a word says nothing of what its clause is about. */
export const isPlain = (word: SentenceWord): boolean =>
  !!(word.party ?? word.figure ?? word.isDefinedTerm) ||
  /^(?:.?|\d+)$/.test(word.term) ||
  isStopTerm(word.term) ||
  isNeutral(word) ||
  isQualifying(word);
