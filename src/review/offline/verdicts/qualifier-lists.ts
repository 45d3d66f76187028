/** Wording that may undo a verdict. */
export interface Qualifier {
  pattern: RegExp;
  /** Where it counts: in the deciding sentence, in the rest of its clause too, or anywhere on the subject. */
  reach: 'sentence' | 'clause' | 'subject';
  /**
   * What makes it harmless: a figure that has been read just after it or in its statement, or an
   * exception that the rule allows.
   */
  readBy?: 'next figure' | 'own figure' | 'exception';
}

/** Each line of `words` holds more alternatives. */
function qualifier(
  reach: Qualifier['reach'],
  words: string,
  readBy?: Qualifier['readBy'],
): Qualifier {
  const pattern = new RegExp(String.raw`\b(?:${words.replace(/\n\s*/g, '|')})(?![\w-])`, 'gi');
  return { pattern, reach, readBy };
}

const EXCEPTIONS = qualifier(
  'sentence',
  String.raw`except|unless|save|provided(?! (?:in|for|by|herein|below|above|to|under|with))|but
  subject to|only (?:if|with|when|where|once)|(?<!for )(?:so|as) long as|other than|excluding
  on condition|with(?: \S+){0,4} (?:consent|approval|permission)`,
  'exception',
);
const HEDGES = qualifier(
  'sentence',
  String.raw`usually|normally|generally(?! accepted)|ordinarily|typically|endeavou?rs?|try|tries
  attempts?|aims?|strives?|efforts|hopes?|(?:intends?|plans?) to (?:give|return|provide|pay)|expects?|approximately|courtesy|discretion|in most
  (?<=\w )should(?= (?!the|an?|any|tenant|landlord|you|we|they|it)\w)|currently|for now|may (?:allow|grant)|(?:within|is|of) (?:about|around|roughly)
  (?<=\w )only(?=[.,;]| for| during)|for the first|(?<=(?:return|refund|pay|repay) )(?:an? )?(?:part|portion|some)
  (?:where|when|whenever|wherever|if|as far as|to the extent) (?:\w+ )?(?:possible|practicable|practical|feasible|able|it can|we can)
  need not|not (?:obliged|obligated|required|guaranteed?)|(?:do|does|will) not (?:agree|promise|undertake)`,
);
const CONTRASTS = qualifier(
  'clause',
  '(?<!provided,? )however|nevertheless|notwithstanding|despite',
  'own figure',
);
const REVERSALS = qualifier(
  'subject',
  String.raw`(?:not|never) apply|no longer|of no effect|overrid\w+
  (?:may|can) (?:be )?(?:revoked?|withdrawn?|changed?|vary|varied|adjust(?:ed)?)`,
);
const GOING_BACK = qualifier(
  'clause',
  String.raw`^(?:this|that|such|these|the (?:foregoing|above)) (?:right|period)
  (?:this|that|such|these|the (?:foregoing|above)) (?:limit|cap|promise|requirement|duty|undertaking)s?
  counts? as
  ^(?:this|that|such|these|the (?:foregoing|above)) [^.;]{0,50}?(?:only|(?:may|can|must) ?not be (?:used|exercised|given|served))`,
);

export const AGAINST_ANY_PASS = [EXCEPTIONS, HEDGES, CONTRASTS, REVERSALS, GOING_BACK];

