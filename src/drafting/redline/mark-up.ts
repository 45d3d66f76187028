import { strToU8, zipSync } from 'fflate';
import type { Span } from '../../document/document';
import { citeClause, overlaps, textOf } from '../../document/places';
import type { WordParagraph } from '../../document/word/blocks';
import type { WordPackage } from '../../document/word/package';
import type { WordReading } from '../../document/word/read-word';
import { verifyQuote } from '../../evidence/verify';
import { InputError } from '../../runtime/errors';
import { commentOf, type IssueProposal } from './choices';
import { Comments } from './comments';
import type { EditTarget } from './issue';
import { applySplices, RevisionWriter } from './revision-xml';
import { newClause } from './new-clause';
import { insertParagraphs, paragraphBefore, type CommentedParagraph } from './paragraph-edits';
import { changeFor, pointsAround, RunEdits } from './run-edits';
import { splicesBetween, type Splice } from './splices';

/** What was done about one issue. */
export interface IssueAction {
  rule: string;
  title: string;
  action: 'changed' | 'added' | 'commented';
  /** The clause that it is in, or that a new one follows. */
  clause: string;
  edits: { deleted: string; inserted: string }[];
  comment: string;
  /** Why an edit that was wanted is only a comment. */
  cause?: string;
}

export interface MarkedUp {
  bytes: Uint8Array;
  actions: IssueAction[];
  /** What the changes come to in the draft's text, which the proof holds the copy to. */
  splices: Splice[];
  newClauses: { after: number; wording: string }[];
  /** Of our changes and comments. */
  ownIds: Set<number>;
}

/** A choice, and why it may only be a comment, where an earlier attempt has shown that. */
export type RedlineAttempt = IssueProposal & { cause?: string };

/** Writes the choices into a copy of the file, in memory. It proves nothing. */
export function markUp(
  file: WordPackage,
  reading: WordReading,
  choices: RedlineAttempt[],
  author: string,
): MarkedUp {
  const others = ['comments', 'footnotes', 'endnotes', 'header', 'footer'].flatMap((kind) =>
    file.related(kind),
  );
  const markup = new RevisionWriter(file.main, others, author, new Date());
  const marker = new Marker(file, reading, markup);
  const actions = choices.map((choice) => marker.mark(choice));
  const parts = Object.entries(marker.parts()).map(([path, source]): [string, Uint8Array] => [
    path,
    strToU8(source.replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, '$1UTF-8')),
  ]);
  const bytes = zipSync({ ...file.unpack(), ...Object.fromEntries(parts) });
  const { splices, newClauses } = marker;
  return { bytes, actions, splices, newClauses, ownIds: markup.ownIds };
}

type EditOutcome = Pick<IssueAction, 'action' | 'edits'> | { cause: string };

class Marker {
  readonly splices: Splice[] = [];
  readonly newClauses: MarkedUp['newClauses'] = [];
  private readonly runs: RunEdits;
  private readonly comments: Comments;
  private readonly reworded: Span[] = [];
  private readonly added = new Map<
    WordParagraph,
    { like: number; paragraphs: CommentedParagraph[] }[]
  >();

  constructor(
    private readonly file: WordPackage,
    private readonly reading: WordReading,
    private readonly markup: RevisionWriter,
  ) {
    this.runs = new RunEdits(markup);
    this.comments = new Comments(file, markup);
  }

  mark(choice: RedlineAttempt): IssueAction {
    const { rule, title, target, isEdit } = choice;
    const span = this.spanOf(target);
    const wording = choice.wording.trim().replace(/\s+/g, ' ');
    const clause =
      target?.action === 'insert' ? target.follows : citeClause(this.reading.document, span.start);
    let { cause } = choice;
    if (isEdit && target && cause === undefined) {
      const comment = commentOf(choice, true);
      const outcome =
        target.action === 'insert'
          ? this.insert(target, wording, comment)
          : this.replace(span, wording, comment);
      if ('action' in outcome) return { rule, title, clause, comment, ...outcome };
      cause = outcome.cause;
    }
    const comment = commentOf(choice, false);
    this.commentOn(span, comment);
    return {
      rule,
      title,
      action: 'commented',
      clause,
      edits: [],
      comment,
      ...(cause && { cause }),
    };
  }

