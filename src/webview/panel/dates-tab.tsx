import type { JSX } from 'preact';
import type { QuoteCursor, DateRow, ReviewView } from '../../vscode/panel/messages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { Busy, Empty, Notice } from '../components/states';
import { Workings } from '../components/workings';
import { tellReview } from './connection';
import { FoldingRow } from './folding-row';
import { QuoteList } from './quote-list';

/** The lease's timeline: what has passed, what is to come, and what cannot be dated. */
export function DatesTab({
  review: { dates, cursor, status },
}: {
  review: ReviewView;
}): JSX.Element | null {
  if (status.state !== 'ready') return null;
  if (!dates) return <Busy label="Working out the dates…" />;
  if (dates.length === 0) {
    return (
      <Empty icon="calendar" title="No key date was found">
        <p>That does not prove that the contract has none.</p>
      </Empty>
    );
  }
  const groups = Map.groupBy(dates, ({ date, isPast }) =>
    date === null ? 'Not dated' : isPast ? 'Past' : 'To come',
  );
  return (
    <div class="results">
      <div class="pack stack">
        {dates[0]?.warnings.map((warning) => (
          <Notice key={warning} kind="warning">
            {warning}
          </Notice>
        ))}
        <Button
          icon="calendar"
          disabled={dates.every(({ date }) => date === null)}
          onClick={() => tellReview({ type: 'exportDates' })}
        >
          Export to a calendar
        </Button>
      </div>
      {(['To come', 'Not dated', 'Past'] as const)
        .filter((name) => groups.has(name))
        .map((name) => (
          <section key={name}>
            <h3 class="pack">{name}</h3>
            {groups.get(name)?.map((row) => (
              <KeyDate key={row.id} row={row} cursor={cursor} />
            ))}
          </section>
        ))}
    </div>
  );
}

function KeyDate({ row, cursor }: { row: DateRow; cursor: QuoteCursor | undefined }): JSX.Element {
  const { id, kind, title, shown, entered, reason, waitsOn, evidence, noticeRules, calculations } =
    row;
  const event = waitsOn ?? row.enteredAs;
  const heading = (
    <>
      <span class="title term">
        <span class="term-name">{title}</span>
        {shown ? (
          <span class="term-value">{shown}</span>
        ) : (
          <span class="muted">
            {waitsOn && waitsOn !== kind ? `Needs the ${waitsOn} of the term` : 'Read the clause'}
          </span>
        )}
      </span>
      {entered && <span class="muted">from your date</span>}
      {kind.endsWith('-notice') && <Icon name="bell" />}
    </>
  );
  return (
    <FoldingRow id={id} cursor={cursor} heading={heading}>
      <div class="verdict-body stack">
        {reason && <p>{reason}</p>}
        {event && (
          <Button icon="edit" onClick={() => tellReview({ type: 'enterDate', event })}>
            {waitsOn ? 'Enter' : 'Change'} the {event} of the term
          </Button>
        )}
        <Workings result={{ calculations, warnings: [] }} />
        <QuoteList
          id={id}
          quotes={evidence}
          about={[title, ...calculations].join(' ')}
          cursor={cursor}
        />
        {noticeRules.length > 0 && (
          <Notice kind="warning">
            The notice may have to go earlier. This is not applied to the date:
          </Notice>
        )}
        <QuoteList
          id={id}
          quotes={noticeRules}
          from={evidence.length}
          about="notice deemed given business day"
          cursor={cursor}
        />
      </div>
    </FoldingRow>
  );
}
