/** The number, letter or bullet that opens a paragraph. */
export interface ClauseLabel {
  /**
   * `attachment` is "Schedule 2"; `division` is "Article IV"; `decimal` is "3.", "1.13" or "C1.2";
   * `item` is "(a)" or "iv."
   */
  kind: 'attachment' | 'division' | 'decimal' | 'item' | 'bullet';
  /** As cited: "Article IV", "1.13", "(a)". Empty for a bullet. */
  number: string;
  /** How much of the paragraph it takes up. */
  length: number;
  /** How it can be counted. "(i)" is the ninth letter, or the first Roman numeral. */
  readings: [LabelSense, ...LabelSense[]];
}

export interface LabelSense {
  /** Labels of one list share it. */
  style: string;
  position: number;
}

const ATTACHMENTS = 'schedule|exhibit|annex(?:ure)?|appendix|addendum|attachment|rider';
const DIVISIONS = 'article|part|division|section|clause|chapter|paragraph|item';
const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const ORDINAL_WORDS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const SHORT_NAMES: Record<string, string> = { 'sec.': 'section', 'art.': 'article' };

const NAME = String.raw`\d{1,3}(?:\.\d{1,3}){0,4}[A-Z]?|[IVXL]{1,7}|[A-Z]{1,2}(?:[-.]?\d{1,2})?|${NUMBER_WORDS.join('|')}`;
const NAMED = new RegExp(
  String.raw`^(${ATTACHMENTS}|${DIVISIONS}|§|sec\.|art\.) ?(?:no\. )?[“"]?(${NAME})[”"]?(?![\p{L}\d(’']|[.-]\d)[.:]?`,
  'iu',
);
const PLAIN_WORD = /^[a-z]{2,}[ ,;]/;
const IS_ATTACHMENT = new RegExp(ATTACHMENTS);
const ORDINAL_SCHEDULE = new RegExp(
  String.raw`^(?:the )?(${ORDINAL_WORDS.join('|')}) schedule\b[.:]?`,
  'i',
);
const DECIMAL =
  /^((?:[A-Z]{1,2}\.?)?\d{1,3}[A-Z]?(?:\.\d{1,3}[A-Za-z]?){0,5})(\.?)(?=\s|$|\(|\p{Lu}\p{L}|[“"])/u;
const ITEM =
  /^(\(?)(\d{1,2}|[a-zA-Z]|([a-zA-Z])\3{1,2}|[ivxl]{2,7}|[IVXL]{2,7})(\.?\)\.?(?=[\s(\p{L}“"]|$)|\.(?=\s|$))/u;
const BULLET = /^(?:[•●○◦▪■‣·➢➤►❖◆✓\uf000-\uf0ff]|[-–—*o](?=\s|$))/u;

/** What follows a figure that is a quantity or a date, and not the number of a clause. */
const MEASURE =
  /^\s*(?:%|per ?cent|(?:business |working |calendar )?(?:days?|weeks?|months?|years?|hours?)\b(?! of [A-Z])|[ap]\.?m\b|million|(?:Jan|Febr)uary|March|April|May \d|June|July|August|(?:Sept|Nov|Dec)ember|October)/i;
const STREET =
  /^\s*(?:\p{Lu}\S* ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Boulevard|Blvd|Way|Row|Place|Close|Square|Court)\b/u;

/** The label that the text starts with. Whether it is one also depends on the labels around it. */
export function parseLabel(text: string): ClauseLabel | undefined {
  // Most lines start with a plain word, and this is much quicker than trying each kind of label.
  if (PLAIN_WORD.test(text)) return undefined;
  return namedLabel(text) ?? decimalLabel(text) ?? itemLabel(text) ?? bulletLabel(text);
}

/** Whether the text is a label or a tick box, and nothing else. */
export function isMarker(text: string): boolean {
  if (text.length > 16) return false;
  return /^(?:[☐☒]|\d{1,3})$/.test(text) || parseLabel(text)?.length === text.length;
}

export function romanValue(numeral: string): number | undefined {
  const parts = /^(xl|l?x{0,3})(ix|iv|v?i{0,3})$/.exec(numeral.toLowerCase());
  if (!parts || !numeral) return undefined;
  const tens = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx'].indexOf(parts[1] ?? '');
  const units = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'].indexOf(
    parts[2] ?? '',
  );
  return 10 * tens + units;
}

function namedLabel(text: string): ClauseLabel | undefined {
  const ordinal = ORDINAL_SCHEDULE.exec(text);
  const [whole, written = '', name = ''] = ordinal
    ? [ordinal[0], 'schedule', String(ORDINAL_WORDS.indexOf(ordinal[1]?.toLowerCase() ?? '') + 1)]
    : (NAMED.exec(text) ?? []);
  if (!whole || /^\p{Ll}/u.test(text)) return undefined;
  const word = SHORT_NAMES[written.toLowerCase()] ?? written;
  const isWord = NUMBER_WORDS.includes(name.toLowerCase());
  const isShortWord = /^(?:of|to|is|in|on|or|as|at|by|no|a)$/i.test(name) && name !== 'A';
  const isRunTogether = !ordinal && /^\p{L}/u.test(text.slice(written.length));
  // "Section 8 of the Act applies" only mentions a section.
  const isMention = /^\s*(?:[,;)]|\p{Ll}|\(\w{1,4}\) \p{Ll})/u.test(text.slice(whole.length));
  if (isMention || isShortWord || isRunTogether || (!isWord && /[a-z]/.test(name)))
    return undefined;

  const style = word.toLowerCase();
  const isAttachment = IS_ATTACHMENT.test(style);
  if (!isAttachment && /^\d+\.\d/.test(name)) return decimal(name, whole.length);
  const capitalised = (part: string): string =>
    part.charAt(0).toUpperCase() + part.slice(1).toLowerCase();
  return {
    kind: isAttachment ? 'attachment' : 'division',
    number: `${capitalised(word)} ${isWord ? capitalised(name) : name}`,
    length: whole.length,
    readings: [{ style, position: parseInt(name) || (romanValue(name) ?? 0) }],
  };
}

function decimalLabel(text: string): ClauseLabel | undefined {
  const [whole, number = '', stop] = DECIMAL.exec(text) ?? [];
  if (!whole || number === '0') return undefined;
  const rest = text.slice(whole.length);
  const isBare = !stop && !number.includes('.');
  if (isBare && (!/^ [\p{Lu}“"]/u.test(rest) || STREET.test(rest))) return undefined;
  if (!stop && MEASURE.test(rest) && (isBare || !/^\s*\p{Lu}/u.test(rest))) return undefined;
  return decimal(number, whole.length);
}

function decimal(number: string, length: number): ClauseLabel {
  const parts = number.replace(/(?<=^\d+)\.0+$/, '').split('.');
  const position = Number(/\d+/.exec(parts.at(-1) ?? '')?.[0]);
  return {
    kind: 'decimal',
    number,
    length,
    readings: [{ style: `decimal ${parts.length}`, position }],
  };
}

function itemLabel(text: string): ClauseLabel | undefined {
  const [whole, opening, name = '', , closing] = ITEM.exec(text) ?? [];
  if (!whole || (opening && closing === '.')) return undefined;
  if (/^\d/.test(name) && MEASURE.test(text.slice(whole.length))) return undefined;
  const form = `${opening}${name === name.toLowerCase() ? 'a' : 'A'}${closing?.charAt(0)}`;
  const readings: LabelSense[] = [];
  const roman = romanValue(name);
  if (/^\d/.test(name)) readings.push({ style: `digit ${form}`, position: Number(name) });
  if (/^([a-z])\1*$/i.test(name)) {
    const position = 26 * (name.length - 1) + parseInt(name.charAt(0), 36) - 9;
    readings.push({ style: `letter ${form}`, position });
  }
  if (roman) readings.push({ style: `roman ${form}`, position: roman });
  const [first, ...others] = readings;
  const number = closing === '.' && name !== name.toLowerCase() ? name : `(${name})`;
  return first && { kind: 'item', number, length: whole.length, readings: [first, ...others] };
}

function bulletLabel(text: string): ClauseLabel | undefined {
  const [bullet] = BULLET.exec(text) ?? [];
  if (!bullet) return undefined;
  const readings: ClauseLabel['readings'] = [{ style: `bullet ${bullet}`, position: 0 }];
  return { kind: 'bullet', number: '', length: bullet.length, readings };
}
