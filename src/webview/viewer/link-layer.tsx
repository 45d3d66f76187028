import type { PDFDocumentProxy, PageViewport } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Rect } from '../../document/document';
import { rectBetween, rectStyle, type PagePoint } from './geometry';
import type { ScrollPlace } from './layout';

/** The parts of pdf.js's untyped annotations and destinations that are used here. */
interface Annotation {
  subtype: string;
  rect: [number, number, number, number];
  dest?: string | Destination;
}
type Destination = [number | { num: number; gen: number }, { name: string }, ...(number | null)[]];

interface Link {
  rect: Rect;
  target: ScrollPlace;
}

interface LinkLayerProps {
  proxy: PDFDocumentProxy;
  page: number;
  onFollow: (place: ScrollPlace) => void;
}

/** Links within the document, as in a table of contents. Links that lead out of it stay inert. */
export function LinkLayer({ proxy, page, onFollow }: LinkLayerProps): JSX.Element {
  const [links, setLinks] = useState<Link[]>([]);
  useEffect(() => {
    linksOn(proxy, page).then(setLinks, () => setLinks([]));
  }, [proxy, page]);

  return (
    <>
      {links.map(({ rect, target }) => (
        <button
          type="button"
          class="page-link"
          style={rectStyle(rect)}
          title={`Go to page ${target.page}`}
          onClick={() => onFollow(target)}
        />
      ))}
    </>
  );
}

async function linksOn(proxy: PDFDocumentProxy, number: number): Promise<Link[]> {
  const page = await proxy.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const links: Link[] = [];
  for (const { subtype, dest, rect } of (await page.getAnnotations()) as Annotation[]) {
    if (subtype !== 'Link' || !dest) continue;
    const target = await placeOf(proxy, dest).catch(() => undefined);
    if (!target) continue;
    const [a, b] = [displayed(viewport, rect[0], rect[1]), displayed(viewport, rect[2], rect[3])];
    links.push({ rect: rectBetween(number, a, b), target });
  }
  return links;
}

async function placeOf(proxy: PDFDocumentProxy, dest: string | Destination): Promise<ScrollPlace> {
  const [reference, { name }, first, second] =
    typeof dest === 'string' ? ((await proxy.getDestination(dest)) as Destination) : dest;
  const page =
    1 + (typeof reference === 'number' ? reference : await proxy.getPageIndex(reference));
  if (name !== 'XYZ' || typeof second !== 'number') return { page, fraction: 0 };
  const viewport = (await proxy.getPage(page)).getViewport({ scale: 1 });
  return { page, fraction: Math.max(0, displayed(viewport, first ?? 0, second).y) };
}

function displayed(viewport: PageViewport, x: number, y: number): PagePoint {
  const [left = 0, top = 0] = viewport.convertToViewportPoint(x, y) as number[];
  return { x: left / viewport.width, y: top / viewport.height };
}
