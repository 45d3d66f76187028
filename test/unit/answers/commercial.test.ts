import { asking, PASSAGES } from './asking';

asking('Who is the landlord?', [
  [
    'This Lease is made by and between 200 PARK OWNER, L.P., a Delaware limited partnership, having an office at 200 Park Avenue, New York, New York (hereinafter referred to as "Landlord"), and VEXBY CORP., a New York corporation (hereinafter referred to as "Tenant").',
    '200 PARK OWNER, L.P.',
  ],
  [
    'THIS LEASE is entered into by and between ARE-MA REGION NO. 45, LLC, a Delaware limited liability company ("Landlord"), and Vexby, Inc. ("Tenant").',
    'ARE-MA REGION NO. 45, LLC',
  ],
  [
    'This Lease is between the CITY OF MARLOW, a municipal corporation ("City" or "Lessor"), and THE HARBOR MISSION, a California nonprofit corporation ("Lessee").',
    'CITY OF MARLOW',
  ],
  [
    'This Lease is made between MARLOW FIRE DISTRICT (hereinafter "LESSOR") and VEXBY INC. (hereinafter "LESSEE").',
    'MARLOW FIRE DISTRICT',
  ],
  [
    'LEASE dated May 1, 2020 between Harbor Realty Trust, as landlord ("Landlord"), and Vexby LLC, as tenant ("Tenant").',
    'Harbor Realty Trust',
  ],
  [
    'LEASE\n1.1 Parties: This Lease ("Lease"), dated for reference purposes only May 1, 2020, is made by and between Harbor Holdings LLC ("Lessor") and Vexby, Inc. ("Lessee"), (collectively the "Parties").',
    'Harbor Holdings LLC',
  ],
  [
    "LEASE\nBASIC LEASE INFORMATION\nLandlord:\tHarbor Tower Owner LLC, a Delaware limited liability company\nLandlord's Address:\t10 Main Street\nTenant:\tVexby, Inc.",
    'Harbor Tower Owner LLC',
  ],
  [
    'This Lease is made between Ann Lee and Tom Lee, as Trustees of the Lee Family Trust dated May 1, 1990 ("Landlord"), and Vexby LLC ("Tenant").',
    'Ann Lee and Tom Lee',
  ],
  [
    'This Lease is between Harbor I LLC, a Delaware limited liability company, and Harbor II LLC, a Delaware limited liability company, as tenants in common (collectively, "Landlord"), and Vexby LLC ("Tenant").',
    PASSAGES,
  ],
  [
    'This Lease is between Teachers Insurance and Annuity Association of Marlow, a New York corporation ("Landlord"), and Vexby LLC ("Tenant").',
    'Teachers Insurance and Annuity Association of Marlow',
  ],
  [
    'This Lease is between Harbor (PR) QRS 12-34, Inc., a Delaware corporation with an address c/o Harbor & Co. LLC, 50 Main Plaza, New York ("Landlord"), and Vexby LLC ("Tenant").',
    'Harbor (PR) QRS 12-34, Inc.',
  ],
  [
    'This Lease is between Vexby LLC, a Utah company (the "Tenant") and Harbor Real Estate, L.C., a Utah limited liability company (the "Landlord").',
    'Harbor Real Estate, L.C.',
  ],
  [
    'KNOW ALL PERSONS BY THESE PRESENTS, that ANN LEE, party of the first part and herein styled Landlord, has let the house.',
    'ANN LEE',
  ],
  [
    'FIRST AMENDMENT TO LEASE\nThis First Amendment is made as of May 1, 2020 by and between HARBOR II LLC, a Delaware limited liability company, successor-in-interest to Harbor I LLC ("Landlord"), and VEXBY, INC. ("Tenant").\n1. Term. None.',
    'HARBOR II LLC',
  ],
  [
    'LEASE\nThis Lease is between Harbor I LLC ("Landlord") and Vexby LLC ("Tenant").\n1. Rent. As agreed.\nFIRST AMENDMENT TO LEASE\nThis First Amendment is made as of May 1, 2020 by and between HARBOR II LLC ("Landlord"), as successor to Harbor I LLC ("Original Landlord"), and VEXBY LLC ("Tenant").\n1. Ratified.',
    'HARBOR II LLC',
  ],
  [
    'LEASE AGREEMENT\nTHIS LEASE AGREEMENT is made this 5th day of May, 2021, between Harbor Park 7, LLC, a Delaware limited liability company ("Landlord"), and the Tenant named below.\nTenant:\tVexby, Inc.',
    'Harbor Park 7, LLC',
  ],
  [
    'LEASE\nby and between\nHARBOR OWNER LLC,\na Delaware limited liability company,\nas Landlord,\nand\nVEXBY, INC.,\na Delaware corporation,\nas Tenant\nThis Lease is made between HARBOR OWNER LLC, a Delaware limited liability company ("Landlord"), and VEXBY, INC. ("Tenant").',
    'HARBOR OWNER LLC',
  ],
  [
    'LEASE\nIn Marlow, Puerto Rico, appear: AS PARTY OF THE FIRST PART: the MARLOW INDUSTRIAL DEVELOPMENT COMPANY, a public corporation, represented by Ann Lee, hereinafter referred to as the "Landlord".',
    'MARLOW INDUSTRIAL DEVELOPMENT COMPANY',
  ],
  [
    'LEASE\nTHIS INDENTURE made the 1st day of May, 2021\nBETWEEN:\n1234567 ONTARIO INC.\n(the "Landlord")\n- and -\nVEXBY LTD.\n(the "Tenant")',
    '1234567 ONTARIO INC.',
  ],
  [
    'AMENDMENT TO GROUND LEASE\nThis Amendment is made as of May 1, 2020, by and between The Harbor Mission, a Georgia corporation ("Ground Lessor"), and Vexby Housing, L.P. ("Ground Lessee").\n1. None.',
    'The Harbor Mission',
  ],
  [
    "1.1 Landlord: Harbor LLC\n1.2 Landlord's Address for Notices: Quorn Management, Inc.\nNotices. To Landlord: Quorn Management, Inc.",
    'Harbor LLC',
  ],
  [
    'LEASE\nThis Lease is between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\nNotices\nLandlord:\nc/o Quorn Management, Inc.\nTenant:\nVexby LLC',
    'Harbor LLC',
  ],
  [
    'LEASE\nDate (For reference only): May 1, 2020\nAnn Lee ("Landlord") and Bo Chan ("Tenant") agree as follows:',
    'Ann Lee',
  ],
]);

