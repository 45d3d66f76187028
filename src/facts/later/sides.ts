import type { Document } from '../../document/document';
import { paperOf } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import { partiesNamedIn } from '../parties/named-parties';
import { isCompanyName, nameKey } from '../parties/names';
import type { Provision } from '../text/provisions';
import { isMeantBy, SIDE_MATTER, SUBJECTS } from './subjects';

type LeaseSide = 'landlord' | 'tenant';

/** Whether a later sentence that may change a party is known to leave this side's alone. */
export function sparesSide(document: Document, side: LeaseSide, provision: Provision): boolean {
  const { text, instrument, isRecital } = provision;
  const subject = SUBJECTS[side];
  const other = side === 'landlord' ? 'tenant' : 'landlord';
  const parties = inOrderOfEffect(document).flatMap((paper) => partiesNamedIn(document, paper));
  const words = parties.reduce((rest, { name }) => rest.replaceAll(name, ''), text);
  if (subject.name.test(words) && instrument.kind !== 'assignment' && !isRecital) return false;

  // A paper that opens by naming the party can only change it in words that say so.
  const isSettled =
    instrument.kind === 'assignment' ||
    partiesNamedIn(document, paperOf(instrument)).some(({ role }) => role === side);
  if (isSettled)
    return (
      isRecital ||
      !isMeantBy(subject, words) ||
      SIDE_MATTER.test(words) ||
      /\b(?:not?|if|any)\b/i.test(words) ||
      (instrument.kind === 'assignment' && !isNamed(side)) ||
      isOthers()
    );
  return isOthers();

  function isOthers(): boolean {
    return (isNamed(other) || SUBJECTS[other].name.test(words)) && !isNamed(side);
  }

  /** A person may be named by a first name alone. */
  function isNamed(role: LeaseSide): boolean {
    return parties
      .filter((party) => party.role === role)
      .flatMap(({ name }) => (isCompanyName(name) ? [name] : name.split(' ')))
      .some((name) => /^\p{Lu}.{2}/u.test(name) && nameKey(text).includes(nameKey(name)));
  }
}
