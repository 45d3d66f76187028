import type { WordToken, WordUse } from './capitals';
import { GIVEN_NAMES } from './lexicon';
import { INSTITUTION, LEGAL_FORM } from './words';

const ENDS_AN_INSTITUTION = new RegExp(`^${INSTITUTION}$`);
const GOES_ON_AS_BUSINESS = new RegExp(
  String.raw`^(?:,|(?: & \p{L}+)(?: \p{L}+){0,3},?| \([^()]{1,20}\))? ${LEGAL_FORM}\b`,
  'iu',
);

/** A company or a statute is harmless, unless a person's whole name seems to be in it. */
export function withoutInstitution(text: string, run: WordToken[], use: WordUse): WordToken[] {
  const end = run.at(-1)?.end ?? 0;
  const last = GOES_ON_AS_BUSINESS.test(text.slice(end, end + 60))
    ? run.length - 1
    : run.findLastIndex(({ key }, at) => at > 0 && ENDS_AN_INSTITUTION.test(key));
  const own = run.slice(0, last + 1);
  const isRare = (token: WordToken | undefined): boolean =>
    token !== undefined && use.isUnknown(token);
  const holdsPerson = own.some(
    (token, at) => (isRare(token) || GIVEN_NAMES.has(token.key)) && isRare(own[at + 1]),
  );
  return holdsPerson
    ? run.filter(({ key }) => !ENDS_AN_INSTITUTION.test(key))
    : run.slice(last + 1);
}
