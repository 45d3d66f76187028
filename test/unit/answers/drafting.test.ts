import { test } from 'vitest';
import { asking, check, PASSAGES } from './asking';

asking('What is the holdover rent?', [
  ['19. Holdover. A Tenant who stays on owes double rent for that time.', 'double rent (200%)'],
  [
    '19. Holdover. If Tenant holds over, rent shall be 150% of Base Rent; provided that for the first two months it shall be the same as before.',
    PASSAGES,
  ],
  [
    "19. Holdover. If Tenant holds over with Landlord's consent, Tenant shall pay 110% of the last rent. If without consent, Tenant shall pay the fair market rent.",
    PASSAGES,
  ],
  [
    '19. Holdover. If Tenant holds over, Tenant shall pay 150% of the Base Rent or the fair market rent, whichever is greater.',
    '150% of the Base Rent or the fair market rent, whichever is greater',
  ],
  [
    '16. Holding Over. Any holding over shall be a tenancy from month to month at one hundred twenty-five percent (125%) of the rent herein specified.',
    'one hundred twenty-five percent (125%) of the rent',
  ],
  [
    '19. Holdover. If Sublandlord must pay holdover rent of 200% under the Master Lease, Subtenant shall reimburse it.',
    PASSAGES,
  ],
  [
    "19. Surrender and Holdover. Tenant shall restore the Premises, failing which it shall pay 110% of Landlord's cost.",
    PASSAGES,
  ],
  [
    "19. Holdover. With Landlord's consent, Tenant may hold over at 100% of the last rent. Otherwise it is a trespasser liable for damages.",
    '100% of the last rent, with consent',
  ],
  ['19. Holdover. Tenant may hold over for up to three months at 110% of Base Rent.', PASSAGES],
  [
    '19. Holdover. If Tenant holds over, it shall pay not less than 150% of Base Rent.',
    'not less than 150% of Base Rent',
  ],
  [
    '19. Holdover. If Tenant holds over, it shall pay up to 200% of Base Rent, as Landlord elects.',
    'up to 200% of Base Rent',
  ],
  [
    '19. Holdover. If Tenant holds over, it shall pay the Base Rent plus 100% of the Base Rent as damages.',
    PASSAGES,
  ],
  [
    '9. Holding Over. Tenant shall pay 200% of the greater of (a) the last rent; and (b) the market rent.',
    '200% of the greater of (a) the last rent; and (b) the market rent',
  ],
  ['9. Overholding. A Tenant who stays shall pay 150% of the rent.', '150% of the rent'],
  [
    'If Tenant does not surrender the Premises, rent shall be 150% of the Base Rent then payable.',
    '150% of the Base Rent',
  ],
]);

asking('Which law governs the lease?', [
  [
    '30. Governing Law. This Lease shall be governed by the laws of the Province of British Columbia and the laws of Canada applicable therein.',
    'Province of British Columbia',
  ],
  ['The Lease is governed by the laws located in the State of Ohio.', 'State of Ohio'],
  ['This Lease is subject to the laws of New Zealand.', 'New Zealand'],
  [
    '30. Choice of Law. The validity and effect of this Lease shall be determined under the laws of the State of Georgia.',
    'State of Georgia',
  ],
  [
    '30. Choice of Law. The laws of Florida shall control this Lease. Tenant shall comply with all Environmental Laws.',
    'Florida',
  ],
  [
    'Nothing in this Lease shall be construed as a waiver of any right under California law.',
    PASSAGES,
  ],
  [
    'Nothing in this Agreement shall be construed to permit a violation of the laws of the State of Ohio.',
    PASSAGES,
  ],
  ['30. Law. The Security Agreement shall be governed by the laws of Delaware.', PASSAGES],
  ['30. Law. This Lease shall be governed by Common law principles.', PASSAGES],
  ['30. Compliance with Laws. The laws of the City of Marlow apply.', PASSAGES],
  [
    "30. Laws. The Americans with Disabilities Act and Building Code law apply to Tenant's work.",
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant the shop at 12 Elm Street, Dayton, OH 45402.\n9. Law. This Lease is governed by the laws of the state in which the Premises are located.',
    'Ohio (the state in which the Premises are located)',
  ],
  [
    '1. Premises. Landlord leases to Tenant the shop at 12 Elm Street, Washington, D.C.\n9. Law. This Lease is governed by the laws of the state in which the Premises are located.',
    PASSAGES,
  ],
]);

