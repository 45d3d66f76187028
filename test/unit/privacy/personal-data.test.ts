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
  ['Full name (print)\tCasey Renter\tEmail', ['name: Casey Renter']],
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
  ['Will Price ("the Tenant") will pay the price.', ['name: Will Price']],
  ['Name (last, first): Okoro, Adaeze', ['name: Okoro, Adaeze']],
  ['Tenant: VU, Thi Lan\n\nThi Lan Vu signs.', ['name: VU, Thi Lan', 'name: Thi Lan Vu']],
  ['Last Name: Ng First Name: Élodie', ['name: Ng', 'name: Élodie']],
  ['The keys were left with Callum Strachan.', ['name: Callum Strachan']],
  ['Her son Tendai Moyo and Rufaro Moyo (aged 4).', ['name: Tendai Moyo', 'name: Rufaro Moyo']],
  ['Yours faithfully,\n\nÅsa Adébáyọ̀-Berg', ['name: Åsa Adébáyọ̀-Berg']],
  [
    'Room\tOccupant\tDate of birth\n1\tSipho Dube\t30/08/2018',
    ['name: Sipho Dube', 'date of birth: 30/08/2018'],
  ],
  ['The Property: 9 Fiction Street, Sampleton', ['home address: 9 Fiction Street, Sampleton']],
  ['Address: Bryn Awel, Ffordd y Mor', ['home address: Bryn Awel, Ffordd y Mor']],
  [
    'I, Ada Quill, of Greystones, Sampleton, agree.',
    ['name: Ada Quill', 'home address: Greystones, Sampleton'],
  ],
  [
    'Send it to 14 Larkrise, Sampleton ZZ9 4QX.',
    ['home address: 14 Larkrise, Sampleton', 'postcode: ZZ9 4QX'],
  ],
  [
    'Sort code 00-11-22, account no. 01234567.',
    ['bank details: 00-11-22', 'bank details: 01234567'],
  ],
  ['Routing # 123456789, BSB: 000-111', ['bank details: 123456789', 'bank details: 000-111']],
  [
    'Pay GB82 WEST 1234 5698 7654 32 or 4111 1111 1111 1111.',
    ['bank details: GB82 WEST 1234 5698 7654 32', 'bank details: 4111 1111 1111 1111'],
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
  'It is near George Eliot School, St John Street and Ann Arbor, MI, for a Grace Period or any period.',
  'Street Name\tPostal Code\nNot Known\tNone',
  'When The Tenant May Sublet',
  'Keys are due at 5 PM, Monday. The Premises is Smoke Free, Pet Friendly.',
  'Invoice 20-45-77, parcel 4111 1111 1111 1112 and title GB00 1234 5678 9012 are on account 2026.',
])('no alarm in: %s', (text) => expect(found(text)).toEqual([]));

test('a business’s postcode does not make its street a home', () => {
  expect(found('Sample Homes Ltd, 3 Old Saddlers Parade, Sampleton ZZ9 4QX')).toEqual([
    'postcode: ZZ9 4QX',
  ]);
});

test('a keep-list spares business contacts, and nothing else', () => {
  const text =
    'Agent: 020 7946 0418, lets@agent.example, pay@agent.example. Tenant: Ada Quill, ada@mail.example.';
  const keep = ['(020) 79460418', '@Agent.example', 'ada.quill@agent.example'];
  expect(found(text, keep)).toEqual(['name: Ada Quill', 'email address: ada@mail.example']);
});
