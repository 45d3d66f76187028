import type { PageContent } from '../page-content';
import { repairFonts } from './fonts/repair';
import { Backgrounds } from './scans/backgrounds';
import { candidateFor, isScan } from './scans/candidates';
import { readScan } from './scans/read-scan';
import { lookAgain } from './second-look';
import { Tools, type RecoveryContext } from './tools';

/**
 * Does what needs the page to be drawn: settles whether unsure text shows, repairs unreadable fonts,
 * and reads what is only a picture of text. Changes the pages in place.
 */
export async function recoverText(pages: PageContent[], context: RecoveryContext): Promise<void> {
  const tools = new Tools(context);
  try {
    const backgrounds = new Backgrounds();
    await lookAgain(pages, tools, backgrounds);
    await repairFonts(pages, tools);
    const candidates = pages.flatMap((page) => candidateFor(page) ?? []);
    const waiting = new Set(candidates.map(({ page }) => page));
    const onWaiting = [...waiting].some(isScan) ? context.onWaiting : undefined;
    onWaiting?.(waiting);
    await tools.forEach('ocr', candidates, async (candidate) => {
      await readScan(candidate, tools, backgrounds);
      waiting.delete(candidate.page);
      onWaiting?.(waiting);
    });
  } finally {
    await tools.close();
  }
}
