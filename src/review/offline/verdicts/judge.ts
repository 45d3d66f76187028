import type { Rule } from '../../../rules/rule';
import type { IndexedDocument } from '../../../search/passage';
import type { VerdictClaim } from '../../claims';

/** Raise it when a change may alter a verdict, so that stored reviews run again. */
export const VERDICTS_VERSION = 1;

export function judgeOffline(subject: IndexedDocument, rule: Rule): VerdictClaim {
  throw new Error(`PENDING ${subject.document.hash} ${rule.id}`);
}
