import type { Document } from '../../document/document';
import type { WordPackage } from '../../document/word/package';
import type { Element } from '../../document/word/xml';
import type { Rule } from '../../rules/rule';
import { sentencesOf } from '../../document/sentences';
import type { IssueProposal } from './choices';
import type { MarkedUp } from './mark-up';
import { applySplices } from './revision-xml';
import { withOursRejected } from './rejection';
import { inTermsOf } from './terms';

/** A new clause may have this much besides its wording: its number and its heading. */
const LONGEST_HEADING = 200;
const NEW_CLAUSE = '\0';
/** A shorter sentence of a note, such as "Be firm.", may stand in any text by chance. */
const SHORTEST_SECRET = 20;

const squeeze = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{P}\p{Sc}\0]/gu, '')
    .replace(/\p{Pd}/gu, '-');

/** Whether rejecting our changes gives the original, with its own changes and comments. */
export function rejectsToOriginal(
  original: WordPackage,
  copy: WordPackage,
  { ownIds }: MarkedUp,
): boolean {
  const isOurs = ({ attributes }: Element): boolean => ownIds.has(Number(attributes['w:id']));
  const same = (a: Element | undefined, b: Element | undefined): boolean =>
    !a || (!!b && withOursRejected(a, () => false) === withOursRejected(b, isOurs));
  const [before, after] = [original.unpack(), copy.unpack()];
  const [comments] = original.related('comments');
  const mayChange = (path: string): boolean =>
    [original.main.path, comments?.path].includes(path) ||
    (!comments && /^\[Content_Types\]\.xml$|\.rels$/i.test(path));
  return (
    same(original.main.root, copy.main.root) &&
    same(comments?.root, copy.related('comments')[0]?.root) &&
    Object.entries(before).every(
      ([path, bytes]) =>
        mayChange(path) || Buffer.compare(bytes, after[path] ?? new Uint8Array(1)) === 0,
    )
  );
}

/** Whether accepting them changes only what was meant: every other word, and number, is the same. */
export function acceptsAsMeant(
  original: Document,
  copy: Document,
  { splices, newClauses }: MarkedUp,
): boolean {
  const places = [...Map.groupBy(newClauses, ({ after }) => after)].sort(([a], [b]) => a - b);
  const marks = places.map(([after]) => ({ start: after, end: after, text: NEW_CLAUSE }));
  const [first = '', ...kept] = squeeze(applySplices(original.text, [...splices, ...marks])).split(
    NEW_CLAUSE,
  );
  const text = squeeze(copy.text);
  let at = first.length;
  const isAsMeant = places.every(([, clauses], index) => {
    const ends = clauses.map(({ wording }) => {
      const found = text.indexOf(squeeze(wording), at);
      return found < 0 ? Infinity : found + squeeze(wording).length;
    });
    const end = Math.max(...ends);
    const room = clauses.reduce((sum, { wording }) => sum + wording.length + LONGEST_HEADING, 0);
    const isNear = end - at <= room;
    at = end + (kept[index]?.length ?? 0);
    return isNear && text.startsWith(kept[index] ?? '', end);
  });
  return text.startsWith(first) && isAsMeant && at === text.length;
}

/** The titles of the rules whose own notes, or fallbacks, are in the copy and not in the original. */
export function leakedRules(
  original: Document,
  copy: Document,
  rules: Rule[],
  choices: IssueProposal[],
): string[] {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const allOf = ({ text, findings }: Document): string =>
    letters([text, ...findings.map((each) => each.text)].join(' '));
  const [before, after] = [allOf(original), allOf(copy)];
  const forms = (text = ''): string[] => [text, inTermsOf(original, text)].map(letters);
  return rules
    .filter(({ id, position }) => {
      const { internalNote: note = '', fallbacks, wording, noteToOtherSide } = position;
      const chosen = choices.find((choice) => choice.rule === id && choice.isOwnWording)?.wording;
      const open = [wording, noteToOtherSide].flatMap(forms);
      const notes = sentencesOf(note)
        .map(({ start, end }) => letters(note.slice(start, end)))
        .filter((each) => each.length >= SHORTEST_SECRET);
      const heldBack = fallbacks
        .flatMap(forms)
        .filter((each) => !forms(chosen).some((own) => own.includes(each)));
      return [
        ...notes,
        ...(letters(note).length >= SHORTEST_SECRET / 2 ? [letters(note)] : []),
        ...heldBack,
      ].some(
        (secret) =>
          secret &&
          after.includes(secret) &&
          !before.includes(secret) &&
          !open.some((each) => each.includes(secret)),
      );
    })
    .map(({ title }) => title);
}
