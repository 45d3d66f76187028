import { showQuantity } from '../quantities/display';
import { findFigures } from '../quantities/find';
import { hashValue } from '../store/hash';
import type { Rule } from './rule';
import type { Exclusion, PackScope } from './schema';

/** A contract says what and when it is in its first pages. */
const OPENING_CHARACTERS = 60_000;
/** More signs against than this bring a warning, however many signs speak for the pack. */
const MAX_STRAY_SIGNS = 5;
const SIGNS_SHOWN = 2;
const DATED_CHARACTERS = 8000;

const showDate = (iso: string): string => showQuantity({ kind: 'date', readings: [iso] });

/** "England; assured tenancies; from 1 May 2026". */
export function describeScope({ jurisdiction, tenancy, from, until }: PackScope): string {
  const dates = [from && `from ${showDate(from)}`, until && `until ${showDate(until)}`];
  return [jurisdiction, tenancy, dates.filter(Boolean).join(' ')].filter(Boolean).join('; ');
}

/** A warning where the text seems to lie outside the pack's scope. */
export function scopeWarning(
  pack: { title: string; appliesTo: PackScope },
  text: string,
): string | undefined {
  const cause = misfitInWords(pack.appliesTo, text) ?? misfitInDates(pack.appliesTo, text);
  return cause && `"${pack.title}" may not fit this document: ${cause}.`;
}

/** Holds a rule to the documents that its own statute governs. */
export function withReach(rule: Rule, all: Exclusion[], { signs = [] }: PackScope): Rule {
  const source = rule.source?.name.toLowerCase() ?? '';
  const exclusions = all.filter(
    ({ statutes }) => statutes?.some((name) => source.startsWith(name.toLowerCase())) ?? true,
  );
  if (exclusions.length === 0) return rule;
  const reach = { exclusions, signs };
  return { ...rule, reach, hash: hashValue([rule.hash, reach]) };
}

/** The rule, to check on a document that it does not govern. */
export function ignoringScope({ reach, ...rule }: Rule): Rule {
  return reach ? { ...rule, hash: hashValue([rule.hash]) } : rule;
}

/** Why a rule that states law plainly does not govern the text, if it does not. */
export function outOfScope({ reach, source }: Rule, text: string): string | undefined {
  if (!reach) return undefined;
  const inFavour = occurrences(reach.signs, text).length;
  const [likeliest] = reach.exclusions
    .map(({ what, signs }) => ({ what, found: occurrences(signs, text) }))
    .sort((a, b) => b.found.length - a.found.length);
  if (!likeliest || likeliest.found.length <= inFavour) return undefined;
  const law = source?.name.split(',')[0] ?? 'This rule';
  return `${law} does not govern ${likeliest.what}, and this seems to be one: ${describeSigns(likeliest.found)}.`;
}

function misfitInWords(scope: PackScope, text: string): string | undefined {
  const opening = text.slice(0, OPENING_CHARACTERS);
  const signs = occurrences(scope.signs, opening);
  const against = occurrences(scope.signs_against, opening);
  if (against.length > Math.min(signs.length, MAX_STRAY_SIGNS)) {
    return describeSigns(against);
  }
  const lacksSigns = scope.signs && !scope.signs_against && signs.length === 0;
  return lacksSigns
    ? `it never says "${scope.signs?.slice(0, SIGNS_SHOWN).join('" or "')}"`
    : undefined;
}

function describeSigns(found: string[]): string {
  const different = new Map(found.map((words) => [words.toLowerCase(), words])).values();
  const examples = [...different].slice(0, SIGNS_SHOWN).map((words) => `"${words}"`);
  return `it says ${examples.join(', ')}`;
}

function occurrences(phrases: string[] | undefined, text: string): string[] {
  if (!phrases?.length) return [];
  const patterns = phrases.map((phrase) =>
    phrase.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/^(?=\w)|(?<=\w)$/g, String.raw`\b`),
  );
  return text.match(new RegExp(patterns.join('|'), 'gi')) ?? [];
}

function misfitInDates({ from, until }: PackScope, text: string): string | undefined {
  if (!from && !until) return undefined;
  const dates = findFigures(text.slice(0, DATED_CHARACTERS)).flatMap((figure) =>
    figure.kind === 'date' ? figure.readings : [],
  );
  if (dates.length === 0) return undefined;
  if (from && dates.every((date) => date < from)) return `its dates are before ${showDate(from)}`;
  if (until && dates.every((date) => date > until)) return `its dates are after ${showDate(until)}`;
  return undefined;
}