asking('Who is the tenant?', [
  [
    'This Lease is between Harbor LLC, a Delaware limited liability company ("Landlord"), whose address is 5 Main Street, Marlow, Ohio, and Vexby Labs, Inc., a Delaware corporation ("Tenant"), whose address is 9 Kiln Road.',
    'Vexby Labs, Inc.',
  ],
  ['This Lease is between Harbor LLC ("Landlord") and eVexby, Inc. ("Tenant").', 'eVexby, Inc.'],
  [
    'This Lease is between Harbor LLC ("Landlord") and Vexby Bank, National Association, a national banking association ("Tenant").',
    'Vexby Bank, National Association',
  ],
  [
    'LEASE\nThis Lease is between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. Rent. As agreed.\nASSIGNMENT AND ASSUMPTION OF LEASE\nThis Assignment is made as of May 1, 2021 between Vexby LLC ("Assignor") and Quorn Inc. ("Assignee").\n1. Assignor hereby assigns to Assignee all of its interest in the Lease.',
    'Quorn Inc.',
  ],
  [
    'LEASE\nThis Lease is between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. Rent. As agreed.\nSECOND AMENDMENT TO LEASE\nThis Second Amendment is made as of May 1, 2021 between Harbor LLC ("Landlord") and Quorn Inc., formerly known as Vexby LLC ("Tenant").\n1. Ratified.',
    'Quorn Inc.',
  ],
  [
    'LEASE\nTHIS INDENTURE made the 1st day of May, 2021\nBETWEEN:\n1234567 ONTARIO INC.\n(the "Landlord")\n- and -\nVEXBY LTD.\n(the "Tenant")',
    'VEXBY LTD.',
  ],
  [
    'LEASE\nThis Lease is between Harbor LLC ("Landlord") and Vexby LLC d/b/a Quorn Cafe ("Tenant").',
    'Vexby LLC',
  ],
  [
    'LEASE\nThis Lease is between Harbor LLC, a Delaware limited liability company, as Landlord, and Vexby, Inc., a Delaware corporation, as Tenant.',
    'Vexby, Inc.',
  ],
  [
    'THIS AGREEMENT is entered into on April 2, 2003 by AS "LANDLORD", HARBOR DEVELOPMENT COMPANY, AND AS "TENANT", VEXBY LABS, INC.',
    'VEXBY LABS, INC.',
  ],
]);

