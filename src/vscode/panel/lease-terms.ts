import { installedPath } from '../../runtime/installation';
import { loadQuestionSet } from '../../portfolio/question-set';
import type { KeyDate } from '../../review/dates/key-date';
import { OFFLINE } from '../../review/engine';
import type { Inconsistency } from '../../review/proofread/proofread';
import type { Answer } from '../../review/results';
import type { Family } from '../../service/family';
import type { Service } from '../../service/service';
import type { SupersededWords } from '../../service/superseded';

const QUESTIONS = 'commercial-abstract';

export interface AbstractLine {
  id: string;
  title: string;
  /** Undefined until its turn has come. */
  answer?: Answer;
}

/**
 * What the offline engine reads from one version of a lease without being asked. Each part is read
 * when it is first wanted. None is stored: it is free, and quick to read again.
 */
export class LeaseTerms {
  lines: AbstractLine[] = [];
  inconsistencies: Inconsistency[] = [];
  dates: KeyDate[] | undefined;
  superseded: SupersededWords[] = [];
  private readonly started = new Set<string>();
  private readonly controller = new AbortController();

  constructor(
    private readonly service: Service,
    private readonly family: Family,
    private readonly changed: () => void,
  ) {}

  readAbstract(): Promise<void> {
    return this.once('abstract', async (signal) => {
      const { service, family } = this;
      const { questions } = await loadQuestionSet(QUESTIONS, installedPath('media', 'questions'));
      const asked = questions.map(({ id, title, question }) => {
        const line: AbstractLine = { id: `abstract:${id}`, title: title ?? question };
        return { line, question };
      });
      this.lines = asked.map(({ line }) => line);
      for (const { line, question } of asked) {
        this.changed();
        line.answer = await service.ask(
          { family, engine: { model: OFFLINE }, question },
          { signal },
        );
      }
      this.inconsistencies = await service.proofread({ family }, { signal });
    });
  }

  readDates(workspace: string | undefined, { again = false } = {}): Promise<void> {
    if (again) this.started.delete('dates');
    return this.once('dates', async (signal) => {
      this.dates = await this.service.dates({ family: this.family, workspace }, { signal });
    });
  }

  readSuperseded(): Promise<void> {
    return this.once('superseded', async (signal) => {
      this.superseded = await this.service.superseded({ family: this.family }, { signal });
    });
  }

  stop(): void {
    this.controller.abort();
  }

  private async once(part: string, read: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.started.has(part)) return;
    this.started.add(part);
    await read(this.controller.signal);
    this.changed();
  }
}
