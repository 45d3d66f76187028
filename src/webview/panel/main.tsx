import { render } from 'preact';
import { Panel } from './panel';

render(<Panel />, document.body.appendChild(document.createElement('main')));
