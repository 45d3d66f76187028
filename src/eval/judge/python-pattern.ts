import { DIGIT, SPACE, WORD_CHARACTER } from './python-text';

export const WORD_BOUNDARY = boundaryOf(WORD_CHARACTER);

const UNICODE_SETS = { d: DIGIT, s: SPACE, w: WORD_CHARACTER };
const ASCII_SETS = { d: '[0-9]', s: String.raw`[ \t-\r]`, w: '[A-Za-z0-9_]' };
const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

const ESCAPE = String.raw`\\(?:x\p{AHex}{2}|u\p{AHex}{4}|U\p{AHex}{8}|0[0-7]{0,2}|[0-7]{3}|\d\d?|.)`;
const TOKEN = new RegExp(
  [
    ESCAPE,
    String.raw`\[\^?\]?(?:\\.|[^\]\\])*\]?`,
    String.raw`\(\?(?:#[^)]*\)|P<\w+>|P=\w+\)|<?[=!]|.)`,
    String.raw`(?:[*+?]|\{(?:\d+|\d*,\d*)\})[?+]?`,
    '.',
  ].join('|'),
  'suy',
);
const SET_ITEM = new RegExp(String.raw`(${ESCAPE}|.)(?:-(${ESCAPE}|.))?`, 'gsu');

/** A pattern in Python's syntax, with Python's meaning. Throws a `SyntaxError` that says why not. */
export function compilePython(pattern: string, ignoreCase: boolean): RegExp {
  const [flags = ''] = /^(?:\(\?[aimsux]+\))*/.exec(pattern) ?? [];
  const parts: string[] = [];
  let at = flags.length;
  while (at < pattern.length) {
    TOKEN.lastIndex = at;
    const [token = ''] = TOKEN.exec(pattern) ?? [];
    at += token.length;
    if (flags.includes('x') && token === '#') at = `${pattern}\n`.indexOf('\n', at);
    else if (!flags.includes('x') || token.trim()) parts.push(translate(token, flags));
  }
  try {
    return new RegExp(parts.join(''), ignoreCase || flags.includes('i') ? 'iv' : 'v');
  } catch (cause) {
    const problem = String(cause).split(': ').at(-1)?.toLowerCase();
    throw new SyntaxError(problem, { cause });
  }
}

/** A source that matches `text` and nothing else. */
export function literally(text: string): string {
  return text.replace(/[^A-Za-z]/gu, (character) => codePoint(character.codePointAt(0) ?? 0));
}

function translate(token: string, flags: string): string {
  if (token.startsWith('\\')) return translateEscape(token, flags);
  if (token.startsWith('[')) return translateSet(token, flags);
  if (token.startsWith('(?')) return translateGroup(token);
  if (/^(?:[*+?]|\{.)/.test(token)) {
    if (/.\+$/.test(token)) throw new SyntaxError(`the possessive ${token} is not supported`);
    return token.replace('{,', '{0,');
  }
  switch (token) {
    case '.':
      return flags.includes('s') ? String.raw`[\s\S]` : String.raw`[^\n]`;
    case '^':
      return flags.includes('m') ? String.raw`(?<=^|\n)` : '^';
    case '$':
      return flags.includes('m') ? String.raw`(?=\n|$)` : String.raw`(?=\n?$)`;
    default:
      return '()|'.includes(token) ? token : literally(token);
  }
}

function translateGroup(token: string): string {
  if (token.startsWith('(?#')) return '';
  if (token.startsWith('(?P<')) return token.replace('P', '');
  if (token.startsWith('(?P=')) return `\\k<${token.slice(4, -1)}>`;
  if (/^\(\?(?::|<?[=!])$/.test(token)) return token;
  if (token === '(?<') throw new SyntaxError('Python writes a named group as (?P<name>…)');
  throw new SyntaxError(`${token}…) is not supported here`);
}

function translateEscape(token: string, flags: string): string {
  const boundary = boundaryOf(setsFor(flags).w);
  if (token === '\\b') return boundary;
  if (token === '\\B') return `(?!${boundary})`;
  if (token === '\\A') return '^';
  if (token === '\\Z') return '$';
  if (/^\\[1-9]\d?$/.test(token)) return token;
  return translateCharacter(token, flags);
}

function translateSet(token: string, flags: string): string {
  const [, negation, items] = /^\[(\^?)((?:\\.|[^\\])+)\]$/su.exec(token) ?? [];
  if (items === undefined || token === '[^]') throw new SyntaxError('a [ is never closed');
  const members = [...items.matchAll(SET_ITEM)].map(([, from = '', to]) =>
    [from, ...(to ? [to] : [])].map((end) => translateCharacter(end, flags)).join('-'),
  );
  return `[${negation ?? ''}${members.join('')}]`;
}

/** A character, an escaped character, or a class such as `\d`. */
function translateCharacter(token: string, flags: string): string {
  if (!token.startsWith('\\')) return literally(token);
  const name = token.slice(1);
  const lower = name.toLowerCase();
  if (lower === 'd' || lower === 's' || lower === 'w') {
    return name === lower ? setsFor(flags)[lower] : `[^${setsFor(flags)[lower]}]`;
  }
  if (/^[xuU]./.test(name)) return codePoint(parseInt(name.slice(1), 16));
  if (/^[0-7]+$/.test(name)) return codePoint(parseInt(name, 8));
  const control = CONTROLS[name];
  if (control) return codePoint(control);
  if (/^[A-Za-z\d]*$/.test(name)) throw new SyntaxError(`${token} is not a known escape`);
  return literally(name);
}

function setsFor(flags: string): typeof UNICODE_SETS {
  return flags.includes('a') ? ASCII_SETS : UNICODE_SETS;
}

function codePoint(code: number): string {
  return `\\u{${code.toString(16)}}`;
}

function boundaryOf(word: string): string {
  return `(?=(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
}
