import { PDFDict, PDFStream, type PDFObject, type PDFPageLeaf } from '@cantoo/pdf-lib';
import { contentOf, dictionaryAt, itemsAt, key, nameAt } from './objects';

/** Pictures and forms; and patterns and soft masks, which can hold either. */
const KINDS = ['XObject', 'Pattern', 'ExtGState'];

/** Resources that pages share, or inherit, may still list something as it was before erasing. */
export function dropUnusedResources(pages: PDFPageLeaf[]): void {
  const used = new Map<PDFDict, Set<string>>();
  const visit = (content: PDFObject[], resources: PDFDict | undefined): void => {
    const lists = KINDS.flatMap((kind) => dictionaryAt(resources, kind) ?? []);
    const operators = content.map(contentOf).join('\n');
    const mentioned = new Set(operators.match(/\/[^\s/]+(?=\s+(?:Do|scn|SCN|gs)\b)/g));
    for (const list of lists) {
      const names = used.get(list) ?? new Set();
      used.set(list, names);
      for (const name of mentioned) {
        if (names.has(name)) continue;
        names.add(name);
        const drawn = drawingOf(list.lookup(key(name.slice(1))));
        if (drawn) visit([drawn], dictionaryAt(drawn.dict, 'Resources') ?? resources);
      }
    }
  };
  for (const page of pages) {
    const resources = page.Resources();
    if (resources && !page.has(key('Resources')))
      page.set(key('Resources'), page.context.register(resources));
    visit(itemsAt(page, 'Contents'), resources);
  }
  for (const page of pages) page.Parent()?.ascend((parent) => parent.delete(key('Resources')));
  for (const [list, names] of used) {
    for (const name of list.keys()) if (!names.has(name.asString())) list.delete(name);
  }
}

/** The content that a form, a tiling pattern or a soft mask draws. */
function drawingOf(resource: PDFObject | undefined): PDFStream | undefined {
  const stream =
    resource instanceof PDFDict ? dictionaryAt(resource, 'SMask')?.lookup(key('G')) : resource;
  return stream instanceof PDFStream && nameAt(stream.dict, 'Subtype') !== 'Image'
    ? stream
    : undefined;
}
