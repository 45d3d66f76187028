import * as z from 'zod';

const paperSchema = z.object({
  /** An `InstrumentKind`. */
  kind: z.string(),
  /** For people: "First Amendment". */
  name: z.string(),
  ordinal: z.number().optional(),
  date: z.string().optional(),
});

/** A signed paper that a file holds, or that it recites. */
export type SignedPaper = z.infer<typeof paperSchema>;

const premisesSchema = z.object({
  /** What it gives as the premises. */
  own: z.array(z.string()),
  /** These, and any others that its opening mentions, such as a party's address. */
  all: z.array(z.string()),
});

export type PlaceKeys = z.infer<typeof premisesSchema>;

export const identitySchema = paperSchema.extend({
  /** Whether it goes with an earlier agreement, and is not one itself. */
  isLater: z.boolean(),
  /** Whether it is a sublease, or speaks of one as its subject. */
  ofSublease: z.boolean(),
  /** Copies of one paper share it, whatever their bytes. */
  textHash: z.string(),
  /** The dates that it gives to the agreement that it goes with, or follows. */
  leaseDates: z.array(z.string()),
  /** Every date in its opening and beside its signatures. */
  dates: z.array(z.string()),
  /** By `nameKey`. */
  tenants: z.array(z.string()),
  landlords: z.array(z.string()),
  assignors: z.array(z.string()),
  assignees: z.array(z.string()),
  /** The keys of all that looks like a name in its opening, whatever its role. */
  names: z.array(z.string()),
  streets: premisesSchema,
  units: premisesSchema,
  /** Itself, and whatever is bound into its file after it. */
  papers: z.array(paperSchema),
  recited: z.array(paperSchema),
  /** The labels of the exhibits that it holds, and of those that it speaks of and lacks. */
  exhibits: z.object({ held: z.array(z.string()), missing: z.array(z.string()) }),
});

/** What a file says of itself: all that grouping needs, and small enough to keep for thousands. */
export type FileIdentity = z.infer<typeof identitySchema>;
