import type { FlowLine } from './flow-line';

/** A hyphen after one of these is a part of the word. */
const HYPHENATED_START =
  /^(?:non|sub|co|self|ex|anti|semi|half|well|one|two|three|four|five|six|seven|eight|nine|ten|twelve|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/;
const SHORTEST_WHOLE_WORD = 3;

interface HyphenBreak {
  /** The hyphen only broke the word, and is left out. */
  dropped: boolean;
}

/** The lines that end in the middle of a word, judged by how the document spells it elsewhere. */
export function findHyphenBreaks(flow: FlowLine[]): Map<FlowLine, HyphenBreak> {
  const broken = flow.flatMap((above, at) => {
    const next = flow[at + 1];
    if (next?.joint !== 'wrap' || !above.line.text.endsWith('-')) return [];
    const head = /([\p{L}\d]{1,40})-$/u.exec(above.line.text)?.[1];
    const tail = /^[\p{L}\d]+/u.exec(next.line.text)?.[0];
    // As in "pre- and post-completion".
    return head && tail && !/^(?:and|or)$/.test(tail) ? [{ above, next, head, tail }] : [];
  });
  if (broken.length === 0) return new Map();
  const known = vocabulary(flow, new Set(broken.map(({ next }) => next)));
  const verdicts = broken.map(({ head, tail }) => onlyBreaks(head, tail, known));
  const hyphenates = verdicts.filter((verdict) => verdict === true).length >= broken.length / 5;
  return new Map(
    broken.map(({ above, head, tail }, at) => {
      const isFragment = !known.has(head.toLowerCase()) && !known.has(tail.toLowerCase());
      return [above, { dropped: verdicts[at] ?? (hyphenates || isFragment) }];
    }),
  );
}

/** `undefined` where nothing in the document tells. */
function onlyBreaks(head: string, tail: string, known: Set<string>): boolean | undefined {
  const changesCase = /\p{Ll}$/u.test(head) && /^\p{Lu}/u.test(tail);
  if (changesCase || /\d/.test(head + tail)) return false;
  const [start, end] = [head.toLowerCase(), tail.toLowerCase()];
  if (known.has(`${start}-${end}`)) return false;
  if (known.has(start + end)) return true;
  if (HYPHENATED_START.test(start)) return false;
  const isWord = (part: string): boolean => part.length >= SHORTEST_WHOLE_WORD && known.has(part);
  return isWord(start) && isWord(end) ? false : undefined;
}

/** The document's words in lower case, without the halves of broken ones. */
function vocabulary(flow: FlowLine[], startsWithHalf: Set<FlowLine>): Set<string> {
  const spellings = new Set<string>();
  for (const entry of flow) {
    const { words } = entry.line;
    for (let at = startsWithHalf.has(entry) ? 1 : 0; at < words.length; at++) {
      spellings.add(words[at]?.text ?? '');
    }
  }
  const whole = [...spellings].filter((spelling) => !spelling.endsWith('-'));
  return new Set(
    whole
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+(?:-\p{L}+)?/gu),
  );
}
