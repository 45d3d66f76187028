import type { Document } from '../../document/document';
import { overlaps } from '../../document/places';
import { findMeasures, type FoundMeasure } from '../../quantities/measures';
import { notationOf } from '../../quantities/notation';
import { remember } from '../remember';
import { figuresOfKind, withSignsJoined, type FigureOf } from './figures';
import { termProvisionsOf, type Provision } from './provisions';

/** A figure in its sentence, with the names that the sentence gives it. */
export interface NamedFigure {
  figure: FoundMeasure | FigureOf<'date'>;
  provision: Provision;
  before: string;
  after: string;
  /** In lower case: "security deposit" for "a Security Deposit of $900". */
  names: string[];
  /** Whether it cannot be trusted: words and digits disagree, or OCR is unsure. */
  isDoubtful: boolean;
}

const SMALL_WORDS =
  'the|a|an|this|that|such|said|its|his|her|their|your|my|our|any|each|no|and|or|but|as|at|by|for|from|in|into|on|to|with|within|upon|if|when|then|which|who|is|are|was|be|been|shall|will|must|may|has|have|had|pay|pays|paid|owes?|holds?|incurs?|charged|plus|not|per|payable|due|applies|before|after|under|hereunder|herein|hereby|representing|being|including|of(?! (?:credit|term|lease|the (?:lease|term|tenancy)))';
const WORD = String.raw`(?!(?:${SMALL_WORDS})\b)[\p{L}][\p{L}’'/-]*`;
const NAME = String.raw`(?:${WORD} ){0,5}${WORD}`;
const ABOUT = String.raw`(?: (?:payable|due|required|held|reserved|hereunder|(?:for|of|under|during) (?:the|this) (?:\w+ )?(?:premises|property|lease year|(?:sub)?lease|agreement|tenancy|term)|for that month))*`;
const LINK = String.raw`(?:[ ,]*(?:[:\t=]|\b(?:is|are|was|shall|will|be|mean|means|equals?|equal to|equivalent to|of|in|an?|the|total|initial|face|amount|sum|rate|hereby|now|currently|agreed|deemed|amended|changed|revised|increased to|reduced to|decreased to|extended to|(?:amended|changed|revised) to|to be|set at|fixed at|totall?ing|approximately|costs?|(?:occur(?:red)?|(?<=be )) ?on|for|period|being)\b))+[ _.\t]*`;
const NAME_BEFORE = new RegExp(
  String.raw`(?<![\p{L}’'/-])(${NAME}?)["”’]?${ABOUT}(${LINK})$`,
  'iu',
);
const LINKS =
  /[:\t=]|\b(?:(?<=^ )for|is|are|was|be|means?|equals?|equal|equivalent|of|at|totall?ing|costs?|on|being|in the amount)\b/i;
const ON_SIGNING =
  /^,? (?:upon|on|at) (?:the )?(?:signing|execution)(?: of)?(?: (?:this |the )?(?:lease|agreement))?(?=,? as )/i;
