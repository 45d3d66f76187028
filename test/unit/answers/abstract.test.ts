import { asking, PASSAGES } from './asking';

const LETTING =
  'Ann Lee ("Owner") rents the cottage at 4 Mill Lane, Marlow to Bo Chan and Cy Dunn ("Renter") for two years from May 1, 2026 to April 30, 2028.';

asking('Who is the tenant?', [
  [LETTING, 'Bo Chan and Cy Dunn'],
  ['Acme LLC, an Ohio company, leases to Bo Chan ("Tenant") the house.', 'Bo Chan'],
  [
    'It is made between Ann Lee, called the Lessor, and BO CHAN, hereinafter the Lessee.',
    'BO CHAN',
  ],
  ['Acme Homes ("we") and Bo Chan ("you") agree on the rent that a tenant pays.', 'Bo Chan'],
  ['Tenants: Ann Lee, Bo Chan and Cy Dunn', 'Ann Lee, Bo Chan and Cy Dunn'],
  ['Tenant: University of Marlow', 'University of Marlow'],
  ['Tenant: Bo Chan of Marlow', 'Bo Chan'],
  ['Tenant: Bo Chan, Jr.', 'Bo Chan, Jr.'],
  ['Tenant: Dunn & Sons (Holdings) Limited', 'Dunn & Sons (Holdings) Limited'],
  ['(2) KESTREL LIMITED incorporated in England and Wales (Tenant).', 'KESTREL LIMITED'],
  ['This Lease is between Ann Lee and Bo Chan ("Tenant").', PASSAGES],
  ['Tenants: Ann Lee; Bo Chan', PASSAGES],
  ['Tenant Name: Ann Lee Phone: 555 0101', PASSAGES],
]);

asking('Who is the landlord?', [
  ['Landlord: Harbor Phase 2, L.P.', 'Harbor Phase 2, L.P.'],
  ['Landlord: Lee, Chan & Dunn LLP', 'Lee, Chan & Dunn LLP'],
  ['Landlord: Maria de la Cruz', 'Maria de la Cruz'],
  [
    'It is between 500 Harbor Owner, LLC, an Ohio company ("Landlord"), and Bo.',
    '500 Harbor Owner, LLC',
  ],
  ['WHEREAS, Acme LLC ("Landlord") owns the house.', 'Acme LLC'],
  ['For Value Received, Acme LLC ("Landlord") lets the house.', PASSAGES],
  ['Acme Realty, as agent for Ann Lee ("Landlord"), lets the house.', PASSAGES],
  ['It is between Ann Lee, a trustee, and Tom Lee ("Landlord"), and Bo.', PASSAGES],
  ['Landlord: Marlow Co-operative Homes', 'Marlow Co-operative Homes'],
  [`The landlord chose between ${'Acme Inc '.repeat(40)}and others.`, PASSAGES],
  ['Landlord: See Schedule A', PASSAGES],
]);

asking('Landlord', [['Unit Owner: Ann Lee. Landlord pays the dues.', 'Ann Lee']]);

asking('What is the address of the premises?', [
  [LETTING, '4 Mill Lane, Marlow'],
  ['Premises: 12 Elm Street, Apt. 4, Dayton', '12 Elm Street, Apt. 4, Dayton'],
  ['Premises: 100 N. 5th Avenue, Dayton', '100 N. 5th Avenue, Dayton'],
  ['Premises: 14 High Street, Newcastle upon Tyne', '14 High Street, Newcastle upon Tyne'],
  ['Premises: 12 Elm Street, Dayton Rent: $900', '12 Elm Street, Dayton'],
  ['Ann lets the premises to Bo, residing at 9 Kiln Road, as his address.', PASSAGES],
]);

asking('When does the lease start?', [
  [`Lease\n${LETTING}`, 'May 1, 2026'],
  ['Lease\nPeriod\tMay 1, 2026 to April 30, 2027', 'May 1, 2026'],
  ['Lease\nAnn currently rents a shed to Bo, for a start, from May 1, 2020.', PASSAGES],
  ['Ann lets the house to Bo, with rent under the lease starting July 1, 2026.', PASSAGES],
  ['The lease shall commence no later than June 1, 2026.', PASSAGES],
  ['The lease starts on June 1, 2026 or on completion, if later.', PASSAGES],
  ['9. Option Term\nLease Commencement Date: June 1, 2031', PASSAGES],
]);

asking('When does the lease end?', [
  [`Lease\n${LETTING}`, 'April 30, 2028'],
  ['The lease ends on May 31, 2027.\nRider\nThe lease is extended to May 31, 2028.', PASSAGES],
  ['The lease ends at 11:59 p.m. on May 31, 2027.', 'May 31, 2027'],
]);

asking('How long is the lease?', [
  [`Lease\n${LETTING}`, '2 years'],
  ['Lease term: twelve months, then month to month.', '12 months'],
  ['Lease term: five (5) years and two (2) months.', '5 years and 2 months (62 months)'],
]);

asking('How much is the rent?', [
  ['Monthly rent\t$900\nYour rent of $900 is taken by bank transfer.', '$900 a month'],
  ['The rent is $900 a month for six months and $950 thereafter.', PASSAGES],
  ['9. Holding Over. Tenant shall pay rent of $3,000 a month.', PASSAGES],
  ['The rent is $900, due on the first day of every month.', '$900 a month'],
]);

asking('How much is the security deposit?', [
  ['Tenant shall deposit with Landlord the sum of $2,000 as security for the rent.', '$2,000'],
  ['Tenant has paid $700 to be held as a security deposit.', '$700'],
  [
    'B2. The security deposit is $900.\nRider\nThe sum in paragraph B2 is reduced to $450.',
    PASSAGES,
  ],
  ['1. The security deposit is $900.\n2. No pets.\nRider\nClause 1 no longer applies.', PASSAGES],
]);

asking('What is the late fee?', [
  ['The late fee is $50 after five days, and $100 if ten days pass.', PASSAGES],
  ['The late fee is 5% of the rent, up to a maximum of $50.', PASSAGES],
  ['02 Lateness\nThe late fee is $80.\n03 Keys\nSupplement\nSection 02 does not apply.', PASSAGES],
  ['5. Late Fees. A returned check carries a fee of $30.', PASSAGES],
  ['Tenant shall pay a late fee of $50, and $5 for each further day.', PASSAGES],
]);

asking('How much notice must the tenant give to terminate?', [
  ["Tenant shall give 60 days' written notice of intent to vacate.", '60 days'],
  ["Either side may cancel this Agreement on 20 days' notice.", '20 days'],
  ["Tenant shall give 7 days' notice of any absence, and lock up before leaving.", PASSAGES],
  ["Tenant may terminate on 30 days' notice by paying a buyout of $900.", PASSAGES],
  ["Tenant shall give 24 hours' notice to cancel a service call.", PASSAGES],
  ["7. Military Duty. Tenant may terminate on 30 days' notice.", PASSAGES],
  ["A Tenant who is taken into care may terminate on 30 days' notice.", PASSAGES],
  ["I can terminate the lease by giving you one month's notice.", PASSAGES],
]);

asking('How much notice must the landlord give before entering?', [
  ["Landlord may enter on 24 hours' notice, unless there is an emergency.", '24 hours'],
  ["Landlord may enter on 24 hours' notice, except in case of fire.", '24 hours'],
  ['Before entering, Landlord will notify Tenant 48 hours in advance.', '48 hours'],
]);

asking('What is the governing law?', [
  ['Governing law\tEngland and Wales', 'England and Wales'],
  ['Ohio law governs this Lease.', 'Ohio law'],
]);