asking('How much is the security deposit?', [
  [
    '6. Security Deposit. Landlord acknowledges receipt of the sum of $4,000.00, which it keeps as collateral security.',
    '$4,000',
  ],
  [
    "6. Deposit. Tenant shall pay a security deposit equal to two (2) months' Base Rent, in the amount of $14,000.",
    '$14,000',
  ],
  [
    '6. Deposit. Tenant shall pay $5,000 as a security deposit on signing and $5,000 on the Commencement Date.',
    PASSAGES,
  ],
  [
    '6. Deposit. Tenant has paid Landlord the sum of $5,000, which shall be applied to the rent first due.',
    PASSAGES,
  ],
  ['6. Deposit. Landlord shall pay to Tenant the sum of $500 on surrender.', PASSAGES],
  [
    "6. Security Deposit. Landlord shall deposit with the Escrow Agent the sum of $50,000 as security for the completion of Landlord's Work.",
    PASSAGES,
  ],
  [
    '9. Alterations. Before starting work Tenant shall deposit with Landlord the sum of $10,000 as security for completion of the work.',
    PASSAGES,
  ],
  [
    '9. Liens. Tenant shall deliver to Landlord the amount of $25,000 as security against the lien.',
    PASSAGES,
  ],
  [
    '9. Purchase Option. On exercise Tenant shall pay a deposit of $50,000 to the title company.',
    PASSAGES,
  ],
  [
    'SUBLEASE\nThis Sublease is made between Acme Inc. ("Sublandlord") and Vexby LLC ("Subtenant").\nA. Sublandlord has paid a security deposit of $90,000 under the Master Lease.',
    PASSAGES,
  ],
  [
    '6. Security Deposit. The Security Deposit is $10,000 in cash and a letter of credit for $90,000.',
    PASSAGES,
  ],
  ['LEASE\nTHIRD: No pets.\nFOURTH: Lessee has deposited $34,840.00 as security.', '$34,840'],
  [
    "2.3 Security Deposit. The Landlord acknowledges receipt of $60,000.00 to be held without interest as security for the Tenant's covenants.",
    '$60,000',
  ],
  [
    '3. Payments. Tenant shall pay advance rent of $900 and a security deposit of $1,200, for a total of $2,100.',
    '$1,200',
  ],
  ['LEASE\nSecurity Deposit (Section 3.1(b)):\t$ None', 'None (no security deposit)'],
]);

asking('What is the area of the premises?', [
  [
    '1. Premises. Landlord leases to Tenant approximately 5,000 square feet of space (the "Premises") in the 80,000 square foot building located at 1 Main Street.',
    '5,000 square feet',
  ],
  ['1. Premises. The Premises are in a facility consisting of 60,000 square feet.', PASSAGES],
  [
    'LEASE\nPremises:\tApproximately 11,000 rentable (9,800 usable) square feet on the third floor',
    '11,000 rentable square feet',
  ],
  [
    '1. Premises. Landlord leases to Tenant the Premises, together with 2,000 square feet of outdoor yard.',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant the second floor. The Premises include 400 square feet of shared kitchen space.',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant Suite 5. Landlord reserves 300 square feet of space for its own use.',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant one half of the 10,000 square foot second floor (the "Premises").',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant approximately 5,000 to 6,000 square feet (the "Premises").',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant between 5,000 and 6,000 square feet (the "Premises").',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant two suites of 2,500 square feet each (the "Premises").',
    PASSAGES,
  ],
  [
    '1. Premises. Tenant currently leases 4,000 square feet of space from Landlord under the Existing Lease.\n2. Premises. Landlord leases to Tenant Suite 9.',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord owns a building containing 90,000 square feet at 1 Main Street, part of which is shown on Exhibit A (the "Premises").',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant under this Lease 4,500 square feet of space in the building at 1 Elm Street.',
    '4,500 square feet',
  ],
  ['LEASE\nPremises:\t4,500 rentable (4,000 usable) square feet', '4,500 rentable square feet'],
  ['LEASE\nRentable Floor Area of the Premises:\t4,500 square feet.', '4,500 square feet'],
]);

