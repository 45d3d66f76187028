import { Fragment, type JSX } from 'preact';
import { count } from '../../runtime/wording';
import type { FamilyAction, FamilyView, ReviewView } from '../../vscode/panel/messages';
import { Button, IconButton } from '../components/button';
import { ReadingState } from '../components/reading-state';
import { Notice } from '../components/states';
import { tellReview } from './connection';

const choose = (action: FamilyAction) => (): void => tellReview({ type: 'laterFiles', action });

/** Which files the panel speaks for, and how they were read. */
export function DocumentLine({ review }: { review: ReviewView }): JSX.Element {
  const { name, folder, family, status, reading, problem } = review;
  const { later, offered, missing, doubt } = family;
  return (
    <div class="document-line">
      <div class="document-name" title={[folder, name].filter(Boolean).join('/')}>
        <h2>{name}</h2>
        <span class="folder muted">
          <bdi>{folder}</bdi>
        </span>
        <IconButton icon="files" label="Read with later files…" onClick={choose('pick')} />
      </div>
      {later.length > 0 && <LaterFiles names={later} />}
      <ReadingState
        status={status}
        onCancel={() => tellReview({ type: 'cancelReading' })}
        onRetry={() => tellReview({ type: 'retryReading' })}
      />
      {reading?.isComplete && reading.line && <p class="muted reading">{reading.line}</p>}
      {reading?.isComplete === false && <Notice kind="warning">{reading.line}</Notice>}
      {offered.length > 0 && <Offer {...family} />}
      {doubt && offered.length === 0 && <Doubt question={doubt} />}
      {missing.length > 0 && (
        <Notice kind="warning">Not in this folder: {missing.join('; ')}.</Notice>
      )}
      {problem && <Notice kind="warning">{problem}</Notice>}
    </div>
  );
}

function LaterFiles({ names }: { names: string[] }): JSX.Element {
  return (
    <p class="later-files">
      Read with{' '}
      {names.map((name, at) => (
        <Fragment key={at}>
          <Button kind="link" onClick={() => tellReview({ type: 'showFile', position: at + 1 })}>
            {name}
          </Button>
          {at < names.length - 1 ? ', ' : '. '}
        </Fragment>
      ))}
      <Button kind="link" onClick={choose('readAlone')}>
        Read it alone
      </Button>
    </p>
  );
}

function Offer({ later, offered, lease }: FamilyView): JSX.Element {
  const files = count(offered.length, later.length > 0 ? 'more later file' : 'later file');
  return (
    <div class="offer">
      <Notice kind="warning">
        {lease
          ? `This is a later file of ${lease}. Answers`
          : `This folder holds ${files} for this lease. Answers`}{' '}
        leave out {offered.join(', ')}.
        <div class="row">
          <Button kind="primary" onClick={choose('accept')}>
            Read together
          </Button>
          <Button onClick={choose('decline')}>Leave out</Button>
        </div>
      </Notice>
    </div>
  );
}

function Doubt({ question }: { question: string }): JSX.Element {
  return (
    <div class="offer">
      <Notice kind="info">
        {question}
        <div class="row">
          <Button onClick={choose('belongs')}>Yes</Button>
          <Button onClick={choose('standsAlone')}>No</Button>
        </div>
      </Notice>
    </div>
  );
}
