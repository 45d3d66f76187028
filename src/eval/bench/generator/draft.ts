import type { Outcome } from '../../../rules/rule';
import { OUTCOMES, type VerdictLabel } from '../labels';
import { fill, NUMBER_STYLES, type FilledText, type Particulars } from './fill';
import type { Precedents, PrecedentSubject, ClauseWording } from './precedents';
import { itemAt, Random } from './random';

export interface DraftSection {
  heading: string;
  paragraphs: string[];
}

export interface GeneratedLease {
  title: string;
  opening: string;
  sections: DraftSection[];
  signing: string;
  /** Paragraphs that follow the signatures. */
  addendum: string[];
  labels: Omit<VerdictLabel, 'doc'>[];
}

/** One rule's subject, as one lease words it. */
interface DraftProvision {
  section: DraftSection;
  definition: string | undefined;
  addendum: string | undefined;
  label: Omit<VerdictLabel, 'doc'>;
}

const RENT = { least: 900, step: 20, steps: 120 };
/** Enough other sections to put a definition pages away from its use. */
const LEAST_BOILERPLATE = 20;

export function draftLease(
  { subjects, frame }: Precedents,
  seed: number,
  index: number,
): GeneratedLease {
  const random = new Random([seed, 'lease', index]);
  const lease = chooseParticulars(frame, random);
  const write = (template: string, n?: number): FilledText => fill(template, lease, random, n);
  const rent = write(random.pick(frame.rent));

  const provisions = Object.entries(subjects).map(([rule, subject]): DraftProvision => {
    const { outcome, wording } = chooseWording(subject, [seed, rule], index);
    const n = random.pick(wording.n);
    const body = write(wording.text, n);
    const definition = wording.definition ? write(wording.definition, n) : undefined;
    const addendum = wording.addendum ? write(wording.addendum, n) : undefined;
    const restsOnRent = /\{n-(rents|percent-of-rent)\}/.test(JSON.stringify(wording));
    const deciding = [body, definition, addendum, restsOnRent ? rent : undefined];
    return {
      section: {
        heading: random.pick(subject.headings),
        paragraphs: body.text.split(' // ').filter(Boolean),
      },
      definition: definition?.text,
      addendum: addendum?.text,
      label: {
        rule,
        label: outcome,
        tier: wording.trick ? 'hard' : 'easy',
        trick: wording.trick ?? null,
        evidence: deciding.flatMap((part) => part?.evidence ?? []),
      },
    };
  });

  const boilerplate = random.shuffle(Object.entries(frame.boilerplate));
  const others = boilerplate
    .slice(0, LEAST_BOILERPLATE + random.below(boilerplate.length - LEAST_BOILERPLATE + 1))
    .map(([heading, text]) => ({
      heading: heading.replace(/\b(?!(?:and|of|the)\b)\w/g, (letter) => letter.toUpperCase()),
      paragraphs: write(text).text.split(' // '),
    }));
  const stated = provisions.map(({ section }) => section).filter(hasText);
  const [early, late] = [others.slice(0, stated.length), others.slice(stated.length)];
  const definitions = [
    ...frame.definitions.map((template) => write(template).text),
    ...provisions.flatMap(({ definition }) => definition ?? []),
  ];
  return {
    title: random.pick(frame.titles),
    opening: write(random.pick(frame.opening)).text,
    sections: [
      { heading: 'Term', paragraphs: [write(random.pick(frame.term)).text] },
      { heading: 'Rent', paragraphs: [rent.text] },
      ...random.shuffle([...stated, ...early]),
      ...late,
      { heading: 'Definitions', paragraphs: definitions.sort() },
    ],
    signing: write(random.pick(frame.signing)).text,
    addendum: provisions.flatMap(({ addendum }) => addendum ?? []),
    labels: provisions.map(({ label }) => label),
  };
}

const hasText = ({ paragraphs }: DraftSection): boolean => paragraphs.length > 0;

function chooseParticulars(frame: Precedents['frame'], random: Random): Particulars {
  return {
    names: {
      ...random.pick(frame.parties),
      owner: random.pick(frame.owners),
      resident: random.pick(frame.residents),
      address: random.pick(frame.addresses),
    },
    rent: RENT.least + RENT.step * random.below(RENT.steps),
    numbers: random.pick(NUMBER_STYLES),
  };
}

/**
 * Every three leases in a row hold one pass, one fail and one unclear for a rule, and every wording
 * is used once before any is used again.
 */
function chooseWording(
  subject: PrecedentSubject,
  key: (string | number)[],
  index: number,
): { outcome: Outcome; wording: ClauseWording } {
  const round = Math.floor(index / OUTCOMES.length);
  const outcome = itemAt(new Random([...key, round]).shuffle(OUTCOMES), index);
  const wordings = new Random([...key, outcome]).shuffle(subject[outcome]);
  return { outcome, wording: itemAt(wordings, round) };
}
