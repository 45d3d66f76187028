import { render } from 'preact';
import { WordViewer } from './word-viewer';

render(<WordViewer />, document.body.appendChild(document.createElement('main')));