asking('What is the monthly base rent?', [
  [
    '3. Rent. Tenant shall pay Landlord rent at the annual rate of $96,000, in equal monthly installments in advance.',
    '$8,000 a month',
  ],
  [
    "3. Rent. Tenant shall pay Base Rent of $5,000 per month, plus Tenant's share of Operating Expenses.",
    '$5,000 a month',
  ],
  ['LEASE\nAnnual Rent: at an initial rate of £45,000 per annum.', '£3,750 a month'],
  [
    '3. Rent. The monthly Base Rent during the first Lease Year shall be $9,000.00.',
    '$9,000 a month (year 1)',
  ],
  [
    '3. Rent. Tenant shall pay rent of $4,000 per month for Suite 100 and $4,000 per month for Suite 200.',
    PASSAGES,
  ],
  [
    'SUBLEASE\nThis Sublease is made between Acme Inc. ("Sublandlord") and Vexby LLC ("Subtenant").\nA. Under the Master Lease, Sublandlord pays base rent of $40,000 per month.\n2. Rent. Subtenant shall pay one half of that.',
    PASSAGES,
  ],
  ['3. Rent. The rent is $1,200 per month per bedroom.', PASSAGES],
  ['3. Rent. The rent is $12,000 per acre per year.', PASSAGES],
  ['3. Rent. The rent is $4,000 per month, less a credit of $500.', PASSAGES],
  ['3. Rent. Until the Premises open for business, the rent is $1,000 per month.', PASSAGES],
  ['3. Rent. After the expansion, the rent shall be $9,000 per month.', PASSAGES],
  [
    '3. Rent. Tenant shall pay Base Rent as follows:\nMonths\tRate per RSF\n1-12\t$2.10\n13-24\t$2.16',
    PASSAGES,
  ],
  [
    '3. Rent. Tenant shall pay Base Rent as follows:\nMonths\tMonthly Rate\n1-12\t$350.00\n13-24\t$360.00',
    PASSAGES,
  ],
  [
    '3. Rent. Base Rent is $7,750.00 per month through March 31, 2026, and $8,525.00 per month thereafter.',
    '$7,750 a month (until 31 March 2026); $8,525 a month (from 1 April 2026)',
  ],
  [
    'LEASE\nBase Rent: Nine Hundred Dollars and Fiftyfive Cents ($900.55) per month',
    '$900.55 a month',
  ],
  [
    'LEASE\nBase Rent: $900 per month, escalating as follows:\nAugust 1, 2031 - $930 per month\nAugust 1, 2032 - $960 per month',
    '$900 a month (until 31 July 2031); $930 a month (1 August 2031 to 31 July 2032); $960 a month (from 1 August 2032)',
  ],
  [
    '3. Rent.\nPeriod\tMonthly Rent\nCommencement Date - Month 12\t$900.00\nMonth 13 - Expiration Date\t$930.00',
    '$900 a month (year 1); $930 a month (from month 13)',
  ],
  [
    '3. Rent.\nYear\tAnnual Rent\tMonthly Rent\n1\t$12,000.00\t$1,000.00\n2\tN/A\t$1,030.00',
    '$1,000 a month (year 1); $1,030 a month (year 2)',
  ],
  [
    '3. Rent. Tenant shall pay $12,000 per year, in installments of $1,000 plus any sales tax per month.',
    '$1,000 a month',
  ],
  ['3. Rent. Each month Tenant will pay Landlord $2,460.00 as rent.', '$2,460 a month'],
]);

asking('When does the lease expire?', [
  [
    '2. Term. The Term shall commence on May 1, 2020 and shall end on the last day of April, 2025.',
    '30 April 2025',
  ],
  [
    '2. Term. The Term commences on May 1, 2020. Landlord has until June 30, 2020 to deliver.',
    PASSAGES,
  ],
  ['2. Term. The Term commences on May 1, 2020 and the offer expires on April 15, 2020.', PASSAGES],
  ['LEASE\nExpiration Date:\tMay 31, 2025 (estimated)', PASSAGES],
  [
    '2. Term. The Term will commence on the later of May 1, 2020 and delivery, and shall end on July 31, 2028.',
    'July 31, 2028',
  ],
]);

asking('How long is the term?', [
  [
    '2. Term. The Term shall begin on the Commencement Date and end on the tenth (10th) anniversary of the Commencement Date.',
    '10 years',
  ],
  ['2. Term. The Term shall be for a maximum of three (3) years.', PASSAGES],
  [
    '2. Term. The Term shall be ten (10) years for Building A and five (5) years for Building B.',
    PASSAGES,
  ],
]);

