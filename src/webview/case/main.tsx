import { render, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FromCasePage, SavedCase, ShownCase, ToCasePage } from '../../vscode/eval/messages';
import { Busy } from '../components/states';
import { connectToHost } from '../host';
import { CasePage } from './case-page';

const host = connectToHost<ToCasePage, FromCasePage, SavedCase>();

function App(): JSX.Element {
  const [shown, setShown] = useState<ShownCase>();
  const [currentMark, setCurrentMark] = useState<string>();
  useEffect(() => {
    const stop = host.listen((message) => {
      if (message.type === 'case') {
        host.saveState(message.saved);
        setShown(message.shown);
      } else setCurrentMark(message.id);
    });
    host.post({ type: 'ready' });
    return stop;
  }, []);
  useEffect(() => {
    setCurrentMark(shown?.expectedEvidence.length ? 'expected-0' : 'quote-0');
    scrollTo(0, 0);
  }, [shown?.id]);

  const post = (message: FromCasePage): void => {
    if (message.type === 'revealMark') setCurrentMark(message.id);
    host.post(message);
  };
  if (!shown) return <Busy label="Opening the case…" />;
  return <CasePage shown={shown} currentMark={currentMark} post={post} />;
}

render(<App />, document.body.appendChild(document.createElement('main')));
