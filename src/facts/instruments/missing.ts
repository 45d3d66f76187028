import type { Document, Span } from '../../document/document';
import { remember } from '../remember';
import { instrumentsOf } from './find-instruments';
import { isOriginal, type Instrument } from './instrument';
import { inOrderOfEffect } from './order';
import { kindOfTitle, ordinalOf } from './titles';

export interface MissingChange extends Span {
  title: string;
}

/** One particular amendment, as against boilerplate on how any amendment must be made. */
const NAMED = new RegExp(
  [
    String.raw`(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d+(?:st|nd|rd|th)) (?:lease )?(?:amendment|addendum)`,
    String.raw`(?:amendment|addendum) (?:no\.?|number|#) ?\d+`,
    String.raw`(?:amendment|addendum|deed of variation|side letter)(?: to (?:the )?lease)?,? dated`,
    String.raw`(?:the|attached|see) (?:[\w-]+ ){0,3}(?:addendum|deed of variation|side letter)`,
  ]
    .map((form) => String.raw`\b${form}\b`)
    .join('|'),
  'gi',
);

/** The amendments, addenda and side letters that the text names and does not hold. */
export const missingChangesOf = remember((document: Document): MissingChange[] => {
  const instruments = instrumentsOf(document);
  return [...document.text.matchAll(NAMED)].flatMap(({ 0: title, index: start }) => {
    const [kind, ordinal] = [kindOfTitle(title), ordinalOf(title)];
    const isHeld = instruments.some(
      (each) => each.kind === kind && (!ordinal || (each.ordinal ?? 1) === ordinal),
    );
    return isHeld ? [] : [{ title, start, end: start + title.length }];
  });
});

/** The opening of `paper`, where it is the first to show that an earlier amendment is not here. */
export function gapBefore(document: Document, paper: Instrument): Span | undefined {
  const later = inOrderOfEffect(document).filter((each) => !each.attachedTo && !isOriginal(each));
  const missingAt = (at: number): number => {
    const { ordinal = 1, recited = [] } = later[at] ?? {};
    const dates = recited.flatMap(({ kind, date }) => (kind === 'amendment' && date?.iso) || []);
    return Math.max(0, Math.max(ordinal - 1, new Set(dates).size) - at);
  };
  const at = later.indexOf(paper);
  if (at < 0 || later.slice(0, at).some((_, before) => missingAt(before) >= missingAt(at)))
    return undefined;
  const title = { start: paper.start, end: document.text.indexOf('\n', paper.start) };
  return missingAt(at) > 0
    ? (paper.recited.findLast(({ kind }) => kind === 'amendment') ?? title)
    : undefined;
}
