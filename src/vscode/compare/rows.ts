import * as vscode from 'vscode';
import type { DraftDifference, DraftPlace } from '../../drafting/compare/compare';
import { markedWords } from '../../drafting/compare/wording';
import { citation, shorten } from '../../runtime/wording';
import type { Comparison, VerdictChange } from '../../service/compare';
import { placeOfQuote, type Mark } from '../marks';

/** A row of the tree, with what it lights in the old draft and in the new. */
export class DifferenceRow extends vscode.TreeItem {
  children: DifferenceRow[] = [];
  marks: [old: Mark[], next: Mark[]] = [[], []];
  /** Otherwise it is lit only while it is selected. */
  isAlwaysLit = false;
}

const WORDS_SHOWN = 60;
const TOOLTIP_LENGTH = 1200;
const ICONS = {
  changed: 'diff-modified',
  added: 'diff-added',
  removed: 'diff-removed',
  moved: 'arrow-swap',
};

/** What was not tracked, then the verdicts that changed, then the rest. */
export function rowsOf({ differences, verdicts }: Comparison): DifferenceRow[] {
  const rows = (tracked: boolean): DifferenceRow[] =>
    differences.flatMap((each, at) =>
      each.tracked === tracked ? differenceRow(each, `${at}`) : [],
    );
  const groups: [string, string, DifferenceRow[]][] = [
    ['Not tracked', 'warning', rows(false)],
    ['Verdicts that changed', 'law', verdicts.map(verdictRow)],
    ['Tracked', 'edit', rows(true)],
  ];
  return groups
    .filter(([, , children]) => children.length > 0)
    .map(([label, icon, children]) =>
      Object.assign(new DifferenceRow(label, vscode.TreeItemCollapsibleState.Expanded), {
        children,
        description: `${children.length}`,
        iconPath: new vscode.ThemeIcon(icon),
      }),
    );
}

function differenceRow(difference: DraftDifference, id: string): DifferenceRow {
  const { change, before, after, touches, old, new: next } = difference;
  const place = next ?? old;
  const [gone, come] = [changedWords(before, old), changedWords(after, next)];
  const words = gone && come ? `${gone} → ${come}` : come ? `+ ${come}` : gone && `− ${gone}`;
  const from = change === 'moved' && old ? `moved from ${citation(old)}` : '';
  const row = new DifferenceRow(place?.clause || `Page ${place?.page ?? 1}`);
  row.description = [words, from, ...touches].filter(Boolean).join(' · ');
  row.iconPath = new vscode.ThemeIcon(
    ICONS[change],
    touches.length > 0 ? new vscode.ThemeColor('list.warningForeground') : undefined,
  );
  row.tooltip = [
    old && `Was (${citation(old)}): ${shorten(before, TOOLTIP_LENGTH)}`,
    next && `Now (${citation(next)}): ${shorten(after, TOOLTIP_LENGTH)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
  row.isAlwaysLit = true;
  row.marks = [
    marksOf(old, id, 'finding', `Old words: ${change}`),
    marksOf(next, id, 'quote', `New words: ${change}`),
  ];
  return row;
}

function changedWords(text: string, place: DraftPlace | undefined): string {
  const words = markedWords(text, place).flatMap((each) => (each.differs ? each.text : []));
  return shorten(words.join(' … '), WORDS_SHOWN);
}

/** Its changed words or, where this side has none, the whole provision. */
function marksOf(
  place: DraftPlace | undefined,
  id: string,
  tone: Mark['tone'],
  label: string,
): Mark[] {
  if (!place) return [];
  const isWhole = place.words.length === 0;
  return (isWhole ? [place] : place.words).map(({ rects, start, end }, at) => ({
    ...{ id: `${id}.${at}`, label, rects, span: { start, end } },
    tone: isWhole ? 'passage' : tone,
  }));
}

function verdictRow({ rule, title, before, after }: VerdictChange): DifferenceRow {
  const row = new DifferenceRow(title);
  row.description = `${before.verdict} → ${after.verdict}`;
  row.tooltip = `Was: ${before.reason}\n\nNow: ${after.reason}`;
  const marks = ({ evidence }: VerdictChange['before']): Mark[] =>
    evidence.map((quote, at) => ({
      id: `${rule}.${at}`,
      tone: 'passage',
      label: title,
      ...placeOfQuote(quote),
    }));
  row.marks = [marks(before), marks(after)];
  return row;
}