asking('When does the lease expire?', [
  [
    '1. Term. The term of this Lease shall be for five (5) years, commencing on March 1, 2020 (the "Commencement Date") and expiring on February 28, 2025 (the "Expiration Date"), unless sooner terminated.',
    'February 28, 2025',
  ],
  [
    '1.3 Term: 5 years and 0 months ("Original Term") commencing March 1, 2020 ("Commencement Date") and ending February 28, 2025 ("Expiration Date").',
    'February 28, 2025',
  ],
  [
    'Expiration Date:\tFebruary 28, 2025, subject to extension under Section 30.',
    'February 28, 2025',
  ],
  [
    '2. Term. Landlord leases the Premises for a term beginning on the Commencement Date and ending at 11:59 P.M. (EST) on December 31, 2030, or on such earlier date as this Lease is terminated.',
    'December 31, 2030',
  ],
  [
    '2. Term. Subject to the provisions hereof, Tenant shall have and hold the Leased Premises for an initial term (the "Term") commencing on the date hereof and ending on June 30, 2041 (the "Expiration Date").',
    'June 30, 2041',
  ],
  [
    '2. Term. The Term shall commence on January 1, 2020 and shall continue until December 31, 2024.',
    'December 31, 2024',
  ],
  [
    '2. Term. The Term shall commence on January 1, 2020 and continue for sixty (60) months thereafter.',
    '31 December 2024',
  ],
  [
    '2. Term. The Term shall commence on January 15, 2020 and end on the last day of the sixtieth (60th) full calendar month thereafter.',
    '31 January 2025',
  ],
  [
    '2. Term. The Term is estimated to commence on January 1, 2020 and to expire on December 31, 2024.',
    PASSAGES,
  ],
  [
    'Estimated Commencement Date:\tJanuary 1, 2020\nEstimated Expiration Date:\tDecember 31, 2024',
    PASSAGES,
  ],
  ['Term: ten years from and including 25 March 2020.', '24 March 2030'],
  [
    '"Term" means a term of years beginning on, and including, 25 March 2020 and ending on, and including, 24 March 2030.',
    '24 March 2030',
  ],
  [
    '2. Term. The Term is five years starting July 1, 2021 and ending on the day before the fifth anniversary of the Commencement Date.',
    '30 June 2026',
  ],
  [
    '2. Term. The Term shall be sixty (60) months, commencing on July 1, 2021. Tenant shall have a free rent period ending on August 31, 2021.',
    '30 June 2026',
  ],
  [
    '2. Term. The Term begins on July 1, 2021 and ends on the last day of the tenth Lease Year.',
    PASSAGES,
  ],
  [
    '2. Term. The term shall be ninety-nine (99) years commencing July 1, 1985 and terminating at midnight on June 30, 2084, unless extended.',
    'June 30, 2084',
  ],
  [
    'Term:\tCommencing on May 1, 2021 and ending on April 30, 2026.\nOption Term:\tMay 1, 2026 to April 30, 2031',
    'April 30, 2026',
  ],
  [
    '1. Term. The Term ends on April 30, 2026. Tenant may terminate early on April 30, 2024 (the "Termination Date").',
    'April 30, 2026',
  ],
]);

asking('When does the term start?', [
  ['Commencement Date:\tMarch 1, 2016\nRent Commencement Date:\tJune 1, 2016', 'March 1, 2016'],
  [
    '2. Term. The Term shall commence on the date (the "Commencement Date") that is the later of March 1, 2016 and the date of Substantial Completion.',
    PASSAGES,
  ],
  ['2. Term. The "Commencement Date" shall be March 1, 2016.', 'March 1, 2016'],
  [
    'LEASE\nThis Lease is made as of May 1, 2021 (the "Effective Date") between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n2. Term. The Term shall commence on the Effective Date and end on April 30, 2031.',
    'May 1, 2021',
  ],
  [
    'LEASE\nThis Lease is made as of May 1, 2021 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n2. Term. The Term shall commence on the date hereof and end on April 30, 2031.',
    'May 1, 2021',
  ],
  [
    'LEASE\n1. Term. The Term begins on the date of Substantial Completion (the "Commencement Date") and lasts five years.\nCOMMENCEMENT DATE MEMORANDUM\nThis Memorandum is made as of June 9, 2021 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. The Commencement Date is June 1, 2021.\n2. The Expiration Date is May 31, 2026.',
    'June 1, 2021',
  ],
  [
    '"Term" means a term of years beginning on, and including, 25 March 2020 and ending on, and including, 24 March 2030.',
    '25 March 2020',
  ],
  ['Term Commencement Date: 25 March 2020\nRent Commencement Date: 25 June 2020', '25 March 2020'],
  [
    '2. Term. The Term shall commence upon delivery of possession, which Landlord expects on March 1, 2020.',
    PASSAGES,
  ],
  ['2. Term. The Term shall commence ninety (90) days from March 1, 2020.', PASSAGES],
]);