  parts(): Record<string, string> {
    const { file, markup } = this;
    const paragraphs = [...this.added].flatMap(([previous, clauses]) => {
      // The last clause of the last section comes before a new section.
      const inOrder = clauses
        .toSorted((a, b) => b.like - a.like)
        .flatMap((each) => each.paragraphs);
      return insertParagraphs(markup, previous, inOrder);
    });
    const body = applySplices(file.main.source, [...paragraphs, ...this.runs.splices()]);
    return { [file.main.path]: body, ...this.comments.parts() };
  }

  private spanOf(target: EditTarget | undefined): Span {
    const { document } = this.reading;
    if (target?.action !== 'replace') {
      const end = target?.after ?? document.text.search(/\n|$/);
      return { start: document.text.lastIndexOf('\n', end - 1) + 1, end };
    }
    const verification = verifyQuote(document, target.quote);
    if (verification.verified) return verification.evidence;
    throw new InputError(
      this.file.name,
      `an edit is anchored on words that it does not hold. ${verification.cause}`,
    );
  }

  private replace(span: Span, wording: string, comment: string): EditOutcome {
    const { document, paragraphs } = this.reading;
    const splices = splicesBetween(textOf(document, span), wording, span.start);
    const [first] = splices;
    if (!first) return { cause: 'The wording is what the draft already says.' };
    // Two figures in one sentence may both change. Two rewordings of it would make nonsense.
    const claimed =
      splices.length === 1 && first.start < first.end && /\d/.test(first.text) ? first : span;
    if (this.reworded.some((other) => overlaps(other, claimed)))
      return { cause: 'Another edit changes the same words.' };
    const changes = splices.flatMap((splice) => changeFor(paragraphs, splice) ?? []);
    if (changes.length < splices.length) {
      return {
        cause: 'The words are in a field, a note or a text box, or in more than one paragraph.',
      };
    }
    const marks = comment ? this.comments.add(comment) : undefined;
    const points = pointsAround(paragraphs, span);
    if (marks && points) this.runs.add(points[0], marks[0]);
    changes.forEach((change) => this.runs.change(change));
    if (marks && points) this.runs.add(points[1], marks[1]);
    this.reworded.push(claimed);
    this.splices.push(...splices);
    return {
      action: 'changed',
      edits: splices.map((splice) => ({
        deleted: textOf(document, splice),
        inserted: splice.text,
      })),
    };
  }

  private insert(
    target: EditTarget & { action: 'insert' },
    wording: string,
    comment: string,
  ): EditOutcome {
    if (!wording) return { cause: 'There is no wording to add.' };
    const previous = paragraphBefore(this.reading, target.after);
    const earlier = (previous && this.added.get(previous)) ?? [];
    const step = earlier.filter(({ like }) => like === target.like).length + 1;
    const paragraphs: CommentedParagraph[] | undefined = newClause(
      this.reading,
      { ...target, wording },
      step,
    );
    const last = paragraphs?.at(-1);
    if (!previous || !paragraphs || !last)
      return { cause: 'The clauses there are laid out in a way that cannot be copied safely.' };
    if (comment) last.around = this.comments.add(comment, { isOnNewWords: true });
    this.added.set(previous, [...earlier, { like: target.like, paragraphs }]);
    this.newClauses.push({ after: target.after, wording });
    return { action: 'added', edits: [{ deleted: '', inserted: wording }] };
  }

  private commentOn(span: Span, comment: string): void {
    const points = pointsAround(this.reading.paragraphs, span);
    if (!points)
      throw new InputError(this.file.name, 'its body has no text that a comment could stand on.');
    const marks = this.comments.add(comment);
    this.runs.add(points[0], marks[0]);
    this.runs.add(points[1], marks[1]);
  }
}
