import { anyOf } from './language/sketch';

/** What a test may set. */
export const BOUNDS = [
  'highest sum',
  'lowest sum',
  'longest period',
  'shortest period',
  'provision',
] as const;

export type Bound = (typeof BOUNDS)[number];

export const OPPOSITE: Record<Bound, Bound> = {
  'highest sum': 'lowest sum',
  'lowest sum': 'highest sum',
  'longest period': 'shortest period',
  'shortest period': 'longest period',
  provision: 'provision',
};

/** Words that push past each bound. With one, no statement on the subject is a harmless aside. */
export const PUSHES: Record<Bound, RegExp> = {
  'highest sum': anyOf`vat\b|doubl|tripl|twice|(?<=#number )times|increas|rais|rises?\b|top|excess
    (?:additional|further|extra)(?= (?:\w+ )?(?:fee|charge|deposit|sum|secur|amount|pay|cash|#sum|#perc))
    (?:more|higher)(?! than| \w+ly)|compound|cumulativ|market|carr(?:y|ied) forward|again\b|daily|per\b
    plus(?! \w+ (?:shall|will) be (?:liable|responsible))|also (?:pay|owe|repay|be|charge|forfeit)`,
  'lowest sum': anyOf`reduc|lower|refunded|credited|capped`,
  'longest period': anyOf`longer|exten[ds]|delay|postpon|suspend|until|pending|while|(?<=(?:as|so) )long
    forfeit|only (?:if|after|when|once)|(?:additional|further) (?:time|period|#period)`,
  'shortest period': anyOf`shorter|sooner|immediately|forthwith|unannounced|whenever|(?<=may )also|waives?\b`,
  provision: anyOf`discretion(?<=(?:consent|approv|with[hd]|refus|grant).{0,70})|revoke|withdrawn?\b|overrid
    (?:lapses?|ceases?|ends(?= on| after)|waives(?= (?:\w+ )?(?:defense|claim)))\b`,
};

const SUMS = anyOf`(?:pays?|payable|owe[sd]?|due|rent|rate|limits?|charge[sd]?|fees?|costs?)\b
  (?:payments?|reimburse|repay|forfeits?|bill(?:ed)?)\b`;
const TIMES = anyOf`(?:time|days?|weeks?|months?|years?|date|until|notice|once|begins?|starts?|liable)\b`;

/** How a statement speaks of what a test measures, with no figure. */
export const MEASURES: Record<Bound, RegExp> = {
  'highest sum': SUMS,
  'lowest sum': SUMS,
  'longest period': TIMES,
  'shortest period': TIMES,
  provision: anyOf`left to tenant|tenant (?:\w+ ){0,3}(?:pays?|reimburses?|bears?|expense|cost)\b|(?:fees?|penalty|due)\b`,
};
