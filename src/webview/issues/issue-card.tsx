import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { IssueDecision } from '../../vscode/issues/decisions';
import type { ShownIssue } from '../../vscode/issues/messages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { QuoteCard } from '../components/quote-card';
import { Notice } from '../components/states';
import { TONE_ICONS } from '../components/tones';
import { host } from './connection';

interface IssueCardProps {
  issue: ShownIssue;
  canRedline: boolean;
  isCurrent: boolean;
}

export function IssueCard({ issue, canRedline, isCurrent }: IssueCardProps): JSX.Element {
  const { rule, kind, title, severity, reason, evidence, whyItMatters, warnings, target, outcome } =
    issue;
  // Kept here too, so that typing never waits for the extension.
  const [decision, setDecision] = useState(issue.decision);
  const decide = (change: Partial<IssueDecision>): void => {
    setDecision({ ...decision, ...change });
    host.post({ type: 'decide', rule, decision: { ...decision, ...change } });
  };
  const show = (quote: number): void => host.post({ type: 'show', rule, quote });
  const tone = kind === 'missing' ? 'fail' : kind;
  const isOpen = decision.isTicked || !canRedline;

  return (
    <section id={`issue ${rule}`} class="issue stack" aria-label={title} aria-current={isCurrent}>
      <div class="row">
        <label class="title">
          {canRedline && (
            <input
              type="checkbox"
              checked={decision.isTicked}
              onChange={(event) => decide({ isTicked: event.currentTarget.checked })}
            />
          )}
          <h2>{title}</h2>
        </label>
        <span class="muted">{severity}</span>
        <span class={`badge tone-${tone}`}>
          <Icon name={TONE_ICONS[tone]} />
          {issue.kindLabel}
        </span>
      </div>
      <p>{reason}</p>
      {evidence.map((each, at) => (
        <QuoteCard key={at} evidence={each} tone={tone} about={reason} onSelect={() => show(at)} />
      ))}
      {whyItMatters && <p class="muted">{whyItMatters}</p>}
      {warnings.map((warning) => (
        <Notice key={warning} kind="warning">
          {warning}
        </Notice>
      ))}
      {isOpen && canRedline && target && (
        <div class="row" role="radiogroup" aria-label="What to send">
          {[true, false].map((isEdit) => (
            <label key={String(isEdit)}>
              <input
                type="radio"
                name={rule}
                checked={decision.isEdit === isEdit}
                onChange={() => decide({ isEdit })}
              />
              {!isEdit
                ? 'Comment only'
                : target.action === 'insert'
                  ? 'Add a clause'
                  : 'Change the words'}
            </label>
          ))}
          {target.action === 'insert' && kind === 'missing' && (
            <Button kind="link" onClick={() => show(0)}>
              after {target.follows}
            </Button>
          )}
        </div>
      )}
      {isOpen && (
        <Field
          label="Wording to ask for"
          value={decision.wording}
          onInput={(wording) => decide({ wording })}
        />
      )}
      {isOpen && canRedline && decision.isEdit && target?.action === 'replace' && (
        <Preview parts={issue.preview} />
      )}
      {isOpen && canRedline && (
        <Field
          label="Comment for the other side"
          value={decision.comment}
          onInput={(comment) => decide({ comment })}
        />
      )}
      {isOpen && <OurNotes issue={issue} onUse={(wording) => decide({ wording })} />}
      {outcome && <Notice kind="info">{outcome}</Notice>}
    </section>
  );
}

function Field({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span class="muted">{label}</span>
      <textarea value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}

function Preview({ parts }: { parts: ShownIssue['preview'] }): JSX.Element {
  return (
    <p class="preview" aria-label="The edit as it will be tracked">
      {parts.map(({ text, change }, at) =>
        change === 'deleted' ? (
          <del key={at}>{text}</del>
        ) : change ? (
          <ins key={at}>{text}</ins>
        ) : (
          text
        ),
      )}
    </p>
  );
}

function OurNotes({
  issue,
  onUse,
}: {
  issue: ShownIssue;
  onUse: (wording: string) => void;
}): JSX.Element | null {
  const { note, fallbacks } = issue.internal;
  if (!note && fallbacks.length === 0) return null;
  return (
    <details class="ours">
      <summary>Our note and fallbacks, which are not sent</summary>
      <div class="stack">
        {note && <p>{note}</p>}
        {fallbacks.map((fallback, at) => (
          <p key={at}>
            {fallback}{' '}
            <Button kind="link" onClick={() => onUse(fallback)}>
              Ask for this instead
            </Button>
          </p>
        ))}
        {issue.wording && (
          <Button kind="link" onClick={() => onUse(issue.wording)}>
            Go back to the first wording
          </Button>
        )}
      </div>
    </details>
  );
}