/** By what the test sets. */
export const AGAINST_A_PASS = {
  'highest sum': [
    qualifier(
      'clause',
      '(?<=(?:tenant|you|resident|lessee) )(?:shall|will|must) also',
      'next figure',
    ),
    qualifier(
      'sentence',
      String.raw`together with|exclusive of|and the costs?|each(?= (?:shall|will|must|pays?))|instal+ments of|and up|every
      or (?:such )?(?:more|higher|greater)|start(?:s|ing)? (?:at|from)|or the (?:maximum|highest|most)
      minimum|at least(?! \S+ (?:\S+ )?days)|not? less than|from each|(?:monthly|weekly|recurring) (?:late|interest)
      per (?!cent|occurrence|instance|incident|annum|year|late|day|week)\w+`,
    ),
    qualifier(
      'subject',
      String.raw`VAT|also (?:pay|repay|owe|reimburse|forfeit|be charged|charge)|doubled?|doubles|tripled?|triples|on top
      (?:costs?|pay|be) (?:more|higher)(?! than)
      top(?:s|ped)?[ -]up|compound\w*|(?:per|each|every) (?:tenant|resident|occupant|person|adult)`,
    ),
    qualifier(
      'subject',
      String.raw`plus|(?:an?|any) (?:additional(?! rent)|further|extra|second)|increase[sd]?|rises?|raised?
      additional (?:\w+ )?(?:fees?|charges?|deposits?|sums?|security)`,
      'next figure',
    ),
    qualifier(
      'subject',
      String.raw`(?:per|each|every) (?:\w+ )?(?:day|week)(?! of)|daily`,
      'own figure',
    ),
  ],
  'longest period': [
    qualifier(
      'sentence',
      `half|the (?:rest|remainder)(?! of)|later of|whichever|thereafter|no (?:earlier|sooner)
      at least(?= .{0,30}(?:after|from))`,
    ),
    qualifier(
      'clause',
      String.raw`rent(?: \w+){0,6} (?:(?:until|to) the end|for the (?:rest|remainder|whole))`,
    ),
    qualifier('subject', 'longer|extend(?:s|ed)?(?! term)', 'next figure'),
    qualifier(
      'subject',
      String.raw`delay(?:s|ed)?|postpon\w+|suspend\w*|(?:additional|more|further|reasonable) (?:time|period)
      later date|(?:hold|held|withh[eo]ld|retain(?:ed)?|keep|kept)(?: \w+){0,5} until
      (?:remains?|still(?: be)?|continues? to be) (?:liable|responsible|payable|due|bound)
      (?:continues? to|still) (?:pay|owe)|(?:keep|go on) paying`,
    ),
  ],
  'shortest period': [
    qualifier(
      'sentence',
      `(?:up to|at most|(?<!less than .{1,30})not? more than)(?=[^,;]{1,40}notice)
      (?:on|upon|if) (?:\\S+ ){0,2}request(?:s|ed)?(?=.{0,60}notice)
      in lieu|or less|earlier of|whichever|oral(?:ly)?|verbal(?:ly)?`,
    ),
    qualifier(
      'subject',
      'shorter|(?:less|no)(?: prior| advance| written)* notice|unannounced|immediately|forthwith|at once',
    ),
    qualifier(
      'subject',
      String.raw`(?:reasonable|due)(?: prior| advance| written)* notice|without(?: \w+){0,3} notice
      may also|whenever|at any (?:\w+ )?time`,
      'own figure',
    ),
    qualifier('clause', 'waive[sd]?'),
  ],
  'lowest sum': [
    qualifier('sentence', 'up to|at most|lesser of'),
    qualifier('subject', 'reduced?|lower|waive[sd]?'),
  ],
  provision: [
    qualifier('sentence', 'may(?= (?:elect|choose))|at (?:its|his|her|our|landlord.s) option'),
    qualifier('subject', '(?:sole|absolute) (?:and absolute )?discretion'),
  ],
};

export const AGAINST_A_FAIL: typeof AGAINST_A_PASS = {
  'highest sum': [
    qualifier('sentence', 'until the|reduced?|refunded|credited', 'next figure'),
    qualifier('clause', 'capped|not exceed|no more than', 'next figure'),
  ],
  'longest period': [
    qualifier('sentence', 'or (?:such |any )?(?:shorter|sooner|earlier|less)(?! term)'),
  ],
  'shortest period': [qualifier('sentence', 'longer|additional (?:time|period)|be extended')],
  'lowest sum': [qualifier('sentence', 'plus|together with|umbrella|aggregate')],
  provision: [
    EXCEPTIONS,
    qualifier(
      'sentence',
      String.raw`without(?: \S+){0,6} (?:consent|permission|approval|agreement)|void|unenforceable`,
      'exception',
    ),
    CONTRASTS,
    REVERSALS,
  ],
};