asking('How long is the initial term?', [
  ['Term:\tSixty-two (62) months, beginning on the Commencement Date.', '62 months'],
  [
    'Base Term:\tA term beginning on the Commencement Date and ending 84 months from the first day of the first full month after the Rent Commencement Date.',
    PASSAGES,
  ],
  [
    '2. Term. The initial term of this Lease shall be twenty (20) years. Tenant may extend it for four terms of five (5) years.',
    '20 years',
  ],
  ['2. Term. This Lease is for a ten (10) year term starting on delivery.', '10 years'],
  [
    '1.3 Term: Five (5) years and three (3) months ("Original Term") commencing May 1, 2021.',
    '5 years and 3 months (63 months)',
  ],
  ['2. Term. The Term shall be 60 months plus the three (3) month abatement period.', PASSAGES],
  [
    '2. Term. The Lease Term shall be for a period of thirty-eight (38) months, unless sooner terminated.\n3. Early Access. Tenant may enter for a period of two (2) weeks before.',
    '38 months',
  ],
  ['Three: Tenant shall hold the Premises for a period of twelve (12) years.', '12 years'],
]);

asking('How much is the security deposit?', [
  ['Security Deposit:\t$45,000.00 (See Article 5)', '$45,000'],
  ['(c) Security Deposit: $12,500.00 ("Security Deposit"). (See also Paragraph 5)', '$12,500'],
  [
    '5. Security Deposit. Concurrently with execution of this Lease, Tenant shall deposit with Landlord a security deposit (the "Security Deposit") in the amount of Ten Thousand Dollars ($10,000.00) as security for performance, and shall restore it if applied.',
    '$10,000',
  ],
  [
    "5. Security Deposit. Upon execution, Tenant shall pay the first month's rent of $4,000 and a Security Deposit of $8,000.",
    '$8,000',
  ],
  [
    '5. Security. Tenant shall deliver to Landlord the sum of $30,000 (the "Security Deposit"), in cash or by letter of credit.',
    '$30,000',
  ],
  [
    '3. Deposit. As of the date of this Lease, there is no Security Deposit.',
    'None (no security deposit)',
  ],
  [
    '3. Deposit. No security deposit is required. Landlord may later require Tenant to deposit a Security Deposit of $4,000.',
    'None (no security deposit) at first',
  ],
  ['Security Deposit: $__________\n9. Increase. The Security Deposit is $500.', PASSAGES],
  [
    '3. Security. Tenant has deposited $9,000 with Landlord as security for its obligations.',
    '$9,000',
  ],
  [
    "3. Security Deposit. Tenant shall deposit with Landlord an amount equal to two months' Base Rent, namely $9,000, as the Security Deposit.",
    '$9,000',
  ],
  ['Security Deposit:\t$18,000.00 in the form of a letter of credit', '$18,000'],
  [
    "4. Deposit. The Tenant shall pay a deposit of £1,384.61 (five weeks' rent), which will be protected in a scheme.",
    '£1,384.61',
  ],
  [
    "4. Deposit. Landlord acknowledges a deposit of $20,000, of which $10,000 is for the first month's rent and the balance is held as security.",
    PASSAGES,
  ],
  [
    '4. Security Deposit. Tenant shall deposit $50,000 (the "Security Deposit"). After month 24 the Security Deposit shall be reduced to $25,000.',
    '$50,000 at first',
  ],
  [
    '4. Security Deposit. Tenant shall pay a security deposit of $1,500 and a pet deposit of $300.',
    '$1,500',
  ],
  [
    'Tenant shall deposit with Landlord the amount of $7,000. This deposit shall guarantee its obligations.',
    '$7,000',
  ],
]);

asking('What is the monthly base rent?', [
  [
    '3. Rent. Tenant shall pay to Landlord annual base rent of $120,000.00, payable in equal monthly installments of $10,000.00 on the first day of each month.',
    '$10,000 a month',
  ],
  [
    '1.5 Base Rent: $8,250.00 per month ("Base Rent"), payable on the first day of each month commencing March 1, 2020.',
    '$8,250 a month',
  ],
  ['3. Rent. Tenant agrees to pay as rent the sum of One Dollar ($1.00) per year.', '$1 a year'],
  [
    '3. Rent. Resident will pay $1,275 each month as rent through the online portal, on or before the 1st.',
    '$1,275 a month',
  ],
  ['3. Rent and Charges. You will pay $1,485 per month for rent, in advance.', '$1,485 a month'],
  [
    'Initial Annual Base Rent:\t$54.00 per rentable square foot\n$270,000.00 per annum\n$22,500.00 per month',
    '$22,500 a month at first',
  ],
  ['3. Rent. The rent is £2,600 per quarter.', PASSAGES],
  ['3. Rent. The rent is $1,000 every two weeks.', PASSAGES],
  [
    '3. Rent. Base Rent shall be $5,000.00 per month for the first Lease Year, and shall increase by 3% on each anniversary.',
    '$5,000 a month (year 1)',
  ],
]);

