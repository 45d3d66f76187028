import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { audit } from '../../../src/privacy/audit';
import { fixture } from '../../support/files';

const ITEM = /⟦(.*?)⟧/g;
/** Inside a label, but no part of what identifies anyone. */
const TITLE = /^(?:mrs?|ms|miss|dr|rev|madam|shri|s|o)$/i;
const documentOf = (text) => documentFromText(text.replace(ITEM, '$1').replaceAll('\n', '\n\n'));

/** The text with what was found in it marked, as the cases are. */
function marked(text, keep) {
  const document = documentOf(text);
  const letters = document.text.split('');
  const lines = document.text.split('\n');
  for (const { text: found, rects } of audit(document, keep)) {
    // A paragraph of such a document is one line, spread over the page.
    const row = Math.round(rects[0].y * lines.length);
    const before = lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, 0);
    const start = before + Math.round(rects[0].x * lines[row].length);
    letters[start] = `⟦${letters[start]}`;
    letters[start + found.length - 1] += '⟧';
  }
  return letters.join('');
}

test.each([
  // Names
  'The Tenant is ⟦Imogen Exampleton⟧.',
  'Tenants: ⟦Ada Quill⟧ and ⟦Bo van Dyke⟧',
  'Made between Acme Homes Ltd (“Landlord”), and ⟦DESSA VARNHOLLOW⟧ (“Tenant”).',
  'Dear Mr. ⟦Okonkwo-Thistle⟧, welcome.',
  'By: /s/ ⟦Jane Q. Doakes⟧',
  'Guarantor: ⟦Ilse Wrenfield⟧, and then the rest. Then ⟦Wrenfield⟧ pays.',
  'Tenant 1: ⟦Li Wu⟧ Tenant 2: ⟦Tom Achebe⟧',
  'Oak LLC and ⟦Maria de la Cruz⟧, hereinafter called Tenant.',
  'It is let to ⟦Priya Raman⟧. ⟦Priya⟧ may keep a cat, and so may the ⟦Ramans⟧.',
  '⟦Will Price⟧ ("the Tenant") will pay the price. ⟦Price⟧ insures against the Retail Price Index.',
  'Tenant: ⟦VU⟧, ⟦Thi Lan⟧\n⟦Thi Lan Vu⟧ signs.',
  'Last Name: ⟦Ng⟧ First Name: ⟦Élodie⟧',
  'The keys are with the neighbour, ⟦Zbigniew Wrona⟧, or with ⟦Rose⟧.',
  'Yours faithfully,\n⟦Åsa Adébáyọ̀-Berg⟧',
  'Let to ⟦NOMVULA GIFT DLAMINI⟧. ⟦Gift⟧ is away. The gardener, ⟦Lucky⟧, comes on Friday in January.',
  'Full name\t⟦tendai moyo⟧',
  'The Tenant is ⟦Mei Lin⟧ (⟦林美⟧), initials ⟦ML⟧.',
  // Addresses
  'She lives at ⟦Flat 2, 9 Fiction Street, Sampleton⟧. The rent is due.',
  'The home is ⟦350 West 42nd Street, Apt B, Sampleton, NY 10036⟧.',
  'Send mail to ⟦P.O. Box 12, Sampleton, IL 62704⟧.',
  'Address: ⟦Bryn Awel, Ffordd y Mor⟧',
  'I, ⟦Ada Quill⟧, of ⟦Greystones, Sampleton⟧, agree.',
  'Notices go to:\n⟦The Old Forge⟧\n⟦Mill Lane⟧\n⟦Little Stoke⟧\n⟦ZZ9 4QX⟧\n2. Rent',
  'Landlord\tTenant\nOak Homes Ltd\t⟦Quennell Ashgrove⟧\n⟦4 Corn Street⟧\t⟦High View⟧\n⟦ZZ1 4QT⟧\t⟦ZZ3 9RW⟧',
  // Numbers and accounts
  'Write to ⟦jo.bloggs+flat@mail.example.org⟧ or ⟦@jo_bloggs⟧.',
  'Call ⟦07700 900123⟧, ⟦+44 20 7946 0418⟧, ⟦(415) 555-0134⟧ or ⟦Tel07700 900418⟧.',
  'It is ⟦000-12-3456⟧ or ⟦QQ 12 34 56 C⟧. Date of birth: ⟦3 May 1990⟧.',
  'Room\tOccupant\tDate of birth\n1\t⟦Sipho Dube⟧\t⟦30/08/2018⟧',
  'Sort code ⟦20-11-22⟧, account no. ⟦01234567⟧, from 20-11-22.',
  'Sort code\tAccount number\n⟦20-04-11⟧\t⟦43218765⟧',
  'Rent £\t1 1 7 5 0\nAccount\t⟦4 0 7 1 8 8 2 6⟧',
  'Pay ⟦GB82 WEST 1234 5698 7654 32⟧ or ⟦4111 1111 1111 1111⟧.',
  'The car is ⟦LK19 XTR⟧ or ⟦7ABC123⟧, and the door code is ⟦1984⟧.',
  'Pay account ⟦7044 1209⟧ at ⟦11-04-26⟧, or card ⟦**** 1209⟧. The combination is ⟦7-24-36⟧.',
  // Harmless
  'The Landlord is Quillon & Harte Lettings Ltd, under the Housing Act 1988 of England.',
  'Tenant Improvement Allowance means the allowance for an improvement.',
  'It is 1,250,000.00 or €1 250 000 from 01/02/2023 to 2023-02-01, under clause 1.2.3.',
  'It has 12500 square feet in 2024/25, under 42 U.S.C. § 12101, with VAT and HVAC.',
  'Landlord: Expansion Space, as the Expansion Space is defined.',
  'A copy of the passport and the date of birth are needed by 3 May 2024.',
  'Tenant Name: ______________',
  'Street Name\tPostal Code\nNot Known\tNone',
  'When The Tenant May Sublet',
  'The Sublessee has a Grace Period of 10 Business Days, until 5 PM on Monday.',
])('%s', (text) => expect(marked(text)).toBe(text));

