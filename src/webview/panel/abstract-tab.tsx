import type { JSX } from 'preact';
import type { AbstractRow, QuoteCursor, ReviewView } from '../../vscode/panel/messages';
import { Icon } from '../components/icon';
import { ModelHint } from './exchange';
import { FailureNotice } from './failure-notice';
import { FoldingRow } from './folding-row';
import { QuoteList } from './quote-list';
import { onResultKey, ResultBody } from './result-body';
import { ValueHistory } from './value-history';

/** The lease's main terms, each a value, its clause or "not found", and where it contradicts itself. */
export function AbstractTab({
  review: { abstract, inconsistencies, cursor },
}: {
  review: ReviewView;
}): JSX.Element {
  return (
    <div class="results">
      {abstract.map((row) => (
        <Term key={row.id} row={row} cursor={cursor} />
      ))}
      {inconsistencies.length > 0 && <h3 class="pack">Inconsistencies</h3>}
      {inconsistencies.map(({ id, detail, evidence }) => (
        <FoldingRow key={id} id={id} cursor={cursor} heading={<span class="title">{detail}</span>}>
          <div class="verdict-body stack">
            <QuoteList id={id} quotes={evidence} about={detail} cursor={cursor} />
          </div>
        </FoldingRow>
      ))}
    </div>
  );
}

function Term({
  row: { id, title, result },
  cursor,
}: {
  row: AbstractRow;
  cursor: QuoteCursor | undefined;
}): JSX.Element {
  const { answer, signOff } = result ?? {};
  const value = signOff?.override?.outcome ?? (answer?.status === 'supported' ? answer.answer : '');
  const heading = (
    <>
      <span class="title term">
        <span class="term-name">
          {title} {signOff && <span class="muted">{signOff.state}</span>}
        </span>
        {value ? (
          <span class="term-value">{value}</span>
        ) : (
          answer && (
            <span class="muted">
              {answer.status === 'passages' ? 'Read the clause' : result?.headline}
            </span>
          )
        )}
      </span>
      {answer?.history?.length ? <span class="muted">amended</span> : null}
      {!answer && <Icon name="loading" spin />}
    </>
  );
  return (
    <FoldingRow
      id={id}
      cursor={cursor}
      heading={heading}
      standing={signOff?.state}
      onKeyDown={(event) => result && onResultKey(event, answer, result)}
    >
      {result && answer && (
        <div class="verdict-body stack">
          {answer.status === 'error' && <FailureNotice failure={answer.failure} />}
          {(answer.status === 'passages' || answer.status === 'absent') && <ModelHint id={id} />}
          <ValueHistory exchange={result} cursor={cursor} />
          <ResultBody result={answer} view={result} cursor={cursor} />
        </div>
      )}
    </FoldingRow>
  );
}