asking('What is the monthly rent on June 1, 2023?', [
  [
    '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.\n2. Rent. Base Rent is $5,000.00 per month. Base Rent increases by 3% on each anniversary.',
    PASSAGES,
  ],
  [
    '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.\n2. Rent. Base Rent is $5,000.00 per month. On January 1, 2022 it becomes $5,500.00 per month.',
    PASSAGES,
  ],
  [
    '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.\n2. Rent. Base Rent is $5,000.00 per month, subject to adjustment under Exhibit B.',
    PASSAGES,
  ],
  [
    '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.\n2. Rent. The initial Base Rent is $5,000.00 per month.',
    PASSAGES,
  ],
  [
    '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.\n2. Rent. Tenant shall pay Base Rent:\nLease Year\tMonthly Rent\n1-2\t$5,000.00\n3-5\t$5,500.00',
    '$5,500 a month',
  ],
  [
    '1. Term. The Term begins on January 1, 2020 and ends on December 31, 2024.\n2. Rent. Tenant shall pay Base Rent:\nYear\tMonthly Rent\n2022\t$5,000.00\n2023\t$5,500.00',
    '$5,500 a month',
  ],
]);

asking('What is the monthly base rent in year 2?', [
  [
    '4. Base Rent.\nMonths\tAnnual Rate per RSF\tMonthly Base Rent\n1 – 3\t$0.00\t$0.00\n4 – 12\t$30.00\t$7,500.00\n13 – 24\t$30.90\t$7,725.00\n25 – 36\t$31.83\t$7,957.50',
    '$7,725 a month',
  ],
  [
    '4. Minimum Rent.\nLease Years\tAnnual Minimum Rent\n1-5\t$120,000.00\n6-10\t$132,000.00',
    '$10,000 a month',
  ],
  [
    '4. Base Rent.\nLease Year\tMonthly Base Rent\tMonthly CAM\tTotal Monthly\n1\t$7,500.00\t$500.00\t$8,000.00\n2\t$7,725.00\t$500.00\t$8,225.00',
    '$7,725 a month',
  ],
  [
    '4. Base Rent.\nLease Year\tAnnual Base Rent\tMonthly Installment\nYear One\t$90,000.00\t$7,500.00\nYear Two\t$92,700.00\t$7,725.00',
    '$7,725 a month',
  ],
  [
    '4. Base Rent. Tenant shall pay:\nLease Year\tMonthly Rent\n1\t$7,500.00\n2\t$7,725.00\n5. Option. Rent for the option term:\nLease Year\tMonthly Rent\n1\t$9,000.00\n2\t$9,270.00',
    '$7,725 a month',
  ],
]);

