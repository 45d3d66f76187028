import { expect, test } from 'vitest';
import { documentFromText } from '../../../src/document/from-text';
import { audit } from '../../../src/privacy/audit';

const found = (text, keep) =>
  audit(documentFromText(text), keep).map((finding) => `${finding.detail}: ${finding.text}`);

test.each([
  ['Write to jo.bloggs+flat@mail.example.org.', ['email address: jo.bloggs+flat@mail.example.org']],
  [
    'Call 07700 900123 or +44 20 7946 0418.',
    ['phone number: 07700 900123', 'phone number: +44 20 7946 0418'],
  ],
  [
    'Call (415) 555-0134. Mobile: 91234567',
    ['phone number: (415) 555-0134', 'phone number: 91234567'],
  ],
  ['The flat is in ZZ9 4QX or K1A 0B1.', ['postcode: ZZ9 4QX', 'postcode: K1A 0B1']],
  [
    'She lives at Flat 2, 9 Fiction Street, Sampleton.',
    ['home address: Flat 2, 9 Fiction Street, Sampleton'],
  ],
  ['The Tenant is Imogen Exampleton.', ['name: Imogen Exampleton']],
  ['Tenants: Ada Quill and Bo van Dyke', ['name: Ada Quill', 'name: Bo van Dyke']],
  [
    'Made between Acme Homes Ltd (“Landlord”), and DESSA VARNHOLLOW (“Tenant”).',
    ['name: DESSA VARNHOLLOW'],
  ],
  ['Philippa and Rune Gallowglass, as Tenant, agree.', ['name: Philippa and Rune Gallowglass']],
  ['Dear Mr. Okonkwo-Thistle, welcome.', ['name: Okonkwo-Thistle']],
  ['Full name: Casey Renter', ['name: Casey Renter']],
  ['By: /s/ Jane Q. Doakes', ['name: Jane Q. Doakes']],
  ['Guarantor: Ilse Wrenfield. Then Wrenfield pays.', ['name: Ilse Wrenfield', 'name: Wrenfield']],
  ['Tenant 1: Li Wu Tenant 2: Tom Achebe', ['name: Li Wu', 'name: Tom Achebe']],
  ['Oak LLC and Maria de la Cruz, hereinafter called Tenant.', ['name: Maria de la Cruz']],
  ['Oak LLC, Landlord, and Priya Raman, Tenant, agree.', ['name: Priya Raman']],
  ['Oak LLC lets the Property to Priya Raman for a year.', ['name: Priya Raman']],
  ['"Tenant" means Priya Raman.', ['name: Priya Raman']],
  ['I, Priya Raman, sign in the presence of Tom Achebe', ['name: Priya Raman', 'name: Tom Achebe']],
  [
    'Emergency contact: Tom Achebe, 555 010 4477',
    ['name: Tom Achebe', 'phone number: 555 010 4477'],
  ],
  [
    'Ask Tom Achebe at tom.achebe@example.com.',
    ['name: Tom Achebe', 'email address: tom.achebe@example.com'],
  ],
  [
    'The home is 350 West 42nd Street, Apt B, Sampleton, NY 10036.',
    ['home address: 350 West 42nd Street, Apt B, Sampleton, NY 10036'],
  ],
  ['Write to jo@\nmail.example.', ['email address: jo@ mail.example']],
  ['Send mail to P.O. Box 12, Sampleton, IL 62704.', ['postcode: 62704']],
  [
    'It is 000-12-3456 or QQ 12 34 56 C. Date of birth: 3 May 1990.',
    ['identity number: 000-12-3456', 'identity number: QQ 12 34 56 C', 'date of birth: 3 May 1990'],
  ],
])('%s', (text, expected) => expect(found(text)).toEqual(expected));

test.each([
  'The Landlord is Sample Homes Limited, whose office is at 1 Specimen Row, Sampleton.',
  'Landlord: Quillon & Harte Lettings Ltd, 3 Saddlers Parade, Marlbridge.',
  'Tenant Improvement Allowance means the allowance for an improvement.',
  'It is 1,250,000.00 from 01/02/2023 to 2023-02-01, under clause 1.2.3, company number 0123456789.',
  'Landlord: Expansion Space, as the Expansion Space is defined.',
  'Level 3, City Tower, 150 Mary Street',
  'A copy of the passport and the date of birth are needed by 3 May 2024.',
  'Tenant Name: ______________',
  'Send it to 500 Market Street, Suite 200.',
])('no alarm in: %s', (text) => expect(found(text)).toEqual([]));

test('a keep-list spares business contacts, and nothing else', () => {
  const text =
    'Agent: 020 7946 0418, lets@agent.example, pay@agent.example. Tenant: Ada Quill, ada@mail.example.';
  const keep = ['(020) 79460418', '@Agent.example', 'ada.quill@agent.example'];
  expect(found(text, keep)).toEqual(['name: Ada Quill', 'email address: ada@mail.example']);
});
