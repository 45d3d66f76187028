import { render } from 'preact';
import type { FromPreview, SavedPreview, ToPreview } from '../../vscode/rules/messages';
import { connectToHost } from '../host';
import { Preview } from './preview';

const host = connectToHost<ToPreview, FromPreview, SavedPreview>();
const main = document.body.appendChild(document.createElement('main'));

host.listen(({ view, saved }) => {
  host.saveState(saved);
  render(<Preview view={view} post={(message) => host.post(message)} />, main);
});
host.post({ type: 'ready' });