asking('What is the rentable area?', [
  [
    '1. Premises. Landlord leases to Tenant Suite 200, consisting of approximately 4,500 rentable square feet (the "Premises"), in the building containing 80,000 rentable square feet at 5 Main Street.',
    '4,500 rentable square feet',
  ],
  [
    '1. Premises. Landlord leases to Tenant a portion of the Building containing approximately 4,500 rentable square feet (the "Premises").',
    '4,500 rentable square feet',
  ],
  [
    'Premises:\tSuite 200 in the Building, containing approximately 4,500 rentable square feet.\nBuilding:\t5 Main Street, containing 80,000 rentable square feet.',
    '4,500 rentable square feet',
  ],
  [
    'Rentable Area of Premises:\t4,500 sq. ft.\nRentable Area of Project:\t80,000 sq. ft.',
    '4,500 square feet',
  ],
  [
    '"Rentable Square Footage of the Premises" is deemed to be 4,500 square feet. "Rentable Square Footage of the Building" is deemed to be 80,000 square feet.',
    '4,500 square feet',
  ],
  [
    '1. Premises. Landlord leases to Tenant Suite 200 (2,000 square feet) and Suite 210 (1,500 square feet).',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant the whole warehouse except for 4,800 sq. ft. at the rear.',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant approximately ________ square feet.\n3. Taxes. The share is the Premises divided by the 397,546 square feet of the Building.',
    PASSAGES,
  ],
  [
    '1. Premises. Landlord leases to Tenant 2.5 acres of land and the building on it, containing approximately 40,000 square feet (collectively, the "Premises").',
    '40,000 square feet',
  ],
  [
    '1. Premises. The Premises shall initially contain 10,000 rentable square feet, and from month 13 shall contain 15,000 rentable square feet.',
    PASSAGES,
  ],
  [
    'Premises:\tThat portion of the Building containing approximately 12,000 rentable square feet, as shown on Exhibit A.\nProject:\tHarbor Park, containing approximately 300,000 rentable square feet.',
    '12,000 rentable square feet',
  ],
  [
    '1. Premises. Landlord leases to Tenant approximately 4,500 rentable square feet on the second floor of the Building.',
    '4,500 rentable square feet',
  ],
  [
    '1. Premises. The Premises contain 4,000 usable square feet and 4,600 rentable square feet.',
    '4,600 rentable square feet',
  ],
  [
    '1. Premises. The Premises consist of 10,000 square feet of warehouse space and 2,000 square feet of office space.',
    PASSAGES,
  ],
  [
    '1. Premises. The Premises consist of Suite 100, containing 2,000 square feet.\nThe Premises also include Suite 110, containing 2,000 square feet.',
    PASSAGES,
  ],
]);

asking('What is the governing law?', [
  [
    '30. Governing Law. This Lease shall be governed by, and construed under, the internal laws of the Commonwealth of Puerto Rico, without regard to conflicts.',
    'Commonwealth of Puerto Rico',
  ],
  [
    '30. Governing Law. THIS LEASE SHALL BE GOVERNED BY THE LAWS OF THE STATE OF TEXAS.',
    'STATE OF TEXAS',
  ],
  [
    '30. Applicable Law. The laws of the State of Florida shall govern the validity, performance and enforcement of this Lease.',
    'State of Florida',
  ],
  [
    '30. Law. Construction and interpretation of this Lease shall be governed by the laws of the District of Columbia.',
    'District of Columbia',
  ],
  [
    "30. Law. This Agreement is governed by the laws of the People's Republic of China.",
    "People's Republic of China",
  ],
  ['30. Law. This Lease shall be governed by New Jersey law.', 'New Jersey law'],
  [
    '30. Law. This Lease is governed by the laws of New York, except that liens are governed by the laws of the state where the Premises lie.',
    'New York, with an exception',
  ],
]);

asking('What is the holdover rent?', [
  [
    '20. Holding Over. If Tenant holds over, Tenant shall pay 125% of the Base Rent for the first sixty (60) days and 150% thereafter.',
    '125% of the Base Rent for the first sixty (60) days and 150% thereafter',
  ],
  [
    '20. Holding Over. If Tenant holds over, Base Rent shall be increased to 150% of the Base Rent applicable immediately preceding the expiration.',
    '150% of the Base Rent',
  ],
  [
    '20. Holding Over. If Tenant holds over, it shall pay double the monthly rent last in effect.',
    'double the monthly rent (200%)',
  ],
  [
    '20. Holding Over. If Tenant holds over, it shall pay 150% of Base Rent. After ninety days that rate doubles.',
    PASSAGES,
  ],
  [
    '20. Holding Over. With consent, Tenant shall pay 110% of the Monthly Rent. Without it, Tenant shall pay twice that amount.',
    PASSAGES,
  ],
  [
    '20. Holding Over. If Tenant remains, it shall pay an amount equal to 150% of the sum of the Base Rent and Additional Rent due for the period immediately preceding the holdover.',
    '150% of the sum of the Base Rent and Additional Rent',
  ],
  [
    '20. Holding Over. Any holding over shall be at a rent equal to the greater of (i) 150% of the last Base Rent or (ii) the fair market rent.',
    'the greater of (i) 150% of the last Base Rent or (ii) the fair market rent',
  ],
  [
    '20. Holding Over. Tenant shall pay 150% of Base Rent and 100% of Additional Rent.',
    '150% of Base Rent and 100% of Additional Rent',
  ],
  ['20. Holding Over. Tenant shall pay the Base Rent plus 50%.', PASSAGES],
  [
    '20. Holding Over. If Landlord consents, Tenant shall pay the same rent as before. If not, Tenant shall pay 150% of the Base Rent.',
    '150% of the Base Rent',
  ],
]);

