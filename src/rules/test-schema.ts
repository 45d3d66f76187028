import * as z from 'zod';
import { remember } from '../facts/remember';
import { choice, listOf, text } from './fields';
import { readLimit } from './limit';

const MAX_PARTS = 10;
const MAX_PHRASE_LENGTH = 300;
const PLACEHOLDERS = /<(?:sum|monthly|weekly|period|percentage|number|ordinal)>/gi;

const phrase = text
  .refine(
    (words) => words.length <= MAX_PHRASE_LENGTH,
    `must have at most ${MAX_PHRASE_LENGTH} characters.`,
  )
  .refine((words) => /[\p{L}\d]/u.test(words), 'must hold a word.')
  .refine(
    (words) => !/[\\^*+?[\]{}|<>]/.test(words.replace(PLACEHOLDERS, '')),
    'must be plain words. Write a/b for either word, ... for a gap, and <sum>, <monthly>, <weekly>, <period>, <percentage>, <number> or <ordinal> for a figure.',
  );

const phrases = (description: string): z.ZodOptional<z.ZodType<string[]>> =>
  listOf(phrase).optional().describe(description);

const limit = text.refine(
  readLimit,
  `must be one figure, such as 30 days, $50, 8%, 2 months' rent or 5% of monthly rent.`,
);

const rent = text.refine((words) => {
  const sum = readLimit(words);
  return sum?.kind === 'money' && sum.per;
}, 'must be a rent and its period, such as £50,000 a year.');

const keys = z.strictObject({
  reads: text
    .optional()
    .describe(
      'The words of the requirement that this test stands for, so that the clause need not say them.',
    ),
  at_most: limit
    .optional()
    .describe("The highest figure that passes: `30 days`, `$50`, `2 months' rent`, `5% of rent`."),
  at_least: limit.optional().describe('The lowest figure that passes: `24 hours`, `$100,000`.'),
  high_rent: z
    .strictObject({
      from: rent.describe('The rent at which the other limit starts: `£50,000 a year`.'),
      limit: limit.describe('The limit at that rent and above.'),
    })
    .optional()
    .describe('Another limit, for rents at or above a threshold.'),
  about: listOf(phrase).describe(
    'The subject. A sentence counts if it, its paragraph or its heading has one of these phrases. Word endings do not matter; `a/b` is either word, and `...` is a gap.',
  ),
  near: phrases(
    'The words that the figure belongs to, such as `refund` or `notice`. Without this key, those of `about`.',
  ),
  not_near: phrases(
    'Decoys. A figure that belongs to one of these does not stop a pass: `pet deposit`.',
  ),
  except_for: phrases(
    'Cases that the rule leaves alone, such as `emergency`. What the document says of them is passed over; "except in an emergency" still counts.',
  ),
  by: choice(['landlord', 'tenant'])
    .optional()
    .describe('Whose act the figure governs. What binds only the other party is passed over.'),
  doubt_outliers: z
    .boolean()
    .optional()
    .describe('Has no effect. The engine doubts any figure that it cannot tie to the subject.'),
  must_say: phrases('A pass also needs one of these phrases in its clause: `written`.'),
  passes_if: phrases(
    'A provision that meets the rule: `landlord ... keep ... habitable`. It does not count where it is negated.',
  ),
  fails_if: phrases(
    'A provision that breaks the rule: `enter ... without notice`. It does not count where it is negated.',
  ),
  excused_by: phrases(
    'Wording that sets a `fails_if` provision aside, anywhere in its paragraph: `with consent`.',
  ),
  unclear_if: phrases('Wording that a person must read: it turns a pass into `unclear`.'),
  unclear_if_anywhere: phrases(
    'As `unclear_if`, but in any paragraph of the document: `three instalments`.',
  ),
  synonyms: z
    .record(z.string(), listOf(phrase))
    .optional()
    .describe(
      'Other ways to say a word, wherever this test uses it: `habitable: [livable, fit to live in]`.',
    ),
});

const partKeys = keys.partial({ about: true });

function checkKeys(test: z.output<typeof partKeys>, context: z.RefinementCtx): void {
  const refuse = (message: string, ...path: string[]): void =>
    context.addIssue({ code: 'custom', message, path });
  const hasLimit = (test.at_most ?? test.at_least) !== undefined;
  if (test.at_most && test.at_least) {
    refuse('cannot stand beside "at_most". Write one rule for each limit.', 'at_least');
  }
  if (!hasLimit && !test.passes_if && !test.fails_if) {
    refuse('needs one of: at_most, at_least, passes_if, fails_if.');
  }
  for (const key of ['high_rent', 'near', 'by'] as const) {
    if (test[key] && !hasLimit) refuse('needs a limit: add "at_most" or "at_least".', key);
  }
}

export const testSchema = keys
  .extend({
    also: z
      .array(partKeys.superRefine(checkKeys))
      .max(MAX_PARTS)
      .optional()
      .describe('A test for each further part of the requirement. A pass needs them all.'),
  })
  .superRefine(checkKeys);

export type RuleTest = z.output<typeof testSchema>;

/** The test and each of its `also`, which take its subject unless they name their own. */
export const partsOfTest = remember((test: RuleTest): RuleTest[] => {
  const { about, synonyms, except_for, also = [] } = test;
  return [
    test,
    ...also.map((part) => ({ synonyms, except_for, ...part, about: part.about ?? about })),
  ];
});
