/** What a sentence may hold that could be a new value. */
export type FigureKind = 'sum' | 'time' | 'space' | 'name';

/** Something that a later paper may change. */
export interface TermSubject {
  /** What a contract or a heading calls it. */
  name: RegExp;
  /** The other words in which people speak of it. */
  words?: RegExp;
  figures: FigureKind[];
  /** How a sentence whose subject cannot be told may change it, if it can. */
  unnamed?: 'freely' | 'by a figure';
}

const GOES =
  /\b(?:merg\w+|amalgamat\w+|renamed|(?:(?:now|be) (?:known as|called|named)|changed? (?:\w+ )?name|name change)\b|succe(?:ed\w*|ssor)|t(?:akes?|aken|ook) over|assign(?:s|ed)|transfer(?:s|red)|novat\w+|died|death|passed away|execut(?:or|rix)|inherit\w*|in (?:his|her) place|released|substituted (?:as|for))\b/i;
const ALL_OPTIONS = String.raw`\boptions\b|\bprivileges?\b|\bspecial rights\b`;

export const SUBJECTS = {
  start: {
    name: /\bcommencement\b|\bstart(?:ing)? date/i,
    words:
      /\b(?:began|begun|started|commenced)\b|\bthe (?:lease|term|tenancy) (?:\w+ ){0,3}(?:begin|start|commence|runs? from)|\b(?:keys|possession|handed over|moved? in)\b.*\b(?:late|delay|until|instead|rather)/i,
    figures: ['time'],
    unnamed: 'by a figure',
  },
  end: {
    name: /\bterm\b(?! ?["“])|\bexpir(?:ation|y)\b|\b(?:end|termination) date|^(?!early|no |partial)(?:\w+ (?:and )?)?(?:extension|renewal|termination|surrender)(?: of (?:the )?lease| and \w+)?$|\b(?:lease|tenancy) (?:\w+ ){0,4}(?:continu\w+ (?!in full)|run|last|end|expir|terminat|ceas|determin|extend|renew|surrender)/i,
    words:
      /\b(?:stay\w*(?! (?:answerable|liable|as|the same|with|put))|remain in|vacat\w+|mov\w+ out|leav(?:e|ing)\b(?! (?:the|it|all))|quit|surrender\w*|yield up|hand (?:back |over |in )?the keys|keys back|last (?:day|night)|(?<!(?:option|right) to )extend\w*|extension|prolong\w*|lengthen\w*|shorten\w*|month[ -]to[ -]month|periodic|expir\w+|occupancy|exercis(?:es|ed|ing)|t(?:akes?|ook|aking) up|(?:years?|months?) (?:more|longer)|(?:further|another|more|extra|additional) (?:\S+ ){0,2}(?:years?|months))\b/i,
    figures: ['time'],
    unnamed: 'freely',
  },
  rent: {
    name: /\brent(?:s|al)?\b(?! deposit| commencement)/i,
    words:
      /\b(?:instal+ments?|(?:monthly|quarterly|weekly) (?:payments?|sum|amount|figure|cheque|check)|standing order|direct debit)\b|[$£€][\d,.]+ (?:more |less |extra )?(?:an?|per|each|every) (?:calendar )?(?:week|month|quarter|year|annum)/i,
    figures: ['sum', 'time'],
    unnamed: 'freely',
  },
  deposit: {
    name: /\bdeposit\b(?! (?:with|in|into)\b)|\bsecurity\b(?! (?:system|guard|service|card|of tenure|interest|personnel|camera))|\bbond\b|letter of credit|bank guarantee/i,
    words:
      /\b(?:lodged?|collateral|escrow|on account(?! of)|in trust|(?:sum|money|amount|funds?|cash|what) (?:\w+ ){0,3}(?:hold\w*|held|keep\w*|kept)|held (?:\w+ ){0,2}to secure)\b/i,
    figures: ['sum'],
    unnamed: 'freely',
  },
  premises: {
    name: /\bpremises\W? (?:is|are|shall|will|now|also|means?|includes?)\b|\b(?:part of|to|from) the (?:\w+ed )?(?:premises|demise|letting)\b|\b(?:expansion|contraction|relocat\w+|downsiz\w+|re-?measur\w+|rentable area|square footage|partial surrender)\b|^surrender$|\b(?:additional|new|substitut\w+|reduction|surrender(?:ed)?|remain\w+|give-?back|relinquished) (?:premises|space|area)\b|^(?:\w+ )?premises$/i,
    words:
      /\b(?:(?:giv|hand|tak|gave|took)\w* back|moves? (?:\w+ ){0,3}to|also (?:occupy|lease|rent|have)|square (?:f[eo]+t|met)|sq\.? ?[fm]|suite \d|adjoining|next door|mezzanine)/i,
    figures: ['space'],
    unnamed: 'freely',
  },
  renewal: {
    name: new RegExp(
      String.raw`${ALL_OPTIONS}|\b(?:options?|rights?)\b[^.;]{0,40}\b(?:renew|extend|prolong|further term)|\b(?:renewal|extension) (?:option|right|notice)|^renewal$`,
      'i',
    ),
    words:
      /\b(?:renew(?:al|s|ed|ing)?\b(?! the (?!lease|ten|term))|option(?! (?:under|in|to (?:terminate|cancel|purchase)))|(?:further|second) term)\b/i,
    figures: ['time'],
    unnamed: 'freely',
  },
  break: {
    name: new RegExp(
      String.raw`${ALL_OPTIONS}|\bbreak\b|\bearly (?:termination|exit)|\b(?:termination|cancellation) (?:option|right|notice)|\b(?:option|right) to (?:terminate|cancel|determine|end)|^cancellation$`,
      'i',
    ),
    words:
      /\b(?:end|terminate|cancel|determine|leave|quit|get out|walk away|exit)\b[^.;]{0,30}\b(?:early|sooner)\b|\b(?:may|can|not) (?:terminate|cancel|end|determine) (?:the|this) (?:lease|tenancy|term)|\boption\b(?! (?:under|in|to (?:extend|renew|purchase)))/i,
    figures: ['time'],
    unnamed: 'freely',
  },
  landlord: {
    name: /\b(?:new|now the|successor) (?:landlord|lessor|owner)|\bchange of (?:landlord|owner)/i,
    words: new RegExp(
      String.raw`${GOES.source}|\b(?:sold|sale|bought|purchase[dr]?|acquired|conveyed|title|owner(?:ship)?|owns?|reversion|freehold|foreclos\w+|attorn\w*)\b`,
      'i',
    ),
    figures: ['name'],
    unnamed: 'by a figure',
  },
  tenant: {
    name: /\b(?:new|now the|successor|additional|joint|sole|only|co-?|as an?|as the) ?(?:tenant|lessee)\b|\bchange of (?:tenant|name|sharer)|^name(?: change)?$/i,
    words: new RegExp(
      String.raw`${GOES.source}|\b(?:(?:room|flat|house)mate|mov\w+ (?:in|out)|joins?|married|(?:go\w*|put|com\w+|t[ao]\w+) (?:\w+ )?(?:on|onto|off) the (?:tenancy|lease)|(?:added to|removed from) the (?:tenancy|lease) as (?:an? )?(?:\w+ )?tenant)\b`,
      'i',
    ),
    figures: ['name'],
    unnamed: 'by a figure',
  },
  holdover: {
    name: /\b(?:hold(?:s|ing)?|held)[ -]?over|\boverhold|\bsufferance/i,
    words:
      /\boverstay|\b(?:stay|remain|linger)\w* (?:\w+ ){0,4}(?:after|beyond|past)\b|\b(?:late|fail\w*|slow) (?:\w+ )?(?:leav|vacat|surrender)/i,
    figures: ['sum'],
    unnamed: 'by a figure',
  },
  lateCharge: {
    name: /\b(?:late|overdue|delinquen\w+|past due)\b/i,
    words: /\b(?:penalty|tardy|grace|behind|on time)\b/i,
    figures: ['sum'],
    unnamed: 'by a figure',
  },
  law: {
    name: /\b(?:governing|applicable|choice of|proper) law\b|\blaws?\b.{0,80}\b(?:govern|appl(?:y|ies))|\b(?:govern|constru|interpret).{0,80}\blaws?\b/i,
    words:
      /\b(?:under|by|to) \p{Lu}\w+(?: \p{Lu}\w+)? law\b|\b[Ll]aws? of (?:the )?\p{Lu}|\b(?:state|province)['’]s (?:laws?|rules)/u,
    figures: ['name'],
  },
  use: {
    name: /\bpermitted use|^use(?: of (?:the )?premises)?$|\b(?:use the premises|premises (?:\w+ ){1,3}used) (?:\w+ )?(?:for|as)\b/i,
    figures: [],
  },
} satisfies Record<string, TermSubject>;

/** What is let or promised beside the lease, and may have a term, a rent or a deposit of its own. */
export const SIDE_THING = String.raw`(?:temporary(?: \w+){0,2}|swing(?: space)?|storage(?: \w+)?|parking|guarant(?:y|ee)|permission|licen[cs]e|concession|signs?|signage|pets?|cleaning|keys?|patio|antenna)`;

/** The other things that later papers deal with. */
export const SIDE_MATTER = new RegExp(
  String.raw`\b(?:${SIDE_THING}|guarantors?|allowance|improvements?|alterations?|works?|construct\w+|install(?:s|ed|ing|ation)?|repair\w*|maint\w+|(?:re)?paint\w*|carpet\w*|roof\w*|scaffold\w*|boiler|condition|as[ -]is|garage|insur\w+|indemni\w+|expenses?|costs?|tax(?:es)?|service charge|outgoings|base year|share|utilit\w+|electric\w*|HVAC|fees?|extras|brokers?|brokerage|commissions?|address(?:es)?|notices|sub-?(?:let|leas|ten)\w*|first (?:offer|refusal)|confidential\w*|mortgag\w+|lenders?|hazardous|inspect\w+|CASp|contractors?|OFAC|dogs?|cats?|credit|consents?|furniture|fixtures|equipment|default|arrears|interest (?:at|on|from)|che(?:ck|que)s? that|dishono\w+)\b`,
  'i',
);

export function isMeantBy({ name, words }: TermSubject, text: string): boolean {
  return name.test(text) || !!words?.test(text);
}

/** Whether words name a subject: with `figure`, one that such a figure could belong to. */
export function hasSubject(text: string, figure?: FigureKind): boolean {
  const subjects: TermSubject[] = Object.values(SUBJECTS);
  return (
    SIDE_MATTER.test(text) ||
    subjects.some((each) => (!figure || each.figures.includes(figure)) && isMeantBy(each, text))
  );
}

/** The words of a paper about itself, and a letter's courtesies. */
export const FORMALITY = new RegExp(
  [
    String.raw`\bthis (?:\w+ ){0,2}(?:amendment|addendum|agreement|deed|letter|assignment|licence|memorandum|notice|instrument)\b`,
    String.raw`\b(?:ratif\w+|reaffirm\w*|in (?:full )?(?:force|effect)|full effect|entire agreement|(?:all|every|any)(?:thing)? (?:other|else)|other(?:wise| respects)|(?:except|save) as)\b`,
    String.raw`\b(?:now,? therefore|as follows|(?:made|dated) .{0,40}between|headings|recitals?|capitali[sz]ed|defin\w+|meanings?|interpretation|conflicts?|severab\w+|third part\w+|binding)\b`,
    String.raw`\b(?:counterparts?|signat\w+|signer|sign below|execut(?:ed|ion)|witness\w*|under seal|authori\w+|represent\w*|warrant\w*|regist\w+|endorse\w*|assumes?|assumption|covenants?)\b`,
    String.raw`^(?:thanks?|(?:please|kindly) (?:sign|confirm|acknowledge|call|contact|let|return)|(?:we|I) (?:look forward|refer to|act for|enclose)|further to)\b(?:(?!, (?:and|so|but) )[^;]){0,120}$`,
    String.raw`\b(?:any questions|is enclosed)\b`,
  ].join('|'),
  'i',
);
