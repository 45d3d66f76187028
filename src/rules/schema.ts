import * as z from 'zod';
import { choice, date, flag, listOf, text, textsOf } from './fields';
import { testSchema } from './test-schema';

const example = z
  .strictObject({
    name: text.optional().describe('What the example shows.'),
    text: text.optional().describe('A passage to judge. A blank line ends a paragraph.'),
    pdf: text.optional().describe('A PDF to judge, by its path from this file.'),
    verdict: choice(['pass', 'fail', 'unclear']).describe('The verdict that it should get.'),
  })
  .refine(
    (given) => (given.text === undefined) !== (given.pdf === undefined),
    'needs either "text" or "pdf".',
  );

export const idSchema = text
  .overwrite((id) => id.toLowerCase())
  .refine(
    (id) => /^[\p{L}\d][\p{L}\d._-]{0,79}$/u.test(id),
    'must be letters, digits and hyphens, such as deposit-cap.',
  );

export const ruleSchema = z.strictObject({
  id: idSchema
    .optional()
    .describe(
      "A short name, unique in its pack: `deposit-cap`. Without this key, the file's name.",
    ),
  title: text
    .optional()
    .describe('The name that people see beside the verdict. Without this key, the id.'),
  requirement: text.describe('What the document must say to pass, in a sentence.'),
  guidance: text.optional().describe('How to decide the hard cases. A model reads this too.'),
  severity: choice(['high', 'medium', 'low'])
    .optional()
    .describe('How much a failure matters. Without this key, `medium`.'),
  must_be_present: flag
    .optional()
    .describe('With `true`, a document that says nothing on the subject is reported as `missing`.'),
  why_it_matters: text.optional().describe('The risk, in words for the client.'),
  wording: text
    .optional()
    .describe('The clause to ask for. Call the parties `Landlord` and `Tenant`.'),
  fallbacks: textsOf(text)
    .optional()
    .describe('Clauses to settle for, the best first. They are never sent to the other side.'),
  note_to_other_side: text.optional().describe('The comment that goes with the change.'),
  internal_note: text
    .optional()
    .describe('A note that stays with us. Neither the other side nor a model sees it.'),
  source: z
    .strictObject({
      name: text.describe('The statute and section, or the playbook.'),
      date: date.describe('The date as at which the rule states its source: `2026-05-01`.'),
      quote: text.optional().describe("The source's own words."),
    })
    .optional()
    .describe('Where the requirement comes from.'),
  queries: listOf(text)
    .optional()
    .describe('Searches that find the clause. Without this key, the title or the requirement.'),
  test: testSchema
    .optional()
    .describe('How the offline engine decides. Without this key, it reads the requirement.'),
  examples: z
    .array(example)
    .optional()
    .describe('Passages or PDFs, each with the verdict that it should get.'),
});

const exclusion = z.strictObject({
  what: text.describe('The kind of document, as a reason names it: `a home in Scotland`.'),
  signs: listOf(text).describe('Exact words that only such a document uses.'),
  statutes: textsOf(text)
    .optional()
    .describe("The statutes that leave it out, as their rules' `source` starts. By default, all."),
});

export const packSchema = z.strictObject({
  title: text.describe('The name that people see.'),
  description: text.optional().describe('What the pack is, and what it rests on.'),
  acts_for: text.optional().describe('The party whose playbook this is: `tenant`.'),
  applies_to: z
    .strictObject({
      jurisdiction: text.optional().describe('Where the rules apply: `England`.'),
      tenancy: text.optional().describe('The kind of tenancy or contract that they are for.'),
      from: date.optional().describe('The first day on which they apply.'),
      until: date.optional().describe('The last day on which they apply.'),
      signs: listOf(text).optional().describe('Exact words that suggest that a document fits.'),
      signs_against: listOf(text)
        .optional()
        .describe('Exact words that suggest that it does not. More of these brings a warning.'),
    })
    .optional()
    .describe('Where the pack applies. It is shown with the verdicts.'),
  does_not_govern: z
    .array(exclusion)
    .optional()
    .describe('For a pack that states law: the documents on which it gives no pass or fail.'),
});

export type Exclusion = z.output<typeof exclusion>;
export type PackScope = NonNullable<z.output<typeof packSchema>['applies_to']>;