asking('How much notice is needed to renew?', [
  [
    '30. Option to Renew. Tenant shall have two (2) options to renew for five (5) years each, by written notice to Landlord no earlier than twelve (12) months and no later than nine (9) months prior to the expiration of the then current Term.',
    'at least 9 months and at most 12 months before the term ends',
  ],
  [
    '30. Extension Right. Tenant may extend the Term for 3 years by giving Landlord written notice of its election at least 9 months prior, and no earlier than 12 months prior, to the expiration of the Base Term.',
    'at least 9 months and at most 12 months before the term ends',
  ],
  [
    "30. Renewal. Tenant may renew for one term of five years upon one hundred eighty (180) days' prior written notice to Landlord.",
    PASSAGES,
  ],
  [
    '30. Renewal. This Lease renews monthly. Landlord may stop the renewal by written notice not less than 30 days before the date of termination.',
    PASSAGES,
  ],
  [
    '30. Option. Tenant may extend the Term by written notice given not less than 180 days nor more than 365 days before the Expiration Date.',
    'at least 180 days and at most 365 days before the term ends',
  ],
  [
    '30. Option to Extend. Tenant must give written notice of exercise between 6 and 9 months before the Term expires.',
    PASSAGES,
  ],
]);

asking('How long is the renewal term?', [
  [
    '30. Option to Renew. Tenant shall have two (2) successive five (5) year options to extend the Term.',
    '5 years',
  ],
  ['Renewal Options:\tTwo (2) options of five (5) years each.', '5 years'],
  [
    '30. Option. Tenant shall have the option to extend the Term for one (1) additional term of sixty (60) months.',
    '60 months',
  ],
  [
    '3. Term. This Agreement shall continue for a period of two (2) years, and may be renewed thereafter each year.',
    PASSAGES,
  ],
]);

asking('What is the address of the premises?', [
  [
    '1. Premises. Landlord leases to Tenant the property commonly known as 1400 Industrial Parkway, Marlow, Ohio 43004 (the "Premises").',
    '1400 Industrial Parkway, Marlow, Ohio 43004',
  ],
  [
    '1. Premises. Landlord leases to Tenant the building located at 7501 Fannin, Houston, Texas (the "Premises").',
    '7501 Fannin, Houston, Texas',
  ],
  [
    'Premises:\tSuite 200\nBuilding:\tOne Harbor Plaza, Marlow, Ohio',
    'One Harbor Plaza, Marlow, Ohio',
  ],
  [
    '1. Premises. Landlord leases to Tenant the land located at 1200 US Highway 22, Bridgewater, New Jersey.',
    '1200 US Highway 22, Bridgewater, New Jersey',
  ],
]);

asking('Who is the guarantor?', [
  ['Guarantor(s):\tAnn Lee and Tom Lee', 'Ann Lee and Tom Lee'],
  [
    'LEASE\nThis Lease is between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. Rent. As agreed.\nGUARANTY OF LEASE\nThis Guaranty is made as of May 1, 2021 by Vexby Holdings, Inc., a Delaware corporation ("Guarantor"), in favor of Harbor LLC ("Landlord").',
    'Vexby Holdings, Inc.',
  ],
  [
    'GUARANTY\nThis Guaranty is made as of this ___ day of ____, 2006, by Quorn Incorporated, an Ohio corporation (the "Guarantor").',
    'Quorn Incorporated',
  ],
]);

asking("What is the tenant's proportionate share?", [
  ["Tenant's Proportionate Share:\t5.63% (4,500 / 80,000)", '5.63%'],
  ["Tenant's Share of Operating Expenses:\t12.5%", '12.5%'],
]);

asking('How much notice must the tenant give to exercise the break?', [
  [
    "7. Termination Right. Tenant may terminate this Lease effective as of the last day of the 60th month by giving Landlord at least twelve (12) months' prior written notice.",
    'at least 12 months before the break date',
  ],
  [
    "7. Break. The Tenant may end this lease on 1 May 2030 by giving the Landlord not less than six months' written notice.",
    'at least 6 months before the break date',
  ],
  [
    "7. Landlord's Break. The Landlord may end this lease on the Break Date by giving notice not less than six months before the Break Date.",
    PASSAGES,
  ],
  [
    '7. Early Termination. Tenant may terminate this Lease effective June 30, 2028 by written notice given on or before September 30, 2027.',
    'by September 30, 2027',
  ],
]);

asking('What is the late fee?', [
  [
    '8. Late Charges. If a payment is late, Tenant shall pay a late charge equal to the greater of (a) 5% of the payment or (b) $250.',
    'the greater of (a) 5% of the payment or (b) $250',
  ],
]);

