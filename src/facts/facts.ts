import type { Document, Span } from '../document/document';
import type { Measure } from '../quantities/measures';
import type { Period } from '../quantities/quantity';
import { changesOf, changesTo, laterProvisionsOn, supersederOf, type Change } from './changes';
import type { Fact } from './fact';
import { instrumentAt } from './instruments/find-instruments';
import type { Instrument } from './instruments/instrument';
import { missingChangesOf, type MissingChange } from './instruments/missing';
import { inOrderOfEffect } from './instruments/order';
import { partiesNamedIn, type NamedParty, type Role } from './parties/named-parties';
import { partyOf } from './parties/party';
import { remember } from './remember';
import { rentOn } from './rent/rent-during';
import { rentOf } from './rent/schedule';
import type { RentStep } from './rent/step';
import { supersededIn, type Superseded } from './superseded';
import { breakDateOf, breakNoticeOf, renewalNoticeOf, type NoticeWindow } from './terms/options';
import { depositOf } from './terms/security';
import { endOf } from './terms/end';
import { startOf } from './terms/start';
import { termLengthOf } from './terms/term-length';
import { definedTermsOf, type DefinedTerm } from './text/defined-terms';
import { entriesOf, type Entry } from './text/entries';
import { provisionsOf, type Provision } from './text/provisions';

/** What a contract states. Each part is read when it is first asked for, and only once. */
export class Facts {
  constructor(readonly document: Document) {}

  /** In the order in which they took effect. */
  get instruments(): Instrument[] {
    return inOrderOfEffect(this.document);
  }

  get missingChanges(): MissingChange[] {
    return missingChangesOf(this.document);
  }

  instrumentAt(offset: number): Instrument {
    return instrumentAt(this.document, offset);
  }

  partiesNamedIn(instrument: Instrument): NamedParty[] {
    return partiesNamedIn(this.document, instrument);
  }

  get provisions(): Provision[] {
    return provisionsOf(this.document);
  }

  get entries(): Entry[] {
    return entriesOf(this.document);
  }

  get definedTerms(): DefinedTerm[] {
    return definedTermsOf(this.document);
  }

  get changes(): Change[] {
    return changesOf(this.document);
  }

  get superseded(): Superseded[] {
    return supersededIn(this.document);
  }

  changesTo(span: Span): Change[] {
    return changesTo(this.document, span);
  }

  supersederOf(span: Span): Change | undefined {
    return supersederOf(this.document, span);
  }

  laterProvisionsOn(subject: RegExp, offset: number): Provision[] {
    return laterProvisionsOn(this.document, subject, offset);
  }

  party(role: Role): Fact<string> {
    return partyOf(this.document, role);
  }

  /** The first day of the term, as YYYY-MM-DD. */
  get start(): Fact<string> {
    return startOf(this.document);
  }

  get end(): Fact<string> {
    return endOf(this.document);
  }

  /** As first granted. */
  get termLength(): Fact<Period> {
    return termLengthOf(this.document);
  }

  get deposit(): Fact<Measure> {
    return depositOf(this.document);
  }

  /** As the last instrument to set it has it. */
  get rent(): Fact<RentStep[]> {
    return rentOf(this.document);
  }

  get renewalNotice(): Fact<NoticeWindow> {
    return renewalNoticeOf(this.document);
  }

  get breakDate(): Fact<string> {
    return breakDateOf(this.document);
  }

  get breakNotice(): Fact<NoticeWindow> {
    return breakNoticeOf(this.document);
  }

  rentOn(iso: string): Fact<RentStep> {
    return rentOn(this.document, iso);
  }
}

export const factsOf = remember((document: Document) => new Facts(document));
