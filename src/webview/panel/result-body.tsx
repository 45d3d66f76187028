import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Answer, Verdict } from '../../review/results';
import type { QuoteCursor, ResultAction, ResultView } from '../../vscode/panel/messages';
import { IconButton } from '../components/button';
import { CostLine } from '../components/cost-line';
import { TraceView } from '../components/trace-view';
import { Workings } from '../components/workings';
import { SignOffNote } from '../grid/sign-off-note';
import { tellReview } from './connection';
import { NamesFiles } from './names-files';
import { Quotes } from './quotes';

interface Action {
  action: ResultAction;
  icon: string;
  label: string;
  /** Works while the focus is in the result. */
  key: string;
}

function actionsFor(
  result: Answer | Verdict | undefined,
  { outdated, signOff }: ResultView,
): Action[] {
  const isAnswer = result !== undefined && 'status' in result;
  const again: Action = {
    action: 'again',
    icon: 'refresh',
    label: isAnswer ? 'Ask again' : 'Run again',
    key: 'R',
  };
  if (!result || 'failure' in result) return [again];
  const copy: Action = { action: 'copy', icon: 'copy', label: 'Copy with citation', key: 'Y' };
  if (outdated) return [copy, again];
  const keep: Action = {
    action: 'keepExample',
    icon: 'beaker',
    label: "Keep as the rule's example",
    key: 'E',
  };
  return [
    copy,
    again,
    { action: 'confirm', icon: 'pass', label: 'Confirm', key: 'C' },
    { action: 'override', icon: 'edit', label: 'Override', key: 'O' },
    isAnswer
      ? { action: 'addEvalCase', icon: 'beaker', label: 'Add as eval case', key: 'E' }
      : { action: 'openRule', icon: 'go-to-file', label: 'Open the rule', key: 'G' },
    ...(!isAnswer && signOff?.override ? [keep] : []),
  ];
}

export function onResultKey(
  event: KeyboardEvent,
  result: Answer | Verdict | undefined,
  view: ResultView,
): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const chosen = actionsFor(result, view).find(({ key }) => key === event.key.toUpperCase());
  if (!chosen) return;
  event.preventDefault();
  tellReview({ type: 'act', action: chosen.action, id: view.id });
}

interface ResultBodyProps {
  result: Answer | Verdict;
  view: ResultView;
  cursor: QuoteCursor | undefined;
}

/** What stands under an answer or a verdict: its sign-off, quotes, trace, cost and buttons. */
export function ResultBody({ result, view, cursor }: ResultBodyProps): JSX.Element {
  const foundNothing =
    'status' in result ? result.status === 'absent' : result.verdict === 'unclear';
  return (
    <>
      {view.signOff && <SignOffNote view={view.signOff} />}
      <Workings result={result} />
      <Quotes result={result} view={view} cursor={cursor} />
      <TraceView
        trace={result.trace}
        namesFiles={useContext(NamesFiles)}
        open={foundNothing && result.evidence.length === 0}
        onSelectPassage={
          view.outdated ? undefined : (span) => tellReview({ type: 'showPassage', span })
        }
      />
      <footer class="row">
        <CostLine usage={result.usage} cached={result.cached} />
        <div class="actions" role="toolbar" aria-label="Actions">
          {actionsFor(result, view).map(({ action, icon, label, key }) => (
            <IconButton
              key={action}
              icon={icon}
              label={`${label} (${key})`}
              onClick={() => tellReview({ type: 'act', action, id: view.id })}
            />
          ))}
        </div>
      </footer>
    </>
  );
}