const NAME_AFTER = new RegExp(
  String.raw`^,? (?:(?:to be held )?(?:as(?: and for)?|representing|by way of)(?: (?:an?|the|its))? )?(${NAME})`,
  'iu',
);
const TAG = /^([^.;()\d$£€]{0,70}?),? ?\((?:[a-z ,]{0,40})["“] ?([^"”]{2,50}?)[,.]?["”]\)/;
const FILLER =
  /^(?:\s|[_.:]|\b(?:approximately|the|an?|sum|amount|of|equal to|period|term|initial|fixed|on)\b)*$/i;
const PAYS =
  /\b(?:pay|pays|paid|deposit(?:s|ed)?|deliver(?:ed)?|owes?|received)(?: (?:to|with))?(?: (?:the )?(?:(?:sub)?(?:landlord|lessor)|owner|us))?(?: the (?:sum|amount) of| an amount equal to)? $/i;
const OLD_VALUE =
  /\b(?:(increased|reduced|decreased|changed|amended|revised|extended) from (?:approximately )?|amended by deleting (?:the \w+ )?["“])$/i;
const NEW_VALUE =
  /^(?: [a-z ]{0,30})? to (?:approximately )?$|^["”],? and (?:substitut|insert|replac)[a-z ]{0,40}["“]$/i;
const BARE_LABEL = new RegExp(`^(${NAME}) $`, 'iu');
const LOOK_BACK = 160;

const mentionsFor = remember((document: Document) =>
  remember((provision: Provision): NamedFigure[] => {
    const { text, start } = provision;
    const dates = figuresOfKind(document, provision, 'date');
    const measures = findMeasures(withSignsJoined(text), notationOf(document.text)).map(
      (found) => ({
        ...found,
        start: start + found.start,
        end: start + found.end,
      }),
    );
    const figures = [...dates, ...measures].sort((a, b) => a.start - b.start);
    // In "increased from $900 to $1,000", only the second is the value.
    const isOld = (at: number): boolean => {
      const [figure, next] = figures.slice(at);
      return (
        !!figure &&
        next?.kind === figure.kind &&
        OLD_VALUE.test(text.slice(0, figure.start - start)) &&
        NEW_VALUE.test(text.slice(figure.end - start, next.start - start))
      );
    };
    return figures.flatMap((figure, at) => {
      if (isOld(at)) return [];
      const old = at > 0 && isOld(at - 1) ? figures[at - 1] : undefined;
      const before = old
        ? text
            .slice(0, old.start - start)
            .replace(OLD_VALUE, (_, verb = 'amended') => `${String(verb)} to `)
        : text.slice(0, figure.start - start);
      const after = text.slice(figure.end - start);
      const isAmbiguous = figure.kind === 'date' && figure.readings.length > 1;
      const isDoubtful =
        isAmbiguous ||
        !!figure.conflict ||
        document.doubts.some((doubt) => overlaps(doubt, figure));
      const mention = { figure, provision, before, after, isDoubtful };
      return [{ ...mention, names: namesOf(document, mention) }];
    });
  }),
);

export function mentionsIn(document: Document, provision: Provision): NamedFigure[] {
  return mentionsFor(document)(provision);
}

/** The provisions whose words, label or own heading speak of a subject. */
export function provisionsOn(document: Document, subject: RegExp): Provision[] {
  return termProvisionsOf(document).filter(
    ({ text, entry, headings }) =>
      subject.test(text) || subject.test(entry?.label ?? '') || subject.test(headings[0] ?? ''),
  );
}

export function mentionsOn(document: Document, subject: RegExp): NamedFigure[] {
  return provisionsOn(document, subject).flatMap((provision) => mentionsIn(document, provision));
}

export function isNamed({ names }: NamedFigure, name: RegExp): boolean {
  return names.some((each) => name.test(each));
}

export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^the |^(?:total )?amount of (?:the )?| amount$/g, '')
    .trim();
}

/** What a sentence stands under: its own label, or else its clause's heading. */
export function labelOf({ entry, headings }: Provision): string {
  return plainName(entry?.label ?? headings[0] ?? '');
}

function namesOf(
  document: Document,
  { figure, provision, before, after }: Omit<NamedFigure, 'names'>,
): string[] {
  const { entry, headings } = provision;
  const lead = before.slice(-LOOK_BACK).replace(/ ?\([^()]*\)/g, '');
  const [, named, link = ''] = NAME_BEFORE.exec(lead) ?? [];
  const [, gap = '', tag] = TAG.exec(after) ?? [];
  const isSum = figure.kind === 'money' || figure.kind === 'rent';
  const isLabelled =
    entry &&
    figure.start >= entry.value.start &&
    FILLER.test(document.text.slice(entry.value.start, figure.start));
  const trail = after.replace(ON_SIGNING, '');
  const following = isSum ? NAME_AFTER.exec(trail)?.[1] : undefined;
  const names = [
    LINKS.test(link) ? named : undefined,
    isSum || gap.trim() === '' ? tag : undefined,
    isLabelled ? entry.label : undefined,
    // A form's line may be no more than a name and a sum.
    isSum && after === '' ? BARE_LABEL.exec(before)?.[1] : undefined,
    /^,? (?:to be held |as |representing |by way )/.test(trail) ||
    /\ban? $/i.test(before) ||
    /^rent\b/i.test(following ?? '')
      ? following
      : undefined,
  ].filter(
    (name): name is string =>
      name !== undefined && !/^(?:sum|amount|landlord|lessor|dollars)$/i.test(name),
  );
  // "4. Deposit. Tenant shall pay $900": only the heading says what for.
  const isBare =
    isSum &&
    names.length === 0 &&
    PAYS.test(lead) &&
    !/^ (?:for|to|towards?)\b(?! (?:the )?(?:landlord|lessor|premises))/i.test(after);
  return (isBare ? headings.slice(0, 1) : names).map(plainName);
}
