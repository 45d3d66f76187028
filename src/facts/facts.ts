import type { Document, Span } from '../document/document';
import { changesOf, changesTo, supersederOf, type Change } from './changes';
import type { Fact } from './fact';
import { instrumentAt } from './instruments/find-instruments';
import type { Instrument } from './instruments/instrument';
import { missingChangesOf, type MissingChange } from './instruments/missing';
import { inOrderOfEffect } from './instruments/order';
import { partiesNamedIn, type NamedParty } from './parties/named-parties';
import { remember } from './remember';
import { rentOf } from './rent/schedule';
import type { RentStep } from './rent/step';
import { supersededIn, type Superseded } from './superseded';
import { definedTermsOf, type DefinedTerm } from './text/defined-terms';
import { entriesOf, type LabelledValue } from './text/entries';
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

  get entries(): LabelledValue[] {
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

  /** As the last instrument to set it has it. */
  get rent(): Fact<RentStep[]> {
    return rentOf(this.document);
  }
}

export const factsOf = remember((document: Document) => new Facts(document));
