import { render } from 'preact';
import type { FromPreview, PreviewView } from '../../vscode/rules/messages';
import { connectToHost } from '../host';
import { Preview } from './preview';

const host = connectToHost<PreviewView, FromPreview>();
const main = document.body.appendChild(document.createElement('main'));

host.listen((view) => render(<Preview view={view} post={(message) => host.post(message)} />, main));
host.post({ type: 'ready' });
