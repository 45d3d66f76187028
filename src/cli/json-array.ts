import { once } from 'node:events';
import { clearProgress } from './output';

/** Prints a JSON array item by item, so that a long one is never held in memory. */
export class JsonArrayPrinter {
  private isEmpty = true;

  async add(item: unknown): Promise<void> {
    const json = JSON.stringify(item, null, 2).replaceAll('\n', '\n  ');
    const lead = this.isEmpty ? '[' : ',';
    this.isEmpty = false;
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(`${lead}\n  ${json}`)) await once(process.stdout, 'drain');
  }

  close(): void {
    process.stdout.write(this.isEmpty ? '[]\n' : '\n]\n');
  }
}