asking('Who is the landlord?', [
  [
    'This agreement is between Acme Homes ("we", "us" or "the Landlord") and Bo Chan ("you" or "the Tenant").',
    'Acme Homes',
  ],
  [
    'This Lease is between Acme LLC as to an undivided 60% interest and Quorn LLC as to 40% (collectively "Landlord") and Vexby LLC ("Tenant").',
    PASSAGES,
  ],
  [
    'This Lease is between Acme LLC, a Delaware company and Quorn LLC, a Texas company (collectively, "Landlord"), and Vexby LLC ("Tenant").',
    PASSAGES,
  ],
  ['LEASE\nLandlord: Acme LLC\nand Quorn LLC\nTenant: Vexby LLC', PASSAGES],
  ['LEASE\nLANDLORD Representations and Warranties', PASSAGES],
  ['LEASE\nLANDLORD Default', PASSAGES],
  ['LEASE\nLandlord: Yes', PASSAGES],
  ['LEASE\nLandlord: Water, Sewer, Trash\nTenant: Electric, Gas', PASSAGES],
  [
    'This Lease is between you, the resident, Bo Chan ("Resident"), and us, the owner, Harbor Flats LP ("Owner").',
    'Harbor Flats LP',
  ],
  [
    'LEASE\n(a)Landlord: Harbor Plaza LLC, an Ohio company\n(b)Tenant: Vexby, Inc.',
    'Harbor Plaza LLC',
  ],
  ['LEASE\nLANDLORD Harbor Rentals LLC\nTENANT(S) Bo Chan', 'Harbor Rentals LLC'],
  [
    'This Sublease is made between Vexby Inc. (hereinafter "Sublessor) and Quorn LLC ("Sublessee").\nA. Sublessor rents from Harbor LLC, as landlord.',
    'Vexby Inc. (sublandlord)',
  ],
  [
    'LEASE\nName: Ann Lee\tPhone: 555 0101\nLessor, hereby leases to (Name) Bo Chan\nLessee, who hereby hires the flat.',
    'Ann Lee',
  ],
  [
    'LEASE\n1. PARTIES. Harbor Trust, 10 Elm Street, LESSOR, which expression covers its heirs, lets the shop.',
    'Harbor Trust',
  ],
]);

asking('Who is the tenant?', [
  [
    'This Lease is made between Acme LLC ("Landlord"), whose address is c/o Smith and Jones Management, 1 Main Street, and Vexby Inc. ("Tenant").',
    'Vexby Inc.',
  ],
  ['This Lease is between Acme LLC ("Landlord") and Bo Chan, Cy Dunn ("Tenants").', PASSAGES],
  ['LEASE\nTenant(s): Bo Chan, Cy Dunn', PASSAGES],
  ['LEASE\nTenants: Bo Chan / Cy Dunn', PASSAGES],
  ['LEASE\nTenants: Bo Chan\nCy Dunn\nRent: $900', PASSAGES],
  ['LEASE\nTenant: Chan, Bo', PASSAGES],
  [
    'This Lease is between Acme LLC ("Landlord") and Bo Chan of 4 Mill Lane and Cy Dunn of 9 Kiln Road ("Tenant").',
    PASSAGES,
  ],
  [
    'This Lease is between Acme LLC ("Landlord") and The United States of America ("Tenant").',
    'The United States of America',
  ],
  ['This Lease is between Acme LLC ("Landlord") and Toys "R" Here, Inc. ("Tenant").', PASSAGES],
  [
    'This Lease is between Acme LLC ("Landlord") and Friends of the Library ("Tenant").',
    'Friends of the Library',
  ],
  [
    'This Lease is between Acme LLC ("Landlord") and Habitat for Families of Greater Marlow, a nonprofit ("Tenant").',
    PASSAGES,
  ],
  [
    'This Lease is between Acme LLC ("Landlord") and Vexby, Quorn, Marlow LLP ("Tenant").',
    PASSAGES,
  ],
  ['This Lease is between Acme LLC ("Landlord") and Vexby Mfg. Co. ("Tenant").', 'Vexby Mfg. Co.'],
]);

