import * as z from 'zod';
import { suggest } from '../../input/schema-problems';
import { messageOf } from '../../runtime/errors';
import { compilePython } from './python-pattern';

/** Of a pattern or a keyword. */
const MAX_CHARACTERS = 2000;
const MAX_KEYWORDS = 200;

/** An accent typed as a mark of its own, as a Mac may paste it, is the same letter. */
const text = z.string().normalize();

const pattern = text.superRefine((source, context) => {
  try {
    if (source.length > MAX_CHARACTERS) {
      throw new SyntaxError(`it is longer than ${MAX_CHARACTERS} characters`);
    }
    compilePython(source, false);
  } catch (error) {
    context.addIssue(`is not a regular expression that can be used: ${messageOf(error)}.`);
  }
});

const forms = [
  z.object({
    kind: z.enum(['numeric', 'leading_numeric', 'currency_amount']),
    value: z.number(),
    tolerance: z.number().nonnegative().optional(),
  }),
  z.object({ kind: z.enum(['regex_required']), pattern, flags: z.string().optional() }),
  z.object({ kind: z.enum(['leading_word']), value: text.min(1) }),
  z.object({
    kind: z.enum(['keywords_all', 'keywords_any', 'keywords_any_word']),
    values: z.array(text.min(1).max(MAX_CHARACTERS)).min(1).max(MAX_KEYWORDS),
  }),
  z.object({ kind: z.enum(['no_hedge']) }),
  z.object({ kind: z.enum(['min_words']), value: z.number().nonnegative() }),
] as const;

const KINDS: string[] = forms.flatMap((form) => form.shape.kind.options);

export const matcherSchema = z.discriminatedUnion('kind', forms, {
  error({ input }) {
    if (typeof input !== 'object' || input === null || Array.isArray(input)) return undefined;
    const hint =
      'kind' in input && typeof input.kind === 'string' ? suggest(input.kind, KINDS) : '';
    return `must be one of: ${KINDS.join(', ')}.${hint}`;
  },
});

export type Matcher = z.infer<typeof matcherSchema>;

type ShapeMatcher = Extract<Matcher, { kind: 'leading_word' | 'no_hedge' | 'min_words' }>;

/** It tests what an answer says, where a shape matcher tests only how it is put. */
export type ContentMatcher = Exclude<Matcher, ShapeMatcher>;

export function isContentMatcher(matcher: Matcher): matcher is ContentMatcher {
  return !['leading_word', 'no_hedge', 'min_words'].includes(matcher.kind);
}

/** The keys that a matcher of this kind reads. */
export function keysOfMatcher({ kind }: Matcher): string[] {
  const form = forms.find(({ shape }) => shape.kind.safeParse(kind).success);
  return Object.keys(form?.shape ?? {});
}
