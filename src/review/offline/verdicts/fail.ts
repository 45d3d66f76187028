import { unaccountedIn } from './account';
import { OPPOSITE, PUSHES } from './bounds';
import { choiceIn } from './figures/charge';
import { hasPhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import { anyOf, placesOf } from './language/sketch';
import { isDescribing } from './language/word-lists';
import { doubted, type Ruling } from './ruling';
import type { Subject } from './subject';
import { speaksOf } from './unsaid';

const EXCUSES = anyOf`(?:except|unless|save|provided|but|only|excluding)\b|other(?= than)
  subject(?= to (?!this|foregoing))|(?:void|unenforceable|deleted)$
  with(?:out)?(?= (?:\S+ ){0,12}(?:consent|permission|approval|agreement))`;
const CONTRASTS = anyOf`^(?:however|nevertheless|notwithstanding|despite)\b|not(?= apply)|no(?= longer)`;
const SENTENCES_AFTER = 2;

/** A fail must be its own clause's last word. */
export function checkFail(
  reading: ParsedDocument,
  subject: Subject,
  fail: Ruling,
  all: Ruling[],
): Ruling {
  const { isGuessed, limit, test, untested } = subject;
  // With no `near` to tie a period to the subject, only the requirement's own words can.
  const needed = isGuessed || (limit?.kind === 'period' && !test.near) ? untested.words : [];
  const unsaid = needed.find(
    (word) =>
      !isDescribing(word) &&
      !word.figure &&
      !untested.parts.some((part) => part.includes(word.text)) &&
      !fail.sentence.paragraph.sentences.some((it) => speaksOf(reading, subject, it, word)),
  );
  if (unsaid) return doubted(fail, `the clause does not speak of “${unsaid.text}”`);
  const hasOtherChoice = all.some((it) => it.isStray && it.sentence === fail.sentence);
  if (hasOtherChoice && choiceIn(fail.sentence) === 'lesser')
    return doubted(fail, 'the other figure may be the lesser');
  const read = new Set(all.flatMap((it) => (it.isStray ? [] : it.read)));
  const isFigure = fail.calculations.length > 0;
  const relief = isFigure ? PUSHES[OPPOSITE[subject.bound]] : EXCUSES;
  for (const sentence of [fail.sentence, ...fail.sentence.later.slice(0, SENTENCES_AFTER)]) {
    const { words } = sentence;
    const places = placesOf(sentence === fail.sentence ? relief : CONTRASTS, words).filter((at) => {
      const rest = words.slice(at, sentence.partAt(at).to);
      const isAllowed =
        /^(?:except|unless)/.test(rest[0]?.text ?? '') && hasPhrase(subject.exceptFor, rest);
      return (
        !isAllowed &&
        !rest.some((it) => read.has(it)) &&
        (!isFigure || unaccountedIn(subject, sentence).includes(at))
      );
    });
    const [word] = sentence.wordsAt(places);
    if (word) return doubted(fail, `“${word.text}” needs a person to read it`, sentence);
  }
  return fail;
}
