import type { ComponentChildren, JSX } from 'preact';
import type { Trace } from '../../review/results';
import { citation, citationWithFile } from '../../runtime/wording';

interface TraceViewProps {
  trace: Trace;
  open?: boolean;
  namesFiles?: boolean;
  /** Goes to a passage on the page. Without it, passages are plain text. */
  onSelectPassage?: (passage: Trace['passages'][number]) => void;
}

/** What an engine did: its searches, the passages that it saw and the quotes that were refused. */
export function TraceView({
  trace,
  open,
  namesFiles,
  onSelectPassage,
}: TraceViewProps): JSX.Element {
  const passages = trace.passages.map((passage) => {
    const place = (namesFiles ? citationWithFile : citation)(passage);
    if (!onSelectPassage) return place;
    return (
      <button type="button" class="button link" onClick={() => onSelectPassage(passage)}>
        {place}
      </button>
    );
  });
  const refusals = trace.refusals.map(({ quote, cause }) => `“${quote}”: ${cause}`);
  return (
    <details class="trace" open={open}>
      <summary>What was searched</summary>
      <dl>
        <TracePart title="Searches" items={trace.queries} none="None" />
        <TracePart title="Passages seen" items={passages} none="None" />
        {refusals.length > 0 && <TracePart title="Quotes refused" items={refusals} />}
        {trace.turns > 0 && <TracePart title="Model turns" items={[trace.turns]} />}
      </dl>
    </details>
  );
}

function TracePart(props: {
  title: string;
  items: ComponentChildren[];
  none?: string;
}): JSX.Element {
  const items = props.items.length > 0 ? props.items : [props.none];
  return (
    <>
      <dt>{props.title}</dt>
      {items.map((item, position) => (
        <dd key={position}>{item}</dd>
      ))}
    </>
  );
}
