import type { JSX } from 'preact';
import type { Answer } from '../../review/results';
import { Notice } from './states';

/** A result's arithmetic and its warnings. */
export function Workings({
  result,
}: {
  result: Pick<Answer, 'calculations' | 'warnings'>;
}): JSX.Element {
  return (
    <>
      {result.calculations.length > 0 && (
        <ol class="calculations" aria-label="Calculation">
          {result.calculations.map((step, position) => (
            <li key={position}>{step}</li>
          ))}
        </ol>
      )}
      {result.warnings.map((warning) => (
        <Notice key={warning} kind="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}