asking('What is the late fee?', [
  [
    '5. Late Charge. If any payment is late, Tenant shall pay an additional sum of 6% of the overdue Rent as a late charge.',
    '6% of the overdue Rent',
  ],
  [
    '5. Late Charge. Tenant shall pay a late charge of five percent (5%) of any overdue amount, plus interest at 12% per annum.',
    '5% of any overdue amount',
  ],
  [
    '(c) If Landlord has not received the rent by the 4th, Tenant will pay a one-time late charge for that month of $95.00.',
    '$95',
  ],
  [
    '5. Late Charge. Tenant shall pay a late charge of 10% of the sum or $100, whichever is greater.',
    '10% of the sum or $100, whichever is greater',
  ],
]);

asking('When does the term start?', [
  [
    '2. Term. The Term commences on May 1, 2020 for Phase I and on August 1, 2020 for Phase II.',
    PASSAGES,
  ],
  [
    '2. Term. The Term commences on May 1, 2020, subject to substantial completion of the Work.',
    PASSAGES,
  ],
  ['LEASE\nCommencement Date:\tMay 1, 2020 (estimated)', PASSAGES],
  ['LEASE\nCommencement Date:\tApproximately May 1, 2020', PASSAGES],
  [
    'LEASE\nFIRST: Lessor lets the house.\nSECOND: The term shall commence August 1, 2016 and end July 31, 2023.\nTHIRD: No pets.',
    'August 1, 2016',
  ],
  ['2. Term. March 1, 2022 through August 31, 2029.', 'March 1, 2022'],
  [
    '2. Term. The Term starts on delivery (the "Commencement Date") and ends on July 31, 2028.\n3. Rent.\nTerm\tMonthly Rent\nCommencement - 10/31/23\t$1,600.00\n11/01/23 - 10/31/24\t$1,700.00',
    PASSAGES,
  ],
  ['LEASE\nItem 5\tCommencing Date\t1 July 2020', '1 July 2020'],
]);

asking('What is the rent abatement?', [
  [
    '3. Rent. Base Rent shall be abated for the first three (3) months of the first Lease Year and of the second.',
    PASSAGES,
  ],
  ['3. Rent. Tenant shall have six (6) months of free rent in the first Lease Year.', PASSAGES],
  [
    '3. Rent. Base Rent shall be abated for ninety (90) days starting in the second month.',
    PASSAGES,
  ],
  [
    '3. Rent. Base Rent shall be abated for months 1 through 4 of the Term.',
    '4 months (months 1–4)',
  ],
  [
    '3. Rent. Base Rent shall be abated for the first five (5) full calendar months of the Term.',
    '5 months (months 1–5)',
  ],
]);

asking('How much notice must the tenant give to renew?', [
  [
    '30. Option. Lessee may extend the term by written notice at least 6 but not more than 9 months prior to the Expiration Date.',
    'at least 6 months and at most 9 months before the term ends',
  ],
  [
    '30. Option. Tenant may renew the term for five years by notice given not less than ten (10) nor more than thirteen (13) months before the Expiration Date.',
    'at least 10 months and at most 13 months before the term ends',
  ],
  [
    '30. Option. Tenant may renew by notice given not more than 12 nor less than 9 months before the Expiration Date.',
    'at least 9 months and at most 12 months before the term ends',
  ],
]);

asking('What is the monthly rent in year 3?', [
  [
    '2. Term. The Term is five years.\n3. Rent. Base Rent is $5,000 per month. Base Rent shall increase by 3% on each anniversary of the Commencement Date.',
    '$5,304.50 a month',
  ],
  [
    '2. Term. The Term is five years.\n3. Rent. Base Rent is $5,000 per month. From the second anniversary, Base Rent shall increase by 3% on each anniversary.',
    PASSAGES,
  ],
  [
    '2. Term. The Term is two years.\n3. Rent. Base Rent is $5,000 per month. Base Rent shall increase by 3% on each anniversary.',
    PASSAGES,
  ],
  [
    '2. Term. The Term is five years.\n3. Rent. Base Rent is $5,000 per month. Base Rent shall increase each lease year by 3% of the initial rent.',
    PASSAGES,
  ],
]);

asking("What is the tenant's address?", [['LEASE\nAddress: 12 Elm Street, Dayton', PASSAGES]]);

asking('Who is the broker?', [
  ['LEASE\nBrokers: Quorn Realty, for Tenant, and Marlow Brokers, for Landlord', PASSAGES],
  ['LEASE\nBroker: Quorn Realty Inc.', 'Quorn Realty Inc'],
]);

asking('Who is the guarantor?', [['LEASE\nGuarantor: As of today there is none.', PASSAGES]]);