asking('What is the permitted use?', [
  [
    '5. Use. Tenant shall use the Premises only for the purposes specified for them in Schedule A.',
    PASSAGES,
  ],
  [
    '5. Use. The Premises shall be used solely for general office purposes and for no other purpose.',
    'general office purposes',
  ],
  ['5. Use. Tenant shall not use the Premises for any unlawful purpose.', PASSAGES],
]);

asking("What is the first month's rent?", [
  [
    '3. Rent. Base Rent is $5,000 per month. Provided Tenant is not in default, Base Rent shall be abated for the first three (3) months of the Term.',
    PASSAGES,
  ],
  [
    '3. Rent. Base Rent is $5,000 per month, payable without abatement or offset on the first day of each month.',
    '$5,000 a month',
  ],
]);

asking('What is the date of the lease?', [
  [
    'LEASE\nTHIS LEASE (this "Lease") is made and entered into as of the 5th day of May, 2021 (the "Effective Date"), by and between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").',
    '5 May 2021',
  ],
  ['LEASE\nLease Date:\tMay 5, 2021\nLandlord:\tHarbor LLC', 'May 5, 2021'],
  [
    'LEASE\nThis Lease is between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. Term. This Lease is effective January 1, 2022 and ends December 31, 2022.',
    PASSAGES,
  ],
]);

asking('What is the base rent?', [
  [
    '3. Rent. Tenant shall pay Base Rent of $24.00 per rentable square foot per annum, being $108,000.00 per annum and $9,000.00 per month.',
    '$9,000 a month',
  ],
  [
    '3. Rent. Basic Rent shall be $1,250,000 per annum, payable quarterly in advance in instalments of $312,500.',
    '$1,250,000 a year',
  ],
  [
    'Monthly Base Rent:\t$9,000.00\nPrepaid Rent:\t$10,200.00\nEstimated Monthly Operating Expenses:\t$1,200.00',
    '$9,000 a month',
  ],
  [
    '3. Rent. The total rent for the Term is $324,000, payable in monthly installments of $9,000.',
    '$9,000 a month',
  ],
  [
    '3. Rent. Tenant shall pay Base Rent of $9,000 per month for Suite 100 and $2,000 per month for Suite 110.',
    PASSAGES,
  ],
  [
    '3. Rent. Tenant shall pay Minimum Rent of $9,000 per month or 6% of Gross Sales, whichever is greater.',
    PASSAGES,
  ],
  [
    '3. Rent. The Rent is £1,200 per calendar month.\n9. Lodgers. The Tenant may charge a lodger rent of £300 a month.',
    '£1,200 a month',
  ],
  [
    '3. Base Rent.\nPeriod\tMonthly Base Rent\nCommencement Date – December 31, 2021\t$9,000.00\nJanuary 1, 2022 – Expiration Date\t$9,270.00',
    '$9,000 a month (until 31 December 2021); $9,270 a month (from 1 January 2022)',
  ],
  [
    '3. Base Rent.\nLease Months\tMonthly Rate per RSF\tMonthly Base Rent\n01-12\t$2.00\t$9,000.00\n13-24\t$2.06\t$9,270.00',
    '$9,000 a month (year 1); $9,270 a month (year 2)',
  ],
  [
    'Base Rent:\tMonths 1-12: $7,500.00 per month\nMonths 13-24: $7,725.00 per month',
    '$7,500 a month (year 1); $7,725 a month (year 2)',
  ],
]);

asking('By how much does the base rent increase each year?', [
  [
    '3. Rent. Base Rent shall be increased on each annual anniversary of the Commencement Date by three percent (3%).',
    '3% a year',
  ],
  [
    'Rent Adjustment Percentage:\t3%\n4. Adjustments. Base Rent shall be increased on each anniversary by the Rent Adjustment Percentage.',
    '3%',
  ],
  [
    '3. Rent. Base Rent shall increase each year by the change in the CPI, but not by less than 2%.',
    PASSAGES,
  ],
  ['3. Rent. Base Rent shall increase by 10% every five years.', '10% every five years'],
]);

asking('What is the tenant improvement allowance?', [
  ['4. Work. The improvement allowance is $0.00.', PASSAGES],
]);

asking('What is the date of the amendment?', [
  [
    'AMENDMENT TO LEASE DATED MAY 1, 2020\nTHIS AMENDMENT TO LEASE DATED MAY 1, 2020 is made effective June 9, 2023 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").\n1. None.',
    'June 9, 2023',
  ],
]);
