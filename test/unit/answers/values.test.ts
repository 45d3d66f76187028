import { test } from 'vitest';
import { asking, check, PASSAGES } from './asking';

asking('How much is the deposit?', [
  ['The Tenant shall pay a deposit of £1,200 on signing.', '£1,200'],
  ['Security Deposit: $2,400.00', '$2,400'],
  ['Security Deposit\t$2,400.00', '$2,400'],
  ['4. Deposit. The Tenant shall pay £950 before moving in.', '£950'],
  ['Tenant shall hand over $1,800 as a security deposit.', '$1,800'],
  ['Tenant has delivered Nine Hundred Dollars ($900) (the "Security Deposit").', '$900'],
  ['The rent is £800 a month and the deposit is £920.', '£920'],
  ['The holding deposit is £200.\nThe tenancy deposit is £1,000.', '£1,000'],
  ['A pet deposit of $300 is due, and a security deposit of $1,500.', '$1,500'],
  ["The deposit is equal to five weeks' rent.", "five weeks' rent"],
  ['The Tenant paid a holding deposit of £200.', PASSAGES],
  ['Tenant shall pay a $300 pet deposit.', PASSAGES],
  ['Tenant shall pay a deposit of $300 for each pet.', PASSAGES],
  ['4. Deposit. The Tenant shall pay £20 for each key.', PASSAGES],
  ['9. Pets. Tenant shall pay a deposit of $300.', PASSAGES],
  ['For each dog, Tenant shall pay a deposit of $300.', PASSAGES],
  ['Tenant need not pay a deposit of $300.', PASSAGES],
  ['In this example the term is a year. The deposit is £500.', PASSAGES],
  ['Deposit: £________\nRent: £900', PASSAGES],
  ['The deposit is £[insert amount] and the rent is £900.', PASSAGES],
  ['The deposit shall not exceed £2,000.', PASSAGES],
  ["The deposit must not be more than four weeks' rent.", PASSAGES],
  ['1. The deposit is £1,000.\n2. No pets.\nAddendum\nClause 1 is deleted.', PASSAGES],
  ['1. The deposit is £1,000.\n2. No pets.\nAddendum\nClause 2 is deleted.', '£1,000'],
  ['The deposit is not £2,000.', PASSAGES],
  ['The Landlord may deduct £75 from the deposit.', PASSAGES],
  ['The deposit bears interest of 2% a year.', PASSAGES],
  ['For example, a deposit of £500 earns no interest.', PASSAGES],
  ['If the deposit is £5,000, it is held by a bank.', PASSAGES],
  ['The deposit is one thousand pounds (£1,100).', PASSAGES],
  ["The deposit is £1,000 or five weeks' rent, whichever is less.", PASSAGES],
  ['The deposit is £1,000.\nAddendum\nThe deposit is £1,400.', PASSAGES],
  ['The deposit is £1,000.\nAddendum\nThe deposit is increased to £1,400.', PASSAGES],
]);

asking('What is the maximum deposit?', [
  ['The maximum deposit is £2,000.', '£2,000'],
  ['The deposit is at least £2,000.', PASSAGES],
]);

asking('How much is the pet deposit?', [
  ['The deposit is $1,500.\nA pet deposit of $300 is also due.', '$300'],
  ['Tenant shall pay a deposit of $1,500 and may keep no pet.', PASSAGES],
]);

asking('What is the monthly rent?', [
  ['The rent is £950 per calendar month.', '£950 a month'],
  ['Monthly rent £ 1175', '£1,175 a month'],
  ['Monthly Rent: $1,725.50', '$1,725.50 a month'],
  ['The annual rent is £24,000 plus VAT.', '£2,000 a month plus VAT'],
  ['The rent is £12,000 a year.\nThe rent is £1,000 a month.', '£1,000 a month'],
  ['Rent\t$\t1,420.00\t☐ weekly\t☒ monthly', '$1,420 a month'],
  ['The ground rent is £250 a month.', PASSAGES],
  ['The rent will increase by £50 a month.', PASSAGES],
  ['The rent is $30 per square foot.', PASSAGES],
  ['The rent is $30 per square foot per year.', '$30 per square foot per year'],
  [
    'Tenant shall pay a base rent of $24,000, payable in equal monthly installments of $2,000.',
    '$2,000 a month',
  ],
  ['The rent is £5,000.', PASSAGES],
]);

asking('How much is the late fee?', [
  ['If rent is late, Tenant shall pay a fee of $45.', '$45'],
  [
    'Rent is $900 a month. A late charge of 5% of the monthly rent applies.',
    '5% of the monthly rent',
  ],
  ['Rent that has not arrived by the fifth incurs a single late charge of $40.', '$40'],
  ['7. Late Payment. A fee of 4% of the rent is added.', '4% of the rent'],
  ['A returned check fee of $35 applies, as does any late fee.', PASSAGES],
  ['The late fee is $25 plus $5 a day.', PASSAGES],
]);