asking("What is the tenant's pro rata share?", [
  ["LEASE\nTenant's Pro Rata Percentage: 32.84%", '32.84%'],
  ["LEASE\nTenant's Share of Project: 13%\nTenant's Share of Building: 50%", PASSAGES],
]);

asking('By how much does the base rent increase?', [
  ['3. Rent. The rent shall be adjusted each year by a 3% increase.', '3% a year'],
]);

asking('How long is each renewal term?', [
  ['Renewal Options:\tTwo (2) five (5) year options', '5 years'],
]);

asking('When is the term expected to begin?', [
  ['Target Commencement Date:\tMay 1, 2030', 'May 1, 2030 (estimated)'],
  ['The Rent Commencement Date is estimated to be May 1, 2030.', PASSAGES],
]);

asking('What is the monthly rent for months 13 to 24?', [
  [
    'Base Rent:\nMonths 1 - 12: $2.00/sq.ft/mo. NNN = $8,000.00/mo.\nMonths 13 - 24: $2.10/sq.ft/mo. NNN = $8,400.00/mo.',
    '$8,400 a month',
  ],
]);

test.each([
  ['How many bedrooms are there?', 'Bedrooms: 3', '3'],
  [
    'How much is the deposit?',
    "Tenant shall pay $1,800 as and for a Security Deposit, representing two months' rent.",
    '$1,800',
  ],
  [
    'What is the initial rent?',
    '3. Rent.\nPeriod\tMonthly Rent\nUntil opening\t$500\nYear 2\t$930 a month\nYear 3\t$960 a month',
    PASSAGES,
  ],
  [
    'What is the initial rent?',
    '3. Rent.\nMonths\tMonthly Rent\n4-12\t$900\n13-24\t$930',
    '$900 a month (months 4–12)',
  ],
  [
    'Who is the landlord?',
    'SUBLEASE\nA. The Sublessor holds under a lease with Harbor LLC, as landlord.',
    PASSAGES,
  ],
  [
    'Who is the landlord?',
    'This agreement is between us, the landlord:\nHarbor Lettings Limited, of Marlow',
    'Harbor Lettings Limited',
  ],
  [
    'Who is the tenant?',
    'It is between: (i) Harbor LP ("Landlord"), and (ii) VEXBY, INC.„ of Ohio ("Tenant").',
    'VEXBY, INC.',
  ],
  [
    'When does the term end?',
    '3. Conditions. The term of this lease is a year, ending on May 31, 2031.',
    'May 31, 2031',
  ],
  [
    'How long is each renewal term?',
    'Tenant has two options to extend for up to an additional twenty years.',
    PASSAGES,
  ],
  [
    'What is the permitted use?',
    "5. Use. The Premises shall be used only for Tenant's Permitted Use.",
    PASSAGES,
  ],
  ['Where is the building?', 'Premises: 1350 SW 134 Avenue, Marlow', '1350 SW 134 Avenue, Marlow'],
  ['What is the base year?', 'Base Year: 2031', '2031'],
  [
    'What is the holdover rent?',
    '9. Holdover. The rent is then $1,400 per month.',
    '$1,400 per month',
  ],
  [
    'When does the lease end?',
    '2. Term. The termination date shall be on July 31, 2034.',
    'July 31, 2034',
  ],
  [
    'What is the initial rent?',
    'Base Rent: $12,000 for the first Lease Year, in monthly installments of $1,000.',
    '$1,000 a month',
  ],
  [
    'What is the initial rent?',
    'Tenant shall pay this rent for each month:\nMonths\tRent\n1-12\t$900\n13-24\t$930',
    '$900 a month',
  ],
  [
    'Who is the head landlord?',
    'SUBLEASE\nA. Harbor LLC ("Master Landlord") owns the building.',
    'Harbor LLC',
  ],
])('%s (%#)', check);

