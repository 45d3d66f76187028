import type { Document, Finding, Span } from '../../document/document';
import { isWordDocument } from '../../document/formats';
import { isKept } from '../keep-list';
import { textsOf, type PlacedText } from '../texts';
import { findAddresses } from './addresses';
import { WordUse } from './capitals';
import { TextAsCells } from './cells';
import { findEmails, findHandles } from './contacts';
import { findBirthDates, findDates } from './dates';
import { NameParts } from './name-parts';
import { findNames, type PersonName } from './names';
import { findNumbers } from './numbers';
import { findSignatures } from './signatures';

/** A stretch of a text that may identify a person, and as what. */
interface PersonalDetail extends Span {
  detail: string;
}

/**
 * Whatever on the pages may identify a person, whether or not it can be seen, unless it is known
 * to be harmless or is on the keep-list. `others` are texts of the file that are on no page.
 */
export function findPersonalData(
  document: Document,
  keep: string[],
  others: PlacedText[] = [],
): Finding[] {
  const use = new WordUse(document.text);
  const texts = [...textsOf(document), ...others].map((placed) => {
    const cells = new TextAsCells(placed.text);
    return { placed, cells, names: findNames(cells, use) };
  });
  const parts = new NameParts(
    texts.flatMap(({ names }) => names),
    use,
  );
  const inText = texts.flatMap(({ placed, cells, names }) =>
    itemsIn(cells, [...names, ...parts.findIn(cells)], use)
      .filter((item) => !isKept(placed, item, keep))
      .map((item): Finding => ({
        kind: 'personal-data',
        page: placed.pageAt(item.start),
        text: placed.text.slice(item.start, item.end),
        detail: placed.holder ? `${item.detail} in ${placed.holder}` : item.detail,
        rects: placed.rectsOf(item),
        ...(isWordDocument(document) &&
          placed === texts[0]?.placed && { spanInFile: { start: item.start, end: item.end } }),
      })),
  );
  const signatures = findSignatures(document).map((rect): Finding => ({
    kind: 'personal-data',
    page: rect.page,
    text: '',
    detail: 'signature',
    rects: [rect],
  }));
  return [...inText, ...signatures];
}

function itemsIn(cells: TextAsCells, names: PersonName[], use: WordUse): PersonalDetail[] {
  const { text } = cells;
  const as = (detail: string, spans: Span[]): PersonalDetail[] =>
    spans.map((span) => ({ ...span, detail }));
  const people = joined(names.filter(({ detail }) => detail === 'name'));
  const dates = findDates(text);
  return joined([
    ...as('email address', findEmails(text)),
    ...as('account or web address', findHandles(text)),
    ...as('date of birth', findBirthDates(cells, dates, people)),
    ...people,
    ...as('address', findAddresses(cells, people, use)),
    ...findNumbers(cells, dates),
    ...names,
  ]);
}

/** Makes one of items that overlap, such as a surname and its email address. The longest names it. */
function joined(items: PersonalDetail[]): PersonalDetail[] {
  const result: PersonalDetail[] = [];
  for (const { start, end, detail } of items.toSorted(
    (a, b) => a.start - b.start || b.end - a.end,
  )) {
    const last = result.at(-1);
    if (!last || start >= last.end) result.push({ start, end, detail });
    else {
      if (end - start > last.end - last.start) last.detail = detail;
      last.end = Math.max(last.end, end);
    }
  }
  return result;
}
