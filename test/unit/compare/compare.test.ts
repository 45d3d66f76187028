import * as fc from 'fast-check';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { readDocument } from '../../../src/document/read';
import { compareDrafts } from '../../../src/drafting/compare/compare';
import { markedWords } from '../../../src/drafting/compare/wording';
import { runCliJson } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { inList, item, LEGAL, paragraph, tracked, wordFile } from '../../support/word';

const draft = (paragraphs) => documentFromText(paragraphs.join('\n\n'));
const numbered = (paragraphs) => draft(paragraphs.map((text, at) => `${at + 1}. ${text}`));
const changedWords = (text, place) =>
  markedWords(text, place).flatMap((words) => (words.differs ? words.text : []));
const summary = (differences) =>
  differences.map((each) =>
    [
      each.change,
      ...changedWords(each.before, each.old),
      '>',
      ...changedWords(each.after, each.new),
      ...each.touches,
    ].join(' '),
  );

const RENT = 'Tenant shall pay rent of $1,650 on the first day of each month.';
const PETS = 'Tenant may keep one cat at the Premises.';
const NOISE = 'No music is to be played after ten at night.';
const ROOF = 'Landlord shall keep the roof and the drains in repair.';

describe('two drafts', () => {
  test.each([
    ['a figure', [RENT], [RENT.replace('1,650', '1,725')], ['changed 1,650 > 1,725 figure']],
    ['a decimal point', [RENT], [RENT.replace('1,650', '1.650')], ['changed 1,650 > 1.650 figure']],
    ['a negation', [PETS], [PETS.replace('may', 'may not')], ['changed > not negation']],
    [
      'a defined term',
      [PETS],
      [PETS.replace('Premises', 'premises')],
      ['changed Premises > premises'],
    ],
    ['a new clause, and renumbering', [RENT, ROOF], [RENT, PETS, ROOF], [`added > ${PETS}`]],
    ['a clause gone', [RENT, PETS, ROOF], [RENT, ROOF], [`removed ${PETS} >`]],
    [
      'another clause in its place',
      [RENT, PETS, ROOF],
      [RENT, NOISE, ROOF],
      [`removed ${PETS} >`, `added > ${NOISE}`],
    ],
    ['a move', [PETS, RENT, ROOF, NOISE], [RENT, ROOF, NOISE, PETS], ['moved >']],
    [
      'a move that hides an edit',
      [PETS, RENT, ROOF, NOISE],
      [RENT, ROOF, NOISE, PETS.replace('cat', 'dog')],
      ['moved cat > dog'],
    ],
    [
      'curly quotes, dashes and capitals',
      [`"Rent" - Tenant's sum.`],
      ['“RENT” – Tenant’s sum.'],
      [],
    ],
    [
      'a reference that follows its clause',
      [RENT, 'See Section 1 for sums.'],
      [PETS, RENT, 'See Section 2 for sums.'],
      [`added > ${PETS}`],
    ],
    [
      'a reference that was redirected',
      [RENT, PETS, 'See Section 1 for sums.'],
      [RENT, PETS, 'See Section 2 for sums.'],
      ['changed 1 > 2'],
    ],
  ])('%s', (_, old, next, wanted) => {
    expect(summary(compareDrafts(numbered(old), numbered(next)))).toEqual(wanted);
  });

  test('paragraphs that end at other words are no change', () => {
    const [old, next] = [
      ['Rent', `${RENT} ${PETS}`, ROOF],
      [`Rent ${RENT}`, `${PETS} ${ROOF}`],
    ];
    expect(compareDrafts(draft(old), draft(next))).toEqual([]);
  });

  const word = fc.constantFrom(
    ...'rent shall not the landlord tenant pay 30 45 days repair of'.split(' '),
  );
  const sentence = fc
    .array(word, { minLength: 1, maxLength: 14 })
    .map((words) => ['Each', ...words]);
  const sentences = fc.array(sentence, { minLength: 1, maxLength: 12 });
  const toDraft = (all) => numbered(all.map((words) => `${words.join(' ')}.`));

  test('a changed word is never missed, however the clauses are shuffled', () => {
    const edit = fc.record({ clause: fc.nat(), place: fc.nat(), replaces: fc.boolean() });
    fc.assert(
      fc.property(sentences, edit, fc.nat(), (old, { clause, place, replaces }, turn) => {
        const edited = old.map((words) => [...words]);
        const words = edited[clause % edited.length];
        words.splice(1 + (place % (words.length - 1)), replaces ? 1 : 0, 'zebra');
        const next = [
          ...edited.slice(turn % edited.length),
          ...edited.slice(0, turn % edited.length),
        ];
        const forwards = compareDrafts(toDraft(old), toDraft(next));
        const backwards = compareDrafts(toDraft(next), toDraft(old));
        expect(forwards.flatMap((each) => changedWords(each.after, each.new)).join()).toContain(
          'zebra',
        );
        expect(backwards.flatMap((each) => changedWords(each.before, each.old)).join()).toContain(
          'zebra',
        );
      }),
      { seed: 16, numRuns: 150 },
    );
  });

  test('what is not reported is the same in both, word for word and in order', () => {
    const rest = (document, places) =>
      document.text
        .replace(/[^]/g, (character, at) =>
          places.some((place) => place && at >= place.start && at < place.end) ? ' ' : character,
        )
        .replace(/^\d+\./gm, '')
        .match(/\w+/g);
    fc.assert(
      fc.property(sentences, sentences, sentences, (shared, a, b) => {
        const [old, next] = [toDraft([...a, ...shared]), toDraft([...shared, ...b, ...a.slice(1)])];
        const differences = compareDrafts(old, next);
        expect(
          rest(
            old,
            differences.map((each) => each.old),
          ),
        ).toEqual(
          rest(
            next,
            differences.map((each) => each.new),
          ),
        );
        expect(compareDrafts(old, old)).toEqual([]);
      }),
      { seed: 17, numRuns: 100 },
    );
  });
});

