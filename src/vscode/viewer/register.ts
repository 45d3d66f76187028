import type { Workbench } from '../workbench';
import type { ViewerAction } from './messages';
import type { PdfEditors } from './pdf-editors';

const ACTIONS: ViewerAction[] = ['find', 'goToPage', 'zoomIn', 'zoomOut', 'fitWidth'];

export function registerViewer(workbench: Workbench, viewers: PdfEditors): void {
  for (const action of ACTIONS) {
    workbench.command(`clauselight.${action}`, () => viewers.active?.act(action));
  }
}
