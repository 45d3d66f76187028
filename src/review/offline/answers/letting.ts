import type { Inquiry } from './inquiry';
import { openingOf, type Statement } from './statements';

export const LETS = 'leases|lets|rents|demises';
const LETTING = new RegExp(
  String.raw`\b(?:(?<!\b(?:the|all|of|and|other) )(?:${LETS})|(?:agrees? to|does|hereby) (?:let|lease|rent|demise)|the (?:rental|letting) of|takes the \p{Lu}\p{L}+|have and hold)\b`,
  'u',
);
/** An amendment or a sublease recites the letting of another contract. */
const RECITAL = /\b(?:pursuant|dated|currently|presently|whereas|under (?:an?|that))\b/i;

const ANOTHER_MATTER = /\b(?:rent|free|option|renew\w*|extend\w*)\b/i;

/**
 * Whether a place in a statement follows the verb of the sentence that lets the premises. There, an
 * address, a period or a date needs no label: "Ann lets 4 Mill Lane to Bo for a year from 1 May".
 */
export function isInLetting(
  { document, statements }: Inquiry,
  statement: Statement,
  offset: number,
): boolean {
  if (statement.start >= openingOf(document).end || RECITAL.test(statement.text)) return false;
  const [, ...after] = statement.text.slice(0, offset).split(LETTING);
  return (
    after.length > 0 &&
    !ANOTHER_MATTER.test(after.join('')) &&
    statements.find(({ text }) => LETTING.test(text))?.start === statement.start
  );
}
