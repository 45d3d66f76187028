import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Document } from '../../document/document';
import type { ReadProgress } from '../../document/read';
import { unlessAborted } from '../../runtime/abort';
import { codeOf, InputError, messageOf } from '../../runtime/errors';
import { logError } from '../../runtime/log';
import type { SourceFile } from '../../service/family';
import type { Service } from '../../service/service';
import { asPlainText } from '../command';
import { fileNameOf, sourceNameOf } from '../locations';
import { askForText } from '../prompts';
import { readPdfFile } from './pdf-file';
import type { ReadingStatus } from './status';

const STEPS: Record<ReadProgress['step'], string> = {
  reading: 'Reading the text…',
  repairing: 'Repairing fonts…',
  ocr: 'Reading scanned pages…',
};

/** The editor shows one prompt at a time, and a second would close the first unanswered. */
const inTurn = pLimit(1);

export interface OpenFile {
  document: Document;
  /** This version of the file, as the service takes it. */
  file: SourceFile;
}

interface ReadingRequest {
  uri: vscode.Uri;
  service: Service;
  /** By `uri.toString()`. A reading adds the password that the user gives it. */
  passwords: Map<string, string>;
  onStatus: () => void;
}

/** One attempt to read a file, which asks for its password where it is locked. */
export class ReadAttempt {
  status: ReadingStatus = { state: 'reading', activity: STEPS.reading };
  /** The pages of a scan that have been read, until all of them are. */
  partial: Document | undefined;
  readonly result: Promise<OpenFile>;
  private readonly controller = new AbortController();

  constructor(private readonly request: ReadingRequest) {
    this.result = this.unlockAndRead();
    this.result.then(
      () => this.report({ state: 'ready' }),
      (error: unknown) => this.report(this.statusAfter(error)),
    );
  }

  cancel(): void {
    this.controller.abort();
  }

  private async unlockAndRead(): Promise<OpenFile> {
    const { uri, service, passwords } = this.request;
    const { signal } = this.controller;
    const bytes = uri.scheme === 'file' ? undefined : await readPdfFile(uri);
    const onProgress = (news: ReadProgress | { partial: Document }): void => {
      if ('partial' in news) {
        this.partial = news.partial;
        this.report(this.status);
        return;
      }
      const progress = `${news.done} of ${news.total}`;
      this.report({ state: 'reading', activity: STEPS[news.step], progress });
    };
    for (;;) {
      try {
        const file = { name: sourceNameOf(uri), bytes, password: passwords.get(uri.toString()) };
        const document = await service.document({ file }, { signal, onProgress });
        return { document, file: { ...file, hash: document.hash } };
      } catch (error) {
        if (!isLocked(error)) throw error;
        passwords.delete(uri.toString());
        this.report({ state: 'reading', activity: 'Waiting for the password…' });
        const wasWrong = codeOf(error) === 'password-wrong';
        const password = await unlessAborted(
          inTurn(() => this.askForPassword(wasWrong)),
          signal,
        );
        if (password === undefined) throw error;
        passwords.set(uri.toString(), password);
        this.report({ state: 'reading', activity: STEPS.reading });
      }
    }
  }

  private async askForPassword(wasWrong: boolean): Promise<string | undefined> {
    if (this.controller.signal.aborted) return undefined;
    const closing = new vscode.CancellationTokenSource();
    this.controller.signal.addEventListener('abort', () => closing.cancel());
    const options = {
      title: asPlainText(`${vscode.workspace.asRelativePath(this.request.uri)} is locked`),
      prompt: wasWrong ? 'That password is wrong. Try again.' : 'Enter its password.',
      password: true,
    };
    return askForText(options, closing.token);
  }

  private statusAfter(error: unknown): ReadingStatus {
    if (this.controller.signal.aborted) return { state: 'cancelled' };
    if (isLocked(error)) return { state: 'locked' };
    logError('read a document', error);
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
    if (status.state !== 'reading') this.partial = undefined;
    this.request.onStatus();
  }
}

function isLocked(error: unknown): boolean {
  return codeOf(error) === 'password-needed' || codeOf(error) === 'password-wrong';
}
