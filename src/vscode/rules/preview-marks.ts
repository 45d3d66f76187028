import * as vscode from 'vscode';
import type { Rect, Span } from '../../document/document';
import type { Verdict } from '../../review/results';
import { citation } from '../../runtime/wording';
import { placeOfQuote, type Mark } from '../marks';
import type { Viewer } from '../workbench';

const QUOTES = 'rule-preview';
const PASSAGE = 'rule-preview-passage';

/** What the preview lights on the page. It outlives the viewer, which the user may close. */
export class PreviewMarks implements vscode.Disposable {
  /** The quote that the page shows. */
  current: number | undefined;
  private viewer: Viewer | undefined;
  private listener: vscode.Disposable | undefined;
  private verdict: Verdict | undefined;

  constructor(private readonly onClick: () => void) {}

  attach(viewer: Viewer): void {
    if (viewer === this.viewer) return;
    this.dispose();
    this.viewer = viewer;
    this.listener = vscode.Disposable.from(
      viewer.onDidDispose(() => (this.viewer = undefined)),
      viewer.onDidClickMark(({ layer, id }) => {
        if (layer !== QUOTES) return;
        this.current = Number(id);
        this.onClick();
      }),
    );
    this.draw();
  }

  /** The page moves only where the quotes do, so that it holds still as the author types. */
  show(verdict: Verdict | undefined): void {
    if (verdict === this.verdict) return;
    const places = (shown?: Verdict): string =>
      shown?.evidence.map(({ start }) => start).join() ?? '';
    const hasMoved = places(verdict) !== places(this.verdict);
    this.verdict = verdict;
    this.draw();
    if (hasMoved) this.reveal(0);
  }

  reveal(quote: number): void {
    this.current = quote;
    this.viewer?.setMarks(PASSAGE, []);
    if (this.verdict?.evidence[quote]) this.viewer?.reveal(QUOTES, String(quote));
  }

  revealPassage(span: Span, rects: Rect[]): void {
    this.current = undefined;
    this.viewer?.setMarks(PASSAGE, [
      { id: PASSAGE, tone: 'quote', rects, span, label: 'A passage that was seen' },
    ]);
    this.viewer?.reveal(PASSAGE, PASSAGE);
  }

  dispose(): void {
    this.listener?.dispose();
    for (const layer of [QUOTES, PASSAGE]) this.viewer?.setMarks(layer, []);
    this.viewer = undefined;
  }

  private draw(): void {
    this.viewer?.setMarks(QUOTES, marksOf(this.verdict));
  }
}

function marksOf(verdict: Verdict | undefined): Mark[] {
  if (!verdict || verdict.verdict === 'error') return [];
  return verdict.evidence.map((evidence, at) => ({
    id: String(at),
    tone: verdict.verdict,
    ...placeOfQuote(evidence),
    label: `Preview of ${verdict.rule}: ${verdict.verdict}. ${citation(evidence)}`,
  }));
}
