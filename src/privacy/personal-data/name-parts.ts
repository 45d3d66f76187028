import { spanOver } from '../../document/places';
import {
  followsArticle,
  isInitial,
  mainWords,
  runsOf,
  splitRun,
  tokensOf,
  type WordToken,
  type WordUse,
} from './capitals';
import type { TextAsCells } from './cells';
import { isMonthOfDate } from './dates';
import { isEnglish } from './lexicon';
import { nameOf, type PersonName } from './names';
import { CONTRACT_WORD } from './words';

const INITIALS_LABEL = /\binitial(?:s|led)?(?: by)?\W{0,4}$/i;

/** The words of the names that were found, which stand for those people wherever they recur. */
export class NameParts {
  private readonly parts: Set<string>;
  private readonly initials: Set<string>;

  constructor(
    names: PersonName[],
    private readonly use: WordUse,
  ) {
    const people = names
      .filter(({ detail }) => detail === 'name')
      .map(({ tokens }) => mainWords(tokens));
    const mayStandAlone = (word: WordToken): boolean => use.mayBeName(word) || !use.isPlain(word);
    const words = people.flat().filter(mayStandAlone);
    this.parts = new Set(
      words.flatMap(({ key }) => [key, ...key.split('-')]).filter((part) => part.length > 1),
    );
    this.initials = new Set(people.map((name) => name.map(({ key }) => key.charAt(0)).join('')));
  }

  findIn(cells: TextAsCells): PersonName[] {
    const { text } = cells;
    const tokens = tokensOf(text);
    const isRarePart = (token: WordToken): boolean =>
      this.isPart(token) && token.key.length > 2 && !isEnglish(token.key);
    const anywhere = tokens.filter((token) => isRarePart(token) || this.areInitials(cells, token));
    // A part that is also a word counts where it stands by itself: "Price pays", not "Price Index".
    const isTerm = ([word, next]: WordToken[]): boolean =>
      !!word && !next && this.use.isPlain(word) && followsArticle(text, word);
    const alone = runsOf(text, tokens)
      .flatMap((run) => splitRun(run, ({ key }) => CONTRACT_WORD.test(key)))
      .filter((piece) => mainWords(piece).every((token) => this.isPart(token)))
      .filter(
        (piece) =>
          !piece.every(isInitial) && !isTerm(piece) && !isMonthOfDate(text, spanOver(piece)),
      );
    return [...anywhere.map((token) => [token]), ...alone].map((piece) => nameOf(piece));
  }

  /** A family goes by its plural: "the Okafors". */
  private isPart({ key }: WordToken): boolean {
    return this.parts.has(key) || (this.parts.has(key.replace(/e?s$/, '')) && !isEnglish(key));
  }

  private areInitials(cells: TextAsCells, token: WordToken): boolean {
    if (!/^\p{Lu}{2,3}$/u.test(token.text) || CONTRACT_WORD.test(token.key)) return false;
    return (
      this.initials.has(token.key) ||
      cells.labelsOf(token.start).some((label) => INITIALS_LABEL.test(label))
    );
  }
}
