import { useLayoutEffect, useState } from 'preact/hooks';
import { host, type TypedQuestions } from './connection';

let drafts: TypedQuestions = host.savedState()?.drafts ?? {};
let onChange: ((drafts: TypedQuestions) => void) | undefined;

function keep(uri: string, draft: string): void {
  const { [uri]: earlier, ...others } = drafts;
  drafts = draft ? { ...others, [uri]: draft } : others;
  host.saveState({ drafts });
  onChange?.(drafts);
}

// A question comes back to its own lease's box, whether or not that box is shown.
host.listen((message) => {
  if (message.type === 'returnQuestion' && !drafts[message.uri])
    keep(message.uri, message.question);
});

export function useDraft(uri: string): [string, (draft: string) => void] {
  const [shown, setShown] = useState(drafts);
  useLayoutEffect(() => {
    onChange = setShown;
  }, []);
  return [shown[uri] ?? '', (draft) => keep(uri, draft)];
}