const BY_DATES = `The term is 24 months, starting on 15/03/2030 and ending on 14/03/2032.
The rent is:
£700 a month from 15/03/2030 to 14/03/2031; and
£760 a month from 15/03/2031 to 14/03/2032.`;
const TABLE = `3. Base Rent.
Lease Year\tAnnual Rent\tMonthly Rent\tRent per Square Foot
1\t$60,000\t$5,000\t$30.00
2\t$63,000\t$5,250\t$31.50
3-5\t$66,000\t$5,500\t$33.00`;
const IN_WORDS =
  'The rent is $800 a month for the first year and $850 a month for the second year.';

test.each([
  ['What is the rent in year 2?', BY_DATES, '£760 a month'],
  ['What is the rent for months 1-12?', BY_DATES, '£700 a month'],
  ['What is the rent on 1 June 2031?', BY_DATES, '£760 a month'],
  ['What is the initial rent?', BY_DATES, '£700 a month'],
  ['What is the total rent over the whole term?', BY_DATES, '£17,520'],
  ['What is the total rent over the whole term?', BY_DATES.replace('24', '36'), PASSAGES],
  ['What is the rent in year 3?', BY_DATES, PASSAGES],
  ['What is the rent for months 6-18?', BY_DATES, PASSAGES],
  [
    'What is the rent?',
    BY_DATES,
    '£700 a month (15 March 2030 to 14 March 2031); £760 a month (15 March 2031 to 14 March 2032)',
  ],
  ['What is the monthly rent in the second year?', TABLE, '$5,250 a month'],
  ['What is the annual rent in year four?', TABLE, '$66,000 a year'],
  ['What is the rent in year 2?', IN_WORDS, '$850 a month'],
  ['What is the rent in year 2?', 'The rent is $800 a month.', PASSAGES],
  ['What is the initial rent?', 'The rent is $800 a month.', '$800 a month'],
])('a stepped rent: %s (%#)', check);

asking('When does the tenancy start?', [
  ['The term begins on 1 May 2030 and ends on 30 April 2031.', '1 May 2030'],
  ['Commencement Date: June 1, 2030', 'June 1, 2030'],
  ['The tenancy runs from 1 May 2030 to 30 April 2031.', '1 May 2030'],
  ['The lease is for one year from August 1, 2030.', 'August 1, 2030'],
  ['The term is extended for two years, commencing on 1 May 2030.', PASSAGES],
  ['Rent Commencement Date: June 1, 2030', PASSAGES],
  ['Rent payments under this lease commence on 1 June 2030.', PASSAGES],
  ['The term starts on the later of 1 May 2030 and completion.', PASSAGES],
  ['This agreement is dated 2 April 2030. The tenancy starts on ________.', PASSAGES],
]);

asking('When does the lease end?', [
  ['The term begins on 1 May 2030 and ends on 30 April 2031.', '30 April 2031'],
  ['Term: May 1, 2030 through April 30, 2031', 'April 30, 2031'],
  ['The Tenant may end the lease on 1 November 2030.', PASSAGES],
  ['The rent-free period of the lease starts on 1 May 2030 and ends on 1 July 2030.', PASSAGES],
]);

asking('What is the date of the agreement?', [
  ['This Lease is made on 2 April 2030 between the parties.', '2 April 2030'],
  ['Date: April 2, 2030\nThe parties make this agreement.', 'April 2, 2030'],
  ['It replaces the agreement dated 9 June 2024.', PASSAGES],
]);

asking('How long is the term?', [
  ['The Property is let for a fixed term of twelve (12) months.', '12 months'],
  ['Term: 5 years', '5 years'],
  ['The Tenant may extend the term for five years.', PASSAGES],
  ['The renewal term is two years.', PASSAGES],
  ["Either party may end the tenancy on one month's notice.", PASSAGES],
]);

asking('How much notice must the landlord give to terminate?', [
  [
    "Landlord may terminate on not less than sixty (60) days' written notice.",
    'not less than 60 days',
  ],
  ["Either party may end this lease by giving two months' notice.", '2 months'],
  ["The Tenant may terminate by giving the Landlord 30 days' notice.", PASSAGES],
  ["If rent is unpaid, Landlord may terminate on 3 days' notice.", PASSAGES],
  ["Landlord may terminate Tenant's use of the lobby on 30 days' notice.", PASSAGES],
  ["Before the end of the term, Landlord may show the flat on 48 hours' notice.", PASSAGES],
  ["Landlord may terminate on sixty (90) days' notice.", PASSAGES],
  ["Landlord may terminate and need not give 30 days' notice.", PASSAGES],
]);

asking('When is the deposit returned?', [
  [
    'Landlord shall refund the deposit within 21 days after Tenant leaves.',
    'within 21 days after Tenant leaves',
  ],
  ['Landlord shall protect the deposit within 30 days, and return it at the end.', PASSAGES],
]);

