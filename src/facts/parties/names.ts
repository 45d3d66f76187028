const SUFFIX = String.raw`(?:L\.?L\.?[CP]|L\.?P|P\.?L\.?L\.?C|P\.?[CA]|N\.?[AV]|S\.?A|B\.?V|Inc|Incorporated|Corp|Corporation|Co|Company|Ltd|Limited|PLC|GmbH|Jr|Sr|II|III|M\.?D|(?:[A-Z]\.){1,3}[A-Z]|LLLP|FSB)`;
const ENDS_IN_SUFFIX = new RegExp(String.raw`\b${SUFFIX}\.?$`, 'i');
const IS_SUFFIX = new RegExp(String.raw`^${SUFFIX}\.?$`, 'i');
const NAME_WORD = /^(?:[\p{Lu}\d#]|\p{Ll}{1,2}\p{Lu}|\(\p{Lu}[\p{L}.]*\))/u;
const PARTICLE = /^(?:&|[–—+-]|and|de|del|la|van|von|der|da|di|bin|binti|the|at|of|for)$/i;
/** Bodies whose names go on with "of" or "for", where a person's would go on with an address. */
const BODY =
  /^(?:city|county|town|borough|state|commonwealth|republic|bank|board|university|college|trustees?|regents|department|company|corporation|association|church|center|centre|institute|authority|district|council|society|estate|states|friends)$/i;
const DESCRIBES =
  /^(?:an?|as|having|whose|with|located|residing|herein|hereinafter|d\/b\/a|dba|f\/k\/a|by|acting|incorporated|registered|successor)$/i;
const NO_NAME =
  /\b(?:whereas|landlords?|tenants?|lessor|lessee|guarantor|name|address|signature|date|initials?|none|n[/i]a|see|section|exhibit|lease|agreement|premises|party|parties|insert|print|tbd|witnesseth|recitals?|lender|sub(?:landlord|tenant|less\w+)|this|shall|attn|attention|phone|email|rent|roof|structure|repairs|interior|maintenance|taxes|utilities)\b|^(?:the|mrs?|ms|dr)\.?$|__|\[/i;
const LEGAL_WORDS =
  /\b(?:the|a|an|and|llc|llp|lp|inc|incorporated|corp|corporation|co|company|ltd|limited|plc|mr|mrs|ms|dr)\b/g;
/** What shows that a name is a label, or only the start of one. */
const GOES_ON = /^(?::| ["“]| \/ |(?:; |\nand )\p{Lu}\p{Ll}+ \p{Lu})/u;
const ANOTHER_PERSON =
  /^(?:, (?!Trustee|Individually|Esq|Suite|Attn)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,2}(?:, [^,]*LLP)?|\n\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+) ?(?:\n|$)/u;
const MAX_NAME_WORDS = 16;

/** The name of a person or a company with which `text` starts, if it is one and is whole. */
export function nameAtStart(text: string): string | undefined {
  const words = (/^[^\t\n;:“"]*/.exec(text)?.[0] ?? '').trim().split(/ +/);
  if (words[0] === 'the') words.shift();
  let count = 0;
  while (goesOn(words, count)) count++;
  const name = words
    .slice(0, count)
    .join(' ')
    .replace(/[,„]+$/, '');
  const rest = words[count] ?? '';
  const isWhole =
    /[,.]$/.test(words[count - 1] ?? '') ||
    !/^\p{L}/u.test(rest) ||
    DESCRIBES.test(rest) ||
    (PARTICLE.test(rest) && count > 1) ||
    ENDS_IN_SUFFIX.test(name);
  const isCompany = ENDS_IN_SUFFIX.test(name) && count > 1;
  const following = text.slice(text.indexOf(name) + name.length);
  if (/^(?:for|in|on|at|by|and|now|that|it|know all)\b/i.test(name)) return undefined;
  if (GOES_ON.test(following) || (!isCompany && ANOTHER_PERSON.test(following))) return undefined;
  if (!isWhole || count > MAX_NAME_WORDS || !/\p{L}{2}/u.test(name)) return undefined;
  if (
    isCompany
      ? /^(?:whereas|this|(?:sub)?(?:landlord|tenant|less\w+) and)\b|__|\[/i.test(name)
      : NO_NAME.test(name) || /^\d/.test(name)
  )
    return undefined;
  return /\b(?:Inc|Corp|Co|Ltd|Jr|Sr|\p{L})\.$/iu.test(name) ? name : name.replace(/\.$/, '');
}

function goesOn(words: string[], at: number): boolean {
  const [last = '', word = '', next = ''] = [words[at - 1], words[at], words[at + 1]];
  if (at === 0) return NAME_WORD.test(word) && !/^an?$/i.test(word);
  const bare = word.replace(/[,„]+$/, '');
  if (last.endsWith(','))
    return (
      IS_SUFFIX.test(bare) ||
      (word === 'National' && next.startsWith('Association')) ||
      isListed(words.slice(at))
    );
  if (
    /\p{Ll}{2}\.$/u.test(last) &&
    !/^(?:Mrs|Bros|Corp|Pte|Pty|Geo|Rev)\.$/.test(last) &&
    !IS_SUFFIX.test(bare)
  )
    return false;
  if (
    DESCRIBES.test(word) &&
    !/^I(?:ncorporated|NCORPORATED)$/.test(word) &&
    (word !== 'A' || ENDS_IN_SUFFIX.test(last))
  )
    return false;
  if (!PARTICLE.test(word))
    return NAME_WORD.test(word) && !(/^\d/.test(word) && ENDS_IN_SUFFIX.test(last));
  const isJoined =
    !/^(?:of|for|at)$/i.test(word) || BODY.test(last) || endsAsCompany(words.slice(at));
  return isJoined && (NAME_WORD.test(next) || /^(?:the|la|der|den)$/i.test(next));
}

/** "Ann Lee, Bo Chan and Cy Dorn": the comma parts people, and starts no address. */
function isListed(words: string[]): boolean {
  return /^(?:(?:\p{Lu}[\p{L}.'’-]+ ){1,2}\p{Lu}[\p{L}'’-]+,? ){1,4}(?:and|&) \p{Lu}|^and \p{Lu}\p{Ll}+ \p{Lu}|^(?:\p{Lu}\p{L}+,? ){1,3}& \p{Lu}/u.test(
    words.join(' '),
  );
}

function endsAsCompany(words: string[]): boolean {
  return new RegExp(String.raw`^\w+ (?:\p{Lu}\S* ){1,4}${SUFFIX}\b`, 'u').test(words.join(' '));
}

/** The same whatever its capitals, its punctuation and its "Inc." or "LLC". */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[.'’]/g, '')
    .replace(LEGAL_WORDS, '')
    .replace(/[^\p{L}\d]+/gu, '');
}

export function isCompanyName(name: string): boolean {
  return ENDS_IN_SUFFIX.test(name);
}