describe('tracked changes', () => {
  const read = (...body) => readDocument('draft.docx', wordFile(body.join(''), LEGAL));
  const pay = (...middle) =>
    item(0, ['Tenant shall pay ', ...middle, ' on the first day of each month.']);
  const whole = (kind, text) =>
    paragraph(tracked(kind, text), `${inList(0)}<w:rPr>${tracked(kind)}</w:rPr>`);
  const swap = (from, to, author) => [tracked('del', from, author), tracked('ins', to, author)];
  const roof = item(0, ROOF);

  test.each([
    ['a tracked figure', [pay('$900')], [pay(...swap('$900', '$950'))], [true]],
    ['one tracked digit', [pay('$900')], [pay('$9', ...swap('0', '5'), '0')], [true]],
    ['an untracked figure', [pay('$900')], [pay('$950')], [false]],
    [
      'a deletion of words that were never there',
      [pay('$900')],
      [pay(...swap('$940', '$950'))],
      [false],
    ],
    [
      'an untracked word beside a tracked one',
      [pay('$900')],
      [pay(...swap('$900', '$950'), ' twice')],
      [false],
    ],
    ['a tracked clause', [pay('$900'), roof], [pay('$900'), whole('ins', PETS), roof], [true]],
    [
      'a tracked removal',
      [pay('$900'), item(0, PETS), roof],
      [pay('$900'), whole('del', PETS), roof],
      [true],
    ],
    [
      'an untracked removal',
      [pay('$900'), item(0, PETS), roof],
      [pay(...swap('$900', '$950')), roof],
      [true, false],
    ],
    [
      'our change rejected in silence',
      [pay(...swap('$900', '$800', 'Us'))],
      [pay('$900')],
      [false],
    ],
    [
      'their change beside ours',
      [pay(...swap('$900', '$800', 'Us'))],
      [pay(...swap('$900', '$800', 'Us'), tracked('ins', ' net'))],
      [true],
    ],
  ])('%s', async (_, old, next, wanted) => {
    const differences = compareDrafts(await read(...old), await read(...next));
    expect(differences.map((each) => each.tracked)).toEqual(wanted);
  });

  test('the command puts what was not tracked first, and names the verdict that changed', async () => {
    const refund = (...days) =>
      item(0, [
        'Landlord shall return the security deposit within ',
        ...days,
        ' days after the Lease ends.',
      ]);
    const folder = scratchFolder({
      'old.docx': wordFile(refund('21') + item(0, PETS), LEGAL),
      'new.docx': wordFile(
        refund(...swap('21', '60')) + item(0, PETS.replace('cat', 'fish')),
        LEGAL,
      ),
    });
    const files = ['old.docx', 'new.docx'].map((name) => join(folder, name));
    const { status, json } = await runCliJson(['compare', ...files, '--rules', 'us-residential']);
    expect(status).toBe(1);
    expect(json).toMatchObject([
      { change: 'changed', clause: '2', tracked: false, rules: [] },
      { change: 'changed', clause: '1', tracked: true, rules: ['deposit-return'] },
    ]);
  });
});
