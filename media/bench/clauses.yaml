# The wordings that the benchmark's leases are drafted from, by rule and by label.
#
#   [[ ]]        the deciding words, which become the label's evidence
#   //           starts a new paragraph
#   {a|b}        one of these
#   n            the values that a wording may take; every one must give the same label
#   {days}       n days, and likewise {hours}, {weeks}, {months}, {days'} and {percent}
#   {n-rents}    n times the monthly rent, in dollars; {n-percent-of-rent} likewise
#   trick        how the wording hides its answer, which puts it in the hard tier
#   definition   goes among the definitions, pages away
#   addendum     goes after the signatures

deposit-cap:
  headings: [Security Deposit, Deposit, Security for Performance]
  pass:
    - text: >-
        [[{tenant} {shall|will} pay a security deposit equal to {months'} rent]] before taking possession.
      n: [1, 2]
    - text: >-
        [[As security for the promises made here, {tenant} has handed {landlord} a deposit in the amount of {months'} rent.]]
        It may not be used to pay for the final month.
      n: [1, 2]
    - text: >-
        A deposit is due on signing. [[The security deposit is the equivalent of {months} of rent]], and earns no interest.
      n: [1, 2]
    - text: >-
        [[{tenant} shall deposit {n-rents} with {landlord} as a security deposit]], to be held in a separate account.
      n: [0.5, 1, 1.5, 2]
      trick: relative
    - text: >-
        [[On signing, {tenant} shall pay the Security Amount]], which {landlord} will hold against damage and unpaid rent.
      definition: >-
        [["Security Amount" means a sum equal to {months'} rent.]]
      n: [1, 2]
      trick: defined-term
    - text: >-
        {tenant} must carry liability insurance of at least $100,000.00, which is in addition to the deposit. //
        [[The security deposit is {n-rents}.]]
      n: [1, 1.25, 2]
      trick: decoy
    - text: >-
        {tenant} shall pay a security deposit equal to three months' rent.
      addendum: >-
        [[The security deposit stated in this lease is reduced to {months'} rent.]] This addendum controls where the two differ.
      n: [1, 2]
      trick: override
  fail:
    - text: >-
        [[{tenant} {shall|will} pay a security deposit equal to {months'} rent]] before taking possession.
      n: [3, 4]
    - text: >-
        [[Keys will not be issued until {landlord} has received {months'} rent as a security deposit.]]
      n: [3, 4, 6]
    - text: >-
        Because no guarantor is offered, [[the security deposit is fixed at {months} of rent]].
      n: [3, 4]
    - text: >-
        [[A security deposit of {n-rents} is payable by cashier's check]] when this lease is signed.
      n: [2.25, 2.5, 3]
      trick: relative
    - text: >-
        [[{tenant} shall leave the Deposit Sum with {landlord}]] for as long as the tenancy lasts, as security against damage.
      definition: >-
        [["Deposit Sum" means {n-rents}.]]
      n: [2.5, 3, 4]
      trick: defined-term
    - text: >-
        A key deposit of $50.00 is collected for each garage remote. // [[The security deposit is {months'} rent.]]
      n: [3, 4]
      trick: decoy
    - text: >-
        {tenant} shall pay a security deposit equal to one month's rent.
      addendum: >-
        [[In place of the amount stated in the lease, the security deposit shall be {months'} rent.]]
      n: [3, 4]
      trick: override
  unclear:
    - text: ''
    - text: >-
        [[{tenant} shall pay a security deposit of $__________]] before taking possession.
    - text: >-
        [[A security deposit will be collected in the amount shown on the move-in statement.]]
    - text: >-
        [[{landlord} may require a reasonable security deposit]] after reviewing the application.
    - text: >-
        [[The amount of the security deposit will be agreed separately.]] // A pet deposit of $300.00 applies to each approved animal.
      trick: decoy
    - text: >-
        [[On signing, {tenant} shall pay the Security Amount]], which {landlord} will hold against damage and unpaid rent.
      definition: >-
        [["Security Amount" means the sum entered on the application form.]]
      trick: defined-term

deposit-return:
  headings: [Return of Deposit, Accounting After Move-Out, Refunds]
  pass:
    - text: >-
        [[{landlord} {shall|will} return the security deposit, less lawful deductions, within {days} after {tenant} moves out.]]
      n: [14, 21, 30]
    - text: >-
        An itemized statement will accompany any deduction. [[What is left of the deposit will be refunded no later than {days} from the end of the tenancy.]]
      n: [15, 20, 30]
    - text: >-
        [[Within {days} of getting the keys back, {landlord} must mail {tenant} the unused part of the deposit.]]
      n: [10, 21, 28]
    - text: >-
        [[The deposit will be repaid within {weeks} after the tenancy ends.]]
      n: [2, 3, 4]
      trick: relative
    - text: >-
        [[{landlord} shall refund the balance of the deposit within the Settlement Period.]]
      definition: >-
        [["Settlement Period" means the {days} that follow the surrender of the {premises}.]]
      n: [14, 21, 30]
      trick: defined-term
    - text: >-
        {tenant} has 90 days to dispute a deduction from the deposit. // [[{landlord} will send the deposit refund within {days} after move-out.]]
      n: [14, 21, 30]
      trick: decoy
  fail:
    - text: >-
        [[{landlord} {shall|will} return the security deposit, less lawful deductions, within {days} after {tenant} moves out.]]
      n: [31, 45, 60]
    - text: >-
        Final utility bills take time to arrive. [[Any deposit refund will be issued within {days} following the end of the lease.]]
      n: [45, 60, 90]
    - text: >-
        [[{landlord} has {days} from the date of surrender in which to pay back the deposit.]]
      n: [40, 45, 75]
    - text: >-
        [[The deposit will be repaid within {weeks} after the tenancy ends.]]
      n: [5, 6, 8]
      trick: relative
    - text: >-
        [[Whatever remains of the deposit is to be returned by the end of the Reconciliation Period.]]
      definition: >-
        [["Reconciliation Period" means {days} from the last day of occupancy.]]
      n: [45, 60]
      trick: defined-term
    - text: >-
        {tenant} must supply a forwarding address for the deposit within 5 days of leaving. // [[{landlord} will return the deposit within {days} after the tenancy ends.]]
      n: [45, 60]
      trick: decoy
  unclear:
    - text: ''
    - text: >-
        [[The deposit will be returned as the law requires.]]
    - text: >-
        [[{landlord} will refund the deposit within a reasonable time]] after inspecting the {premises}.
    - text: >-
        [[The deposit will be returned within ______ days after move-out.]]
    - text: >-
        {tenant} must ask for a move-out inspection within 10 days of leaving. // [[The deposit will be refunded promptly once the cost of any repair is known.]]
      trick: decoy

late-fee-cap:
  headings: [Late Charges, Late Payment, Overdue Rent]
  pass:
    - text: >-
        [[If rent is more than five days late, {tenant} {shall|will} pay a late fee of {percent} of the monthly rent.]]
      n: [3, 4, 5]
    - text: >-
        Time is of the essence. [[A one-time late charge equal to {percent} of one month's rent applies to any installment received after the fifth.]]
      n: [2, 4, 5]
    - text: >-
        [[The charge for paying late is {percent} of the monthly rent]], and is made only once for any month.
      n: [3, 5]
    - text: >-
        [[Rent received after the fourth day of the month carries a late fee of {n-percent-of-rent}.]]
      n: [2, 3.5, 4.5, 5]
      trick: relative
    - text: >-
        [[{tenant} owes the Delinquency Charge whenever rent is paid late.]]
      definition: >-
        [["Delinquency Charge" means {percent} of the monthly rent.]]
      n: [3, 4, 5]
      trick: defined-term
    - text: >-
        An account sent to a collection agency bears a collection charge of 25% of the balance. // [[The late fee is {percent} of the monthly rent.]]
      n: [3, 4, 5]
      trick: decoy
  fail:
    - text: >-
        [[If rent is more than five days late, {tenant} {shall|will} pay a late fee of {percent} of the monthly rent.]]
      n: [6, 8, 10]
    - text: >-
        There is no grace period. [[Overdue rent incurs a late charge of {percent} of the month's rent.]]
      n: [7, 10, 15]
    - text: >-
        [[{landlord} will add {percent} of the monthly rent, as a late fee, to any payment that misses its due date.]]
      n: [6, 12]
    - text: >-
        [[A flat late fee of {n-percent-of-rent} is due with any rent paid after the third.]]
      n: [5.5, 7, 9, 12]
      trick: relative
    - text: >-
        [[When rent is late, the Administrative Charge is added to the account.]]
      definition: >-
        [["Administrative Charge" means {n-percent-of-rent}.]]
      n: [6, 8, 10]
      trick: defined-term
    - text: >-
        A late fee of 3% of the monthly rent applies to rent paid after the fifth.
      addendum: >-
        [[The late fee provision of this lease is deleted, and the late fee is instead {percent} of the monthly rent.]]
      n: [8, 10]
      trick: override
    - text: >-
        Card payments carry a processing charge of 2% of the rent, whether late or not. // [[The late fee is {percent} of the monthly rent.]]
      n: [8, 10]
      trick: decoy
  unclear:
    - text: ''
    - text: >-
        [[A late fee of $_______ applies]] to rent received after the fifth.
    - text: >-
        [[{landlord} may charge a reasonable late fee]] when rent is overdue.
    - text: >-
        [[Late fees are set out in the community fee schedule]], which is kept at the leasing office.
    - text: >-
        A returned check costs $35.00. // [[Late rent is subject to such charges as state law allows.]]
      trick: decoy

entry-notice:
  headings: [Right of Entry, Access, Inspections and Showings]
  pass:
    - text: >-
        [[Except in an emergency, {landlord} {shall|will} give {tenant} at least {hours'} notice before entering the {premises}.]]
      n: [24, 48]
    - text: >-
        [[{landlord} may come into the {premises} to inspect or repair on not less than {hours'} written notice.]] None is needed in case of fire or flood.
      n: [24, 36, 72]
    - text: >-
        [[{tenant} shall allow {landlord} access during business hours, provided that notice was given {hours} in advance.]]
      n: [24, 48]
    - text: >-
        [[{landlord} may enter after giving {days'} notice]], or at once in an emergency.
      n: [1, 2, 3]
      trick: relative
    - text: >-
        [[{landlord} may enter the {premises} only after giving Advance Notice]], unless there is an emergency.
      definition: >-
        [["Advance Notice" means written notice of at least {hours}.]]
      n: [24, 48]
      trick: defined-term
    - text: >-
        [[{landlord} shall not enter the {premises} without first giving {hours'} notice]], emergencies excepted.
      n: [24, 48]
      trick: negation
  fail:
    - text: >-
        [[Except in an emergency, {landlord} {shall|will} give {tenant} {hours'} notice before entering the {premises}.]]
      n: [4, 8, 12]
    - text: >-
        [[{landlord} may enter the {premises} at any time, for any purpose, without notice.]]
    - text: >-
        [[A text message sent {hours} ahead is sufficient notice of entry]] for repairs, inspections and showings.
      n: [2, 6, 12]
    - text: >-
        [[{landlord} may enter the {premises} once the Access Period has run.]]
      definition: >-
        [["Access Period" means {hours} from the giving of notice.]]
      n: [3, 6, 12]
      trick: defined-term
    - text: >-
        {tenant} must give 72 hours' notice to reschedule a visit. // [[{landlord} may enter on {hours'} notice]] for routine inspections.
      n: [2, 6, 12]
      trick: decoy
    - text: >-
        [[{landlord} need not give 24 hours' notice, and may enter for routine purposes unannounced.]]
      trick: negation
  unclear:
    - text: ''
    - text: >-
        [[{landlord} may enter the {premises} at reasonable times on reasonable notice.]]
    - text: >-
        [[Before entering, {landlord} will give whatever notice the law requires.]]
    - text: >-
        [[{landlord} will give ____ hours' notice before entry.]]
    - text: >-
        [[{landlord} may enter after reasonable notice.]] // {tenant} must give 48 hours' notice before a contractor of {tenant}'s own enters the building.
      trick: decoy

termination-notice:
  headings: [Termination, Ending the Tenancy, Renewal and Notice]
  pass:
    - text: >-
        [[{landlord} may terminate this tenancy by giving {tenant} not less than {days'} written notice.]]
      n: [60, 75, 90]
    - text: >-
        After the first year the tenancy runs from month to month. [[Either party may end it on {days'} written notice.]]
      n: [60, 90]
    - text: >-
        [[If {landlord} chooses not to renew, {landlord} must say so in writing at least {days} before the term expires.]]
      n: [60, 90]
    - text: >-
        [[{landlord} may end the tenancy without cause on {months'} written notice.]]
      n: [3, 4]
      trick: relative
    - text: >-
        [[{landlord} may terminate the tenancy by written notice of no less than the Notice Period.]]
      definition: >-
        [["Notice Period" means {days}.]]
      n: [60, 90]
      trick: defined-term
    - text: >-
        {tenant} may terminate on 30 days' written notice. // [[{landlord} may terminate on {days'} written notice.]]
      n: [60, 90]
      trick: decoy
  fail:
    - text: >-
        [[{landlord} may terminate this tenancy by giving {tenant} {days'} written notice.]]
      n: [15, 30, 45]
    - text: >-
        After the first year the tenancy runs from month to month. [[Either party may end it on {days'} written notice.]]
      n: [20, 30]
    - text: >-
        [[{tenant} must vacate within {days} after {landlord} gives written notice that the tenancy is ending]], whatever the reason.
      n: [14, 30]
    - text: >-
        [[{landlord} may end the tenancy without cause on {weeks'} written notice.]]
      n: [4, 6, 8]
      trick: relative
    - text: >-
        [[{landlord} may terminate the tenancy by giving a Termination Notice.]]
      definition: >-
        [["Termination Notice" means written notice of {days}.]]
      n: [21, 30, 45]
      trick: defined-term
    - text: >-
        To terminate, {tenant} must give 90 days' written notice. // [[{landlord} may terminate for any reason on {days'} written notice.]]
      n: [15, 30]
      trick: decoy
  unclear:
    - text: ''
    - text: >-
        [[{landlord} may end the tenancy by giving the notice that the law requires.]]
    - text: >-
        [[Either party may terminate on reasonable written notice.]]
    - text: >-
        [[{landlord} may terminate on _____ days' written notice.]]
    - text: >-
        [[{tenant} may terminate the tenancy on 60 days' written notice]], delivered to the leasing office.
      trick: decoy

habitability:
  headings: [Condition and Repairs, Maintenance, Upkeep of the Dwelling]
  pass:
    - text: >-
        [[{landlord} {shall|will} maintain the {premises} in a {habitable|safe and habitable} condition]] at all times.
    - text: >-
        [[{landlord} warrants that the {premises} will be fit for human habitation]] on the first day and throughout the term.
    - text: >-
        [[It is {landlord}'s duty to keep the dwelling livable, with working heat, plumbing and wiring, and in line with the housing code.]]
    - text: >-
        [[This lease does not waive the warranty of habitability, and {landlord} shall not let the {premises} fall below that standard.]]
      trick: negation
    - text: >-
        [[{landlord} shall keep the {premises} to the Required Standard.]]
      definition: >-
        [["Required Standard" means safe, sanitary and fit for human habitation.]]
      trick: defined-term
    - text: >-
        {tenant} takes the storage shed as is, and waives any claim about its condition. // [[{landlord} shall keep the dwelling habitable.]]
      trick: decoy
  fail:
    - text: >-
        [[{tenant} accepts the {premises} as is and waives the implied warranty of habitability.]]
    - text: >-
        [[{landlord} disclaims every warranty of habitability]], express or implied.
    - text: >-
        [[{tenant} is solely responsible for keeping the {premises} habitable]], and bears the cost of all structural, heating and plumbing repairs.
    - text: >-
        [[{landlord} does not undertake to keep the {premises} habitable, and has no obligation to make any repair.]]
      trick: negation
    - text: >-
        [[{tenant} alone shall carry out and pay for the Essential Work.]]
      definition: >-
        [["Essential Work" means all work needed to keep the {premises} fit for human habitation.]]
      trick: defined-term
    - text: >-
        {landlord} shall maintain the {premises} in a habitable condition.
      addendum: >-
        [[The promise in this lease to maintain the {premises} is deleted, and {tenant} waives the warranty of habitability.]]
      trick: override
  unclear:
    - text: ''
    - text: >-
        [[Requests for repairs should be made in writing]] to the leasing office.
    - text: >-
        [[{tenant} shall keep the {premises} clean]] and replace light bulbs and filters as needed.
    - text: >-
        [[Responsibility for repairs will be settled in a separate writing.]]
    - text: >-
        [[{landlord} shall maintain the lawn and the parking area]], and repaint the fence when {landlord} sees fit.
      trick: decoy
