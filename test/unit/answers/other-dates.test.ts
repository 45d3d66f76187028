import { asking, PASSAGES } from './asking';

const OPENING =
  'LEASE\nThis Lease is made as of March 3, 2021 between Harbor LLC ("Landlord") and Vexby LLC ("Tenant").';

asking('When does the term end?', [
  [`${OPENING}\n1. Term. Landlord shall try to finish the works prior to May 1, 2021.`, PASSAGES],
  [`${OPENING}\n1. Term. Landlord will keep the old locks until May 1, 2021.`, PASSAGES],
  [
    `${OPENING}\n1. Term. The Term is five (5) years from delivery. The period for delivery ends on May 1, 2021.`,
    PASSAGES,
  ],
  [
    `${OPENING}\n1. Term. Tenant shall hold the Premises from May 1, 2021 until April 30, 2026.`,
    'April 30, 2026',
  ],
]);

asking('What is the date of the lease?', [
  [
    [
      'CONSENT TO SUBLEASE',
      'This Consent is made as of May 2, 2022 by Harbor LLC ("Landlord").',
      'WHEREAS Landlord let the building to Vexby LLC by a Lease dated March 3, 2019.',
      '1. Landlord consents.',
      'SUBLEASE',
      'This Sublease is made between Vexby LLC ("Sublandlord") and Quorn Inc. ("Subtenant").',
    ].join('\n'),
    PASSAGES,
  ],
  [
    'LEASE\nbetween Ida Ames, trustee of the Ames Trust dated May 1, 2004 ("Landlord") and Vexby LLC ("Tenant")\nDated as of March 3, 2021',
    'March 3, 2021',
  ],
]);