asking('When is the rent due?', [
  [
    'Rent is payable on or before the 3rd day of each month.',
    'on or before the 3rd day of each month',
  ],
  ["A discount of up to two months' rent is due.", PASSAGES],
  ['If rent is not paid by the 6th day of each month, a fee is due.', PASSAGES],
]);

asking('What is the interest rate on late rent?', [
  [
    'Overdue rent bears interest at 4% above the base rate of the Bank.',
    '4% above the base rate of the Bank',
  ],
  ['Late rent bears interest at the prime rate plus 2%.', PASSAGES],
  ['The deposit earns interest at 1% a year.\nRent must not be late.', PASSAGES],
]);

asking('Who is the landlord?', [
  ['Landlord: Quorn Estates Ltd', 'Quorn Estates Ltd'],
  ['This lease is between Ida Marsh ("Lessor") and Tom Reeve ("Lessee").', 'Ida Marsh'],
  [
    'It is made between Tom Reeve ("Tenant") and Vexby, LLC, an Ohio company ("Landlord").',
    'Vexby, LLC',
  ],
  ['Landlord: ____________\nTenant: Tom Reeve', PASSAGES],
  ['Landlord: Full Name', PASSAGES],
  ["Landlord's Agent: Quorn Lettings", PASSAGES],
]);

asking('What is the address of the property?', [
  [
    'Premises: Flat 2, 14 Orchard Row, Tidmouth ZZ1 2AB',
    'Flat 2, 14 Orchard Row, Tidmouth ZZ1 2AB',
  ],
  ['Notices about the Property go to the office located at 9 Mill Lane, Tidmouth.', PASSAGES],
]);

asking('What is the governing law?', [
  ['This lease is governed by the laws of the State of New York.', 'State of New York'],
  ['This agreement is governed by English law.', 'English law'],
  ['This lease is governed by the law of the state where the Premises lie.', PASSAGES],
]);

test.each([
  [
    'By when must the landlord mend the gate?',
    'By 9 June 2030 the Landlord shall mend the gate.',
    PASSAGES,
  ],
  [
    'By when must the landlord mend the gate?',
    'The Landlord shall paint the hall by 9 June 2030, and shall mend the gate.',
    PASSAGES,
  ],
  [
    'Within how many days must the keys be returned?',
    'The keys shall be returned within three days.',
    PASSAGES,
  ],
  [
    'What percentage of the rent is the late fee?',
    'A late fee of 6% of the rent is due.',
    '6% of the rent',
  ],
  ['How much is the cleaning fee? Put the sign first.', 'The cleaning fee is £90.', '£90'],
  [
    'How much notice is needed to raise the rent?',
    'The rent may be raised if notice is given. Notice to raise the rent is given at least 11 months after the start.',
    PASSAGES,
  ],
  [
    'What is the notice period?',
    "The Tenant may end the tenancy on three months' notice.",
    PASSAGES,
  ],
  ['What does a parking permit cost?', 'A parking permit costs £60.', '£60'],
])('other questions: %s (%#)', check);

test.each([
  ['When does the term start? Format: YYYY-MM-DD.', 'The term starts on 4 May 2030.', '2030-05-04'],
  ['What is the start date (DD/MM/YYYY)?', 'The term starts on May 4, 2030.', '04/05/2030'],
  [
    'What is the start date, as D MMMM YYYY?',
    'The term runs from 04/05/2030 to 04/30/2031.',
    '5 April 2030',
  ],
  ['What is the start date, as D MMMM YYYY?', 'The term starts on 04/05/2030.', PASSAGES],
  ['How much is the deposit? Give the number only.', 'The deposit is £1,250.', '1250'],
  [
    'What is the deposit in GBP?',
    "The rent is £1,000 a month.\nThe deposit is five weeks' rent.",
    '£1,153.85',
  ],
  ['What is the deposit in GBP?', "The deposit is five weeks' rent.", PASSAGES],
  [
    'What is the late fee in dollars?',
    'Rent is $900 a month.\nThe late fee is 5% of the monthly rent.',
    '$45',
  ],
  ['What is the deposit in GBP?', 'The deposit is $1,250.', PASSAGES],
  ['How long is the term, in months?', 'The term is three years.', '36 months'],
  ['How long is the term, in days?', 'The term is six months.', '6 months'],
])('the format asked for: %s (%#)', check);

test.each([
  'Is the deposit £1,000?',
  'Can the landlord keep the deposit? Answer yes or no.',
  'Why is there a deposit?',
  'How much is the deposit, and who holds it?',
  'What is the deposit for?',
  'What is a deposit?',
  'How much of the deposit can be kept?',
  'What is half of the deposit?',
  'What can be taken out of my deposit?',
  'What does the agreement say about the deposit?',
])('no value for: %s', (question) => check(question, 'The deposit is £1,000.', PASSAGES));
