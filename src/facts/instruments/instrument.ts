import type { Span } from '../../document/document';
import type { WrittenDate } from '../text/figures';

/**
 * `contract` is an agreement that is no lease. `confirmation` records the dates that a lease left
 * open. `other` changes nothing: an estoppel certificate, a subordination agreement.
 */
export type InstrumentKind =
  | 'lease'
  | 'sublease'
  | 'contract'
  | 'amendment'
  | 'assignment'
  | 'consent'
  | 'confirmation'
  | 'guaranty'
  | 'letter'
  | 'rider'
  | 'exhibit'
  | 'other';

/** One signed paper, or something attached to one. Instruments do not overlap. */
export interface Instrument extends Span {
  kind: InstrumentKind;
  /** As written. Empty where it has none. */
  title: string;
  /** For people: "lease", "First Amendment", "Exhibit B". */
  name: string;
  /** 3 for a Third Amendment. */
  ordinal: number | undefined;
  /** The date that it gives itself. */
  date: WrittenDate | undefined;
  /** Its title, parties and recitals: all that stands before its operative words. */
  opening: Span;
  /** What an exhibit or a rider belongs to. */
  attachedTo: Instrument | undefined;
  /** The earlier instruments that its opening names, with or without a date. */
  recited: RecitedInstrument[];
}

export interface RecitedInstrument extends Span {
  kind: InstrumentKind;
  title: string;
  ordinal: number | undefined;
  date: WrittenDate | undefined;
}

/** Whether it is the agreement itself, as against something that changes or goes with it. */
export function isOriginal({ kind }: { kind: InstrumentKind }): boolean {
  return kind === 'lease' || kind === 'sublease' || kind === 'contract';
}

/** Whether it sets terms out for the first time, as the agreement, its exhibits and its riders do. */
export function isBase(instrument: Instrument): boolean {
  return isOriginal(paperOf(instrument)) || paperOf(instrument).kind === 'rider';
}

const SIDE_TITLE =
  /^(?!.*\b(?:amend|modif|varia|exten|renew|assign)).*\b(?:parking|garage|carport|storage|signage|patio|seating|antenna|roof\w*|pets?|animals?|temporary|licen[cs]e)\b/i;

/** A consent, or an agreement for something beside the lease. Its sums and dates are its own. */
export function isSidePaper(paper: Instrument): boolean {
  return paper.kind === 'consent' || (!isOriginal(paper) && SIDE_TITLE.test(paper.title));
}

/** The paper that was signed: the instrument itself, or what it is attached to. */
export function paperOf(instrument: Instrument): Instrument {
  return instrument.attachedTo ?? instrument;
}
