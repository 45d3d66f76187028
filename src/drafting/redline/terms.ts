import { remember } from '../../facts/remember';
import type { Document } from '../../document/document';
import { capitalised } from '../../runtime/wording';

/** A playbook's term, then what a draft may say instead. */
const TERMS: [string, ...string[]][] = [
  ['Landlord', 'Lessor', 'Owner', 'Licensor', 'Management'],
  ['Tenant', 'Lessee', 'Resident', 'Renter', 'Licensee', 'Occupant'],
  ['Premises', 'Demised Premises', 'Leased Premises', 'Property', 'Apartment', 'Unit', 'Dwelling'],
  [
    'this Lease',
    'this Agreement',
    'this Sublease',
    'this Rental Agreement',
    'this Tenancy Agreement',
  ],
];
/** A sublease speaks often of the head lease's parties, who are not its own. */
const IN_SUBLEASE: Record<string, string[]> = {
  Landlord: ['Sublandlord', 'Sublessor'],
  Tenant: ['Subtenant', 'Sublessee'],
  Premises: ['Subleased Premises', 'Sublease Premises', 'Sublet Premises'],
};
const CAPITALISED_PHRASE = /(?<=[\p{Ll},;] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu;

interface TermUsage {
  term: string;
  hasArticle: boolean;
}

const usagesOf = remember(({ text }: Document) => {
  const times = (words: string, before = ''): number =>
    text.match(new RegExp(String.raw`${before}\b${words}\b`, 'g'))?.length ?? 0;
  const isSublease = times('[Tt]his Sublease') > times('[Tt]his Lease');
  return TERMS.map((names): [string, TermUsage] => {
    const own = isSublease ? (IN_SUBLEASE[names[0]] ?? []).filter((name) => times(name)) : [];
    const forms = (own.length > 0 ? own : names).flatMap((name) => [
      name,
      name.replace(/\p{Lu}.*/u, (term) => term.toUpperCase()),
    ]);
    // "Premises" is no more used for standing inside "Demised Premises".
    const uses = (name: string): number => times(name, '(?<!(?:Demised|Leased|DEMISED|LEASED) )');
    const [term = names[0]] = forms.filter(uses).sort((a, b) => uses(b) - uses(a));
    return [names[0], { term, hasArticle: 2 * times(term, '[Tt]he ') > times(term) }];
  });
});

/** A playbook's wording as this draft would put it: "the Lessor" for "Landlord", and its quotes. */
export function inTermsOf(document: Document, wording: string): string {
  const usages = new Map(usagesOf(document));
  const pattern =
    /(?<!\p{Lu}\p{Ll}+(?<!The|If|When|Where|Unless) )(?:\b([Tt]he|[Aa]n?|[Nn]o|[Aa]ny|[Ee]ach|new|other) )?\b(Landlord|Tenant|Premises|[Tt]his Lease)\b(?! \p{Lu}\p{Ll})/gu;
  const line = wording.trim().replace(/\s+/g, ' ');
  const text = line.replace(
    pattern,
    (whole, article: string | undefined, name: string, at: number) => {
      const usage = usages.get(name.replace('This', 'this'));
      if (!usage) return whole;
      const isThe = !article || /^the$/i.test(article);
      const keepsArticle = !isThe || (name === 'Premises' && !usage.hasArticle);
      const before = keepsArticle ? article : usage.hasArticle ? 'the' : '';
      const words = [before, usage.term].filter(Boolean).join(' ');
      const opensSentence = at === 0 || /[.?] $/.test(line.slice(at - 2, at));
      return opensSentence ? capitalised(words) : words;
    },
  );
  const hasCurlyQuotes = document.text.split(/[’“]/).length > document.text.split(/['"]/).length;
  return hasCurlyQuotes ? text.replace(/"([^"]*)"/g, '“$1”').replaceAll("'", '’') : text;
}

/** The capitalised terms of a wording that the draft never uses. */
export function undefinedTerms({ text }: Document, wording: string): string[] {
  const terms = new Set(wording.match(CAPITALISED_PHRASE));
  return [...terms].filter((term) => !text.includes(term) && !text.includes(term.toUpperCase()));
}
