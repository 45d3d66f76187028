import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Evidence } from '../../evidence/evidence';
import type { AnswerList } from '../../review/results';
import { citation, citationWithFile } from '../../runtime/wording';
import type { QuoteCursor } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { tellReview } from './connection';
import { NamesFiles } from './names-files';

interface PointsProps {
  id: string;
  list: AnswerList;
  evidence: Evidence[];
  cursor: QuoteCursor | undefined;
}

/** An answer that is a list. Each point cites its own quotes, and a citation lights its quote. */
export function Points({ id, list, evidence, cursor }: PointsProps): JSX.Element {
  const cite = useContext(NamesFiles) ? citationWithFile : citation;
  const current = cursor?.id === id ? cursor.quote : -1;
  return (
    <>
      {list.lead && <p class="answer">{list.lead}</p>}
      <ol class="points">
        {list.points.map(({ text, evidence: own }, at) => (
          <li key={at}>
            {text}
            <div class={own.includes(current) ? 'cites current' : 'cites'}>
              {own.map((quote) => {
                const place = evidence[quote];
                return (
                  place && (
                    <Button
                      key={quote}
                      kind="link"
                      onClick={() => tellReview({ type: 'showQuote', cursor: { id, quote } })}
                    >
                      {cite(place)}
                    </Button>
                  )
                );
              })}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
