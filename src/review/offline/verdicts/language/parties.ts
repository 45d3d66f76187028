import { isModal, isParty, isVerb } from './grammar';
import { lineOf, oneOf, type Party, type SentenceWord } from './words';

type ActingParty = Party | 'both';

const BOTH =
  /^(?:either|each|both|neither) (?:party|parties|side|one|of us|of them|may|can)\b|^(?:parties|party) (?:may|shall|must|who|wishing|desiring)\b/;
const isBeforeRecipient =
  oneOf(`to give gives giving given notify notifies notifying tell tells telling told advise advising inform informing
  serve serves serving provide provides providing send sends sending mail mails mailing hand handing
  upon on ask asks let lets letting require requires owe owes pay pays refund text call email`);
const isBeforeSubordinate = oneOf('if when after once unless before until should where of date');
const RECEIVES =
  /^(?:\w+ ){0,2}(?:receives?|gets?|entitled|(?:be|is|are|been) (?:given|notified|told|sent|served|refunded|repaid|paid|asked)|allow|permit|admit|let(?! \w+sel[fv])|grants?|consents?|have (?:\w+ ){1,3}back)\b|^(?:requires?|needs?|asks?)(?: for| at least)? #/;
const GIVES =
  /^(?:\w+ ){0,3}(?:gives?|given|notif\w+|serves?|tells?|wish\w*|wants?|intends?|elects?|decides?|chooses?|plans?|desires?|terminates?|ends?)\b/;
const isBeforeSubject = oneOf('and or but while whereas that for provided then so');
const OWNS_THE_ACT = /^(?:\w+ ){0,3}(?:notice|right|option|election|termination|intent\w*)|^#/;

/** Whose act the word at `at` belongs to, going by the words from `from` up to `to`. */
export function actorOf(
  words: SentenceWord[],
  from: number,
  to: number,
  at: number,
): ActingParty | undefined {
  let best: { actor: ActingParty; distance: number } | undefined;
  for (let index = from; index < to; index++) {
    // "Landlord may show it to buyers, lenders or tenants on notice" has one actor.
    const isListed =
      /^(?:or|and)$/.test(words[index - 1]?.text ?? '') &&
      !isVerb(words[index + 1]) &&
      words.slice(from, index).some(isModal);
    const actor = isListed ? undefined : roleOf(words, index, at);
    // A party named after the figure counts for less, unless it is tied on: "30 days from Tenant".
    const isTied =
      index - at < 7 && /^(?:by|from|for|after|of)$/.test(words[index - 1]?.text ?? '');
    const distance = index < at ? at - index : isTied ? 0 : index - at + words.length;
    if (actor && (!best || distance < best.distance)) best = { actor, distance };
  }
  return best?.actor;
}

function roleOf(words: SentenceWord[], index: number, at: number): ActingParty | undefined {
  const [before, word] = [words[index - 1], words[index]];
  if (BOTH.test(lineOf(words, index, index + 3))) return 'both';
  if (
    !word ||
    !isParty(word) ||
    /^(?:either|each|both) of$/.test(lineOf(words, index - 2, index))
  ) {
    return undefined;
  }
  if (isPaired(words, index, 2) || isPaired(words, index, -2)) return 'both';
  if (before?.party === word.party) return undefined;
  const { party } = word;
  const other = party === 'landlord' ? 'tenant' : 'landlord';
  const after = lineOf(words, index + 1, index + 7);
  const lead = lineOf(words, index - 2, index);
  if (word.isPossessive) return OWNS_THE_ACT.test(after) ? party : undefined;
  if (/(?:paid|deposited|made|caused|owed|designated|provided|held|left) by$/.test(lead))
    return undefined;
  if (/\b(?:by|from|required of)$/.test(lead)) return party;
  // "Allow Landlord to enter", but "allow Landlord two hours' notice".
  if (/\b(?:permit|allow|admit)$/.test(lead)) return after.startsWith('#') ? other : party;
  if (isBeforeRecipient(before) && !word.mark && !after.startsWith('who ')) {
    // Whoever is let in, or given access, is the one who enters.
    const isLetIn = /^(?:let\w* \w+ in|\w+ \w+ (?:\w+ )?access(?! notice))/.test(
      lineOf(words, index - 1, index + 4),
    );
    return isLetIn ? party : other;
  }
  const leaves = before?.text === 'before' && /^(?:moves?|vacates?|leaves?)\b/.test(after);
  const acts = index > at ? leaves : GIVES.test(after);
  if (isBeforeSubordinate(before) && !word.mark && !acts) return undefined;
  if (
    index > at &&
    !isVerb(words[index + 1]) &&
    !acts &&
    before?.text !== 'for' &&
    word.mark !== '('
  ) {
    return undefined;
  }
  const opensClause =
    !before || word.mark !== '' || isBeforeSubject(before) || isBeforeSubordinate(before);
  const isSubject = opensClause || isVerb(words[index + 1]) || isVerb(words[index + 2]);
  if (!isSubject) return undefined;
  return RECEIVES.test(after) ? other : party;
}

/** "Landlord or Tenant may", but not "notice to Tenant and Landlord may". */
function isPaired(words: SentenceWord[], index: number, step: 2 | -2): boolean {
  const [one, joint, two] = [words[index], words[index + step / 2], words[index + step]];
  const opener = words[Math.min(index, index + step) - 1];
  const isJoint = /^(?:or|and|nor)$/.test(joint?.text ?? '') && !joint?.mark;
  return isJoint && isParty(two) && two?.party !== one?.party && !isBeforeRecipient(opener);
}
