import { isSameQuantity } from '../quantities/compare';
import { findFigures } from '../quantities/find';
import type { Rule } from './rule';

/** A warning where the test's limit was changed and the requirement's was not, or the reverse. */
export function limitMismatch({ test, requirement }: Rule): string | undefined {
  const written = test?.at_most ?? test?.at_least ?? '';
  const [limit] = findFigures(written);
  if (!limit) return undefined;
  const stated = findFigures(requirement).filter(({ kind }) => kind === limit.kind);
  if (stated.length === 0 || stated.some((figure) => isSameQuantity(figure, limit)))
    return undefined;
  return `The test's limit is ${written}, but the requirement gives another. People and models go by the requirement, so change both.`;
}