test.each([
  [
    '⟦ada@mail.example⟧, not lets@agent.example or 020 7946 0418',
    '@Agent.example',
    '(020) 79460418',
  ],
  ['Write to Harte Lettings, or Mr ⟦Harte⟧.', 'Harte Lettings'],
  ['The agent is José Núñez, and the Tenant is ⟦José Ortiz⟧.', 'jose nunez'],
  ['Write to 3 Saddlers Parade, Marlbridge.', 'Oak Ltd, 3 Saddlers Parade, Marlbridge, ZZ4 1QH'],
])('the keep-list: %s', (text, ...keep) => expect(marked(text, keep)).toBe(text));

test('of the labelled documents’ words, nearly all personal ones are found and few others', () => {
  const tally = { personal: 0, missed: 0, harmless: 0, lost: 0 };
  const flagsOf = (text) =>
    text.split(/[⟦⟧]/).flatMap((part, at) => part.split('').map(() => at % 2 === 1));
  for (const name of readdirSync(fixture('personal-data'))) {
    const text = readFileSync(fixture('personal-data', name), 'utf8').trim();
    const [labelled, found] = [text, marked(text)].map(flagsOf);
    for (const { 0: word, index } of text.replace(ITEM, '$1').matchAll(/[\p{L}\p{N}]+/gu)) {
      if (TITLE.test(word)) continue;
      tally[labelled[index] ? 'personal' : 'harmless']++;
      if (labelled[index] !== found[index]) tally[labelled[index] ? 'missed' : 'lost']++;
    }
  }
  expect(tally.missed / tally.personal).toBeLessThan(0.02);
  expect(tally.lost / tally.harmless).toBeLessThan(0.03);
});
