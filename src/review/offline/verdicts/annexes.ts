const TITLE =
  /^(?:[\p{L}\d'’#.&§/-]+ ){0,6}(?:addendum|rider|amendment|(?:special|additional) (?:provisions|stipulations|terms|conditions))\b.{0,70}$/iu;
const IS_A_SENTENCE =
  /[a-z]{3} [a-z]+\.$|\b(?:is|are|shall|will|has|controls?|governs?|prevails?) /;
const POSTSCRIPT = /^P\. ?S\./;
const MAX_TITLE_LENGTH = 120;

/** How many paragraphs an addendum is taken to run for. */
export const MAX_ANNEX_LINES = 30;

/** Whether a paragraph opens an addendum, a rider, an amendment or a letter's postscript. */
export function isAnnexTitle(text: string): boolean {
  if (POSTSCRIPT.test(text)) return true;
  return text.length <= MAX_TITLE_LENGTH && TITLE.test(text) && !IS_A_SENTENCE.test(text);
}
