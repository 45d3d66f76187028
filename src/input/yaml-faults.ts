import {
  isScalar,
  isSeq,
  parseDocument,
  Scalar,
  visit,
  type Document,
  type ErrorCode,
  type YAMLError,
} from 'yaml';

/** What is wrong with the typing of a YAML file, at the place where its author must mend it. */
export interface YamlFault {
  offset: number;
  length: number;
  message: string;
}

const INVALID = 'This is not valid YAML.';
const ANY_SLIP = 'Check the indentation, and put text that holds punctuation in quotes.';
const HINTS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put a value that holds ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: 'A key needs a colon and a space after it.',
  MULTIPLE_DOCS: 'Keep one document in a file: remove the "---" line and what follows it.',
  BAD_SCALAR_START: 'Put text that starts with this sign in quotes.',
  BAD_DQ_ESCAPE: "Between double quotes, a backslash is special. Use 'single quotes'.",
};

/** The parser's own check for repeated keys compares each with every other. */
export const parseSource = (source: string): Document =>
  parseDocument(source, { prettyErrors: false, uniqueKeys: false });

/** The first fault only: later ones are mostly its echoes. */
export function findFault(source: string, document: Document): YamlFault | undefined {
  const [error] = document.errors;
  if (error) {
    const [offset, end] = error.pos;
    const message = `${INVALID} ${HINTS[error.code] ?? ANY_SLIP}`;
    if (source.trimStart().startsWith('```')) {
      const fence = `${INVALID} Remove the \`\`\` lines that stand around it.`;
      return { offset: source.indexOf('```'), length: 3, message: fence };
    }
    return (
      unclosed(source, document, error) ??
      misaligned(source, offset) ?? { offset, length: end - offset, message }
    );
  }
  return repeatedKey(document) ?? swallowedItem(source, document) ?? cutAtHash(source, document);
}

const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };

/** The parser complains where it gives up, which may be many lines below the opening sign. */
function unclosed(source: string, document: Document, { pos }: YAMLError): YamlFault | undefined {
  const errorLine = source.lastIndexOf('\n', pos[0] - 1);
  let fault: YamlFault | undefined;
  visit(document, {
    Value(_key, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const opener = source.charAt(start);
      const closer = CLOSERS[opener];
      if (!closer || start > pos[0] || !(isScalar(node) || node.flow)) return;
      const written = source.slice(start, end).trimEnd();
      const isClosed = written.length > 1 && written.endsWith(closer);
      // A quote that is left open is closed by the next one, which was meant to open other text.
      const isClosedLate = isScalar(node) && written.includes('\n') && end > errorLine;
      if (isClosed && !isClosedLate) return;
      const message = `${INVALID} This ${opener} is never closed. End what it opens with ${closer}.`;
      fault = { offset: start, length: written.split('\n', 1)[0]?.length ?? 1, message };
      return isScalar(node) ? visit.BREAK : undefined;
    },
  });
  return fault;
}

const KEY_OR_ITEM = /^( *)(?:[\w-]+:(?= |$)|- ).*/gm;
const LINES_TRIED = { before: 3, after: 2 };

/** Finds the line near an error that mends the file when it is moved sideways. */
function misaligned(source: string, offset: number): YamlFault | undefined {
  const lines = [...source.matchAll(KEY_OR_ITEM)].map(({ index, 0: text, 1: spaces = '' }) => ({
    index,
    text,
    indent: spaces.length,
  }));
  const next = lines.findLastIndex(({ index }) => index <= offset) + 1;
  const near = lines.slice(Math.max(0, next - LINES_TRIED.before), next + LINES_TRIED.after);
  // Most files indent by two, so an odd indent is the likeliest slip.
  near.sort((a, b) => (b.indent % 2) - (a.indent % 2));
  for (const { index, text, indent } of near) {
    for (const shift of indent % 2 === 1 ? [-1, 1, -3] : [-2, -1]) {
      if (indent + shift < 0) continue;
      const moved =
        source.slice(0, index) + ' '.repeat(indent + shift) + source.slice(index + indent);
      const document = parseSource(moved);
      if (document.errors.length > 0 || swallowedItem(moved, document)) continue;
      return { offset: index, length: text.length, message: outOfLine(shift) };
    }
  }
  return undefined;
}

function outOfLine(shift: number): string {
  const spaces = Math.abs(shift) === 1 ? 'a space' : `${Math.abs(shift)} spaces`;
  return `This line is out of line with its neighbours. ${shift < 0 ? 'Remove' : 'Add'} ${spaces} at its start.`;
}

function repeatedKey(document: Document): YamlFault | undefined {
  let repeated: Scalar | undefined;
  visit(document, {
    Map(_key, { items }) {
      const seen = new Set<string>();
      const keys = items.map(({ key }) => key).filter(isScalar);
      repeated = keys.find(({ value }) => seen.size === seen.add(String(value).toLowerCase()).size);
      return repeated && visit.BREAK;
    },
  });
  const [offset, end = 0] = repeated?.range ?? [];
  if (offset === undefined) return undefined;
  return { offset, length: end - offset, message: `${INVALID} This key appears twice.` };
}

/** An item with a stray space before its dash is valid YAML: it continues the item above. */
function swallowedItem(source: string, document: Document): YamlFault | undefined {
  return inPlainText(document, (start, end, isItem) => {
    const item = isItem ? /(?<=\n)( +)- .*/.exec(source.slice(start, end)) : null;
    if (!item) return undefined;
    const dash = source.lastIndexOf('-', start);
    const shift = dash - source.lastIndexOf('\n', dash) - 1 - (item[1]?.length ?? 0);
    return { offset: start + item.index, length: item[0].length, message: outOfLine(shift) };
  });
}

const NUMBER_SIGN = /^ +#(?:\d|_|[A-Z]\d*\b)/;
const NUMBERED_THING =
  /\b(?:unit|apt\.?|apartment|flat|suite|room|lot|space|bay|account|check|invoice|addendum|exhibit) +#/i;
const LOOK_AROUND = 20;

/** "Unit #4" is valid YAML too: all from the # on is a comment. */
function cutAtHash(source: string, document: Document): YamlFault | undefined {
  return inPlainText(document, (start, end) => {
    const after = source.slice(end, end + LOOK_AROUND);
    const isNumber =
      NUMBER_SIGN.test(after) ||
      (/^ +# [\d_]/.test(after) &&
        NUMBERED_THING.test(source.slice(Math.max(start, end - LOOK_AROUND), end + 2)));
    if (!isNumber) return undefined;
    const offset = source.indexOf('#', end);
    const message =
      'A # after a space starts a comment, so the text would be cut here. Put all of the text in quotes. For a comment, write "# " and then a word.';
    return { offset, length: 2, message };
  });
}

/** The first fault that `check` finds in text without quotes. */
function inPlainText(
  document: Document,
  check: (start: number, end: number, isItem: boolean) => YamlFault | undefined,
): YamlFault | undefined {
  let fault: YamlFault | undefined;
  visit(document, {
    Scalar(_key, { type, value, range }, path) {
      if (type !== Scalar.PLAIN || typeof value !== 'string' || !range) return;
      const parent = path.at(-1);
      fault = check(range[0], range[1], isSeq(parent) && !parent.flow);
      return fault && visit.BREAK;
    },
  });
  return fault;
}
