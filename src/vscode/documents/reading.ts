import * as vscode from 'vscode';
import type { Document } from '../../document/document';
import type { ReadProgress } from '../../document/read';
import { codeOf, InputError, messageOf } from '../../runtime/errors';
import type { IndexedDocument } from '../../search/passage';
import { asPlainText } from '../command';
import { fileNameOf } from '../locations';
import { askForText } from '../prompts';
import { readPdfFile } from './pdf-file';
import type { ReadingStatus } from './status';

const STEPS: Record<ReadProgress['step'], string> = {
  reading: 'Reading the text…',
  repairing: 'Repairing fonts…',
  ocr: 'Reading scanned pages…',
};

interface ReadingRequest {
  uri: vscode.Uri;
  vocabulary: string[];
  /** By `uri.toString()`. A reading adds the password that the user gives it. */
  passwords: Map<string, string>;
  onStatus: () => void;
}

/** One attempt to read and index a file, which asks for its password where it is locked. */
export class Reading {
  status: ReadingStatus = { state: 'reading', activity: STEPS.reading };
  readonly result: Promise<IndexedDocument>;
  private readonly controller = new AbortController();

  constructor(private readonly request: ReadingRequest) {
    this.result = this.readAndIndex();
    this.result.then(
      () => this.report({ state: 'ready' }),
      (error: unknown) => this.report(this.statusAfter(error)),
    );
  }

  cancel(): void {
    this.controller.abort();
  }

  private async readAndIndex(): Promise<IndexedDocument> {
    const document = await this.unlockAndRead(await readPdfFile(this.request.uri));
    this.report({ state: 'reading', activity: 'Indexing the clauses…' });
    const { indexDocument } = await import('../../search/index-document');
    const { vocabulary } = this.request;
    return indexDocument(document, { vocabulary, signal: this.controller.signal });
  }

  private async unlockAndRead(bytes: Uint8Array): Promise<Document> {
    const { readDocument } = await import('../../document/read');
    const { uri, passwords } = this.request;
    for (;;) {
      try {
        return await readDocument(fileNameOf(uri), bytes, {
          password: passwords.get(uri.toString()),
          signal: this.controller.signal,
          onProgress: ({ step, done, total }) =>
            this.report({
              state: 'reading',
              activity: STEPS[step],
              progress: `${done} of ${total}`,
            }),
        });
      } catch (error) {
        if (!isLocked(error)) throw error;
        passwords.delete(uri.toString());
        this.report({ state: 'reading', activity: 'Waiting for the password…' });
        const password = await this.askForPassword(codeOf(error) === 'password-wrong');
        if (password === undefined) throw error;
        passwords.set(uri.toString(), password);
        this.report({ state: 'reading', activity: STEPS.reading });
      }
    }
  }

  private async askForPassword(wasWrong: boolean): Promise<string | undefined> {
    const closing = new vscode.CancellationTokenSource();
    this.controller.signal.addEventListener('abort', () => closing.cancel());
    const options = {
      title: asPlainText(`${fileNameOf(this.request.uri)} is locked`),
      prompt: wasWrong ? 'That password is wrong. Try again.' : 'Enter its password.',
      password: true,
    };
    return askForText(options, closing.token);
  }

  private statusAfter(error: unknown): ReadingStatus {
    if (this.controller.signal.aborted) return { state: 'cancelled' };
    if (isLocked(error)) return { state: 'locked' };
    const isAboutThisFile =
      error instanceof InputError && error.source.endsWith(fileNameOf(this.request.uri));
    if (!isAboutThisFile) return { state: 'failed', problem: messageOf(error) };
    return {
      state: 'failed',
      problem: error.problem.replace(/^./, (first) => first.toUpperCase()),
    };
  }

  private report(status: ReadingStatus): void {
    if (this.status.state !== 'reading') return;
    this.status = status;
    this.request.onStatus();
  }
}

function isLocked(error: unknown): boolean {
  return codeOf(error) === 'password-needed' || codeOf(error) === 'password-wrong';
}
