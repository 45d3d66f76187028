import type { Usage } from '../../model/usage';
import { formatCost } from '../../runtime/wording';
import { ConversationHalt } from '../agent/converse';

/** What one run has spent, against its cap. */
export class Spending {
  private spent = 0;

  constructor(private readonly cap = Infinity) {}

  add({ usd }: Usage): void {
    // What cannot be counted cannot be shown to be under a cap.
    this.spent += usd ?? (this.cap === Infinity ? 0 : this.cap);
  }

  /** Whether another request may go, with `committed` dollars already on their way. */
  allows(committed = 0): boolean {
    return this.spent + committed < this.cap;
  }

  /** Ends a conversation where the cap is reached. */
  check(): void {
    if (this.allows()) return;
    const cap = this.cap === 0 ? '$0' : formatCost(this.cap);
    const message = `The spending cap of ${cap} was reached. Run it again to carry on.`;
    throw new ConversationHalt({ kind: 'spending-cap', message });
  }
}
