import { render } from 'preact';
import { Viewer } from './viewer';

render(<Viewer />, document.body.appendChild(document.createElement('main')));
