import type { Mention } from './labelled';

/** The parts of a sentence that bear on one of its figures. */
export interface OwnWords {
  /** The few words on either side. */
  beside: string;
  own: string;
  /** The earlier parts that hold no rival figure. */
  shared: string;
}

/** A sentence goes on to another duty. */
const NEXT_PART =
  /;|, (?:and|but) | (?:and|but) (?=(?:[\w’']+ ){0,2}(?:shall|must|will|may|is|are) )/gi;
/** Between two figures, the words before the last of these are the first one's. */
const JOINT = /[,\t]| (?:and|n?or|plus|together with|less) /gi;
/** After a figure, what follows one of these no longer describes it. */
const GOES_ON = /, which | (?:and|plus|when) /;
const WORDS_BESIDE = 3;

export function ownWords(mention: Mention, rivals: Mention[]): OwnWords {
  const { figure, statement } = mention;
  const { text } = statement;
  const duties = [...text.matchAll(NEXT_PART)].map(({ index }) => index);
  const joints = rivals.slice(1).flatMap((next, at) => {
    const [from, to] = [rivals[at]?.figure.end ?? 0, next.figure.start];
    if (duties.some((cut) => from <= cut && cut < to)) return [];
    const gap = [...text.slice(from, to).matchAll(JOINT)];
    const joint = gap.find(([sign]) => sign === '\t') ?? gap.at(-1);
    return joint ? from + joint.index : [];
  });
  const aside = text.slice(figure.end).search(GOES_ON);
  const cuts = [0, ...duties, ...joints, ...(aside < 0 ? [] : [figure.end + aside])].sort(
    (a, b) => a - b,
  );
  const parts = cuts.map((start, at) => ({ start, end: cuts[at + 1] ?? text.length }));
  const holdsFigure = ({ start, end }: (typeof parts)[number], other: Mention): boolean =>
    start <= other.figure.start && other.figure.start < end;
  const own = parts.find((part) => holdsFigure(part, mention));
  const before = text.slice(own?.start, figure.start).trimEnd().split(/\s/);
  const after = text.slice(figure.end, own?.end).trimStart().split(/\s/);
  return {
    beside: [...before.slice(-WORDS_BESIDE), ...after.slice(0, WORDS_BESIDE)].join(' '),
    own: text.slice(own?.start, own?.end),
    shared: parts
      .filter(
        (part) => part.start < figure.start && !rivals.some((rival) => holdsFigure(part, rival)),
      )
      .map(({ start, end }) => text.slice(start, end))
      .join(' '),
  };
}