test.each([
  [
    'When does the term end?',
    '2. Term. The Term is five years from delivery. The inspection period runs until June 30, 2030.',
  ],
  ['When does the term end?', '2. Term. The Interim Term shall end on June 30, 2030.'],
  [
    'When does the term start?',
    '2. Term. The Term starts on delivery. Construction shall begin on April 1, 2030.',
  ],
  [
    'How long is the term?',
    '2. Term. The Term starts on delivery. The trial period is six months.',
  ],
  [
    'What is the rent?',
    '3. Rent. During the construction period, the rent shall be $500 per month.',
  ],
  ['What is the rent?', '3. Rent. During the Extended Term, Base Rent shall be $5,000 per month.'],
  ['What is the rent?', '9. Garage. The rent is $50 per month.'],
  [
    'What is the area?',
    'LEASE\nProperty:\tHarbor Plaza, containing 300,000 square feet\nPremises:\tSuite 5',
  ],
  [
    'What is the area?',
    '1. Premises. Suite 5 is let. The adjoining suite contains 3,000 square feet.',
  ],
  ['What is the address?', '9. Keys. Keys to the Premises are collected at 9 Kiln Road, Dayton.'],
  [
    'What is the late fee?',
    '5. Late Opening. If Tenant opens late, it shall pay a fee of $250 in addition to rent.',
  ],
  [
    'What is the holdover rent?',
    '9. Holdover. The factor is 1.1 for the first ten days, and at most 200%.',
  ],
])('a figure for something else is no value: %s %s', (question, text) =>
  check(question, text, PASSAGES),
);

asking('What is the rentable area?', [
  [
    '1. Premises. Landlord leases to Tenant Suite 5. The Property contains 90,000 square feet.',
    PASSAGES,
  ],
  ['LEASE\nTotal Rentable Area:\t90,000 square feet\nPremises:\tSuite 5', PASSAGES],
  ['LEASE\nOffice Area:\t900 square feet\nWarehouse Area:\t9,000 square feet', PASSAGES],
]);

asking('What is the rent?', [
  ['3. Rent. Base Rent (in thousands):\nYear\tAnnual Rent\n1\t$1,200\n2\t$1,236', PASSAGES],
  [
    '3. Rent. Base Rent for Suite 1 is:\nMonths\tMonthly Rent\n1-12\t$3,500.00\n13-24\t$3,600.00\nFor Suite 2 Tenant shall pay a further $900 a month.',
    PASSAGES,
  ],
]);

asking('What is the late fee?', [
  ['5. Late Charge. The first late charge is $25. Later ones are $50.', PASSAGES],
]);

asking('Who is the landlord?', [
  ['LEASE\nLandlord: Roof and Structure\nTenant: Interior Repairs', PASSAGES],
]);

asking('What is the address of the premises?', [
  ['1. Premises. Tenant shall leave its former premises at 9 Mill Street, Marlow, Ohio.', PASSAGES],
]);

test.each([
  [
    'What is the holdover rent?',
    '1. Holdover rent shall be 125% of Base Rent for sixty days.\n2. Thereafter it rises to 200%.',
  ],
  [
    "What is the tenant's share?",
    "1. Tenant's Share is 12%.\n2. Section 1 notwithstanding, the parties agree that it shall for all purposes be 11%.",
  ],
  [
    'How long is the term?',
    '1. The Term is sixty (60) months.\n2. Special Stipulation: free months are added, so that the Term is sixty-three (63) months.',
  ],
  [
    'How much is the security deposit?',
    '1. The Security Deposit is $4,000. Half of that is payable again each year, being $2,000.',
  ],
  ['How much is the security deposit?', '1. Tenant shall pay the water utility a deposit of $250.'],
  [
    'How much is the security deposit?',
    '1. The Security Deposit is $900.\n2. As Tenant has a cat, the Security Deposit is increased by $200.',
  ],
  [
    'How much is the security deposit?',
    '1. The Security Deposit is $900.\n2. The amount in clause 1 is halved.',
  ],
  [
    'What is the area?',
    '1. The Premises contain 900 square feet.\n2. The Premises also include a loft of 200 square feet.',
  ],
  [
    'What is the rent?',
    '1. The rent is £9,000 per annum.\n2. A further rent of £700 per annum is payable for the yard.',
  ],
  [
    'What is the monthly rent?',
    '1. Rent. Base Rent per square foot is:\nMonths\tRate\n1-12\t$14.00\n13-24\t$14.50',
  ],
  ['What law governs?', '1. The laws of the Project State govern.'],
  ['What is the late fee?', '1. If Landlord pays late, Landlord shall pay a late charge of 2%.'],
  ['When does the term end?', '1. The parties anticipate an Expiration Date of May 31, 2030.'],
])('a value that the lease goes back on, or that is not its own: %s', (question, text) =>
  check(question, `LEASE\n${text}`, PASSAGES),
);

asking('How much is the security deposit?', [
  ['4. Tenant shall give Landlord $900 on signing this Lease as a security deposit.', '$900'],
]);
