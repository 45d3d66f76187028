import { asking, PASSAGES } from './asking';

const lease = (start, clause) =>
  `1. Term. The Term begins on ${start}.\n2. Early Termination. ${clause}`;
const tenant = (day) => `Tenant may terminate this Lease ${day} by giving six months' notice.`;
const LANDLORD = "Landlord may terminate this Lease on May 31, 2027 by giving a year's notice.";
const FIFTH = 'on the fifth anniversary of the Commencement Date';

asking('On what date can the tenant terminate early?', [
  [lease('March 15, 2020', tenant(FIFTH)), '15 March 2025'],
  [
    lease('March 1, 2020', tenant('as of the last day of the third Lease Year')),
    '28 February 2023',
  ],
  [
    lease('March 1, 2020', tenant('at the end of the 48th full calendar month')),
    '29 February 2024',
  ],
  [lease('March 15, 2020', tenant('as of the last day of the third Lease Year')), PASSAGES],
  [lease('March 1, 2020', tenant(`${FIFTH} or at any later time`)), PASSAGES],
  [lease('the day that the works are finished', tenant(FIFTH)), PASSAGES],
  [lease('March 1, 2020', LANDLORD), PASSAGES],
  [lease('March 1, 2020', `${LANDLORD} ${tenant(FIFTH)}`), '1 March 2025'],
]);
