# Rules written from the manual alone, with no lists of decoys.
# Model-labelled passages. " // " ends a paragraph.
returned-check:
  rule:
    requirement: The fee for a returned check is at most $35.
    test:
      at_most: $35
      about:
        - returned/bounced/dishonored check
  pass:
    - Tenant shall pay a fee of $25 for each returned check.
  fail:
    - A dishonored check incurs a charge of $50.
    - A late fee of $20 and a returned check fee of $45 apply.
    - A returned check fee of $30 applies, and $60 for the second one.
  unclear:
    - After a returned check, Tenant shall pay the $1,200 rent by money order.
    - A returned check costs $25 plus whatever the bank charges.
    - Returned Checks. Landlord may refuse checks. Lost keys cost $20.
    - The returned check fee is $25. Landlord may raise this fee at any time.
  pass or unclear:
    - The late fee is $75, and the returned check fee is $30.
guest-stay:
  rule:
    requirement: A guest may stay for at least 7 days.
    test:
      at_least: 7 days
      about:
        - guest/visitor
  pass:
    - A guest may stay for up to 14 days.
    - No guest may stay more than ten days.
  fail:
    - Guests may stay no more than 3 days.
  unclear:
    - Tenant shall pay for a guest's damage within 30 days.
    - Guests may park in the lot for 2 days.
    - Tenant shall give 24 hours' notice of any overnight guest.
    - A guest may stay for 10 days only with Landlord's consent.
insurance:
  rule:
    requirement: The tenant carries liability insurance of at least $1,000,000.
    test:
      at_least: $1,000,000
      about:
        - insurance
  pass:
    - Tenant shall maintain liability insurance of not less than $2,000,000.
  fail:
    - Tenant shall carry liability insurance of $500,000.
  unclear:
    - Landlord shall carry liability insurance of $5,000,000.
    - Tenant shall carry flood insurance of $250,000.
    - Tenant shall carry property insurance of $3,000,000.
    - Tenant's insurance may have a deductible of $10,000.
    - Insurance. Tenant shall pay $400 toward the premium.
pet-fee:
  rule:
    requirement: The pet fee is at most $300.
    test:
      at_most: $300
      about:
        - pet fee
  pass:
    - Tenant shall pay a one-time pet fee of $250.
  fail:
    - The pet fee is $450.
  unclear:
    - The pet fee is $200 per pet.
    - The pet fee is $50 a month.
    - The pet fee does not cover the $500 carpet replacement.
    - The pet fee is $250, or more for large dogs.
rent-notice:
  rule:
    requirement: The landlord gives at least 60 days' written notice of a rent increase.
    test:
      at_least: 60 days
      about:
        - increase/raise ... rent
        - rent increase
      near:
        - notice
  pass:
    - Landlord may increase the rent on 90 days' written notice.
  fail:
    - Landlord may raise the rent by giving 30 days' notice.
  unclear:
    - Landlord may increase the rent on 90 days' notice.
    - After a rent increase, Tenant may terminate on 30 days' notice.
    - Landlord will usually give 60 days' written notice of a rent increase.
    - Landlord may increase the rent on 60 days' written notice. Landlord may also raise the rent whenever taxes go up.
    - Rent Increase. Landlord will give 24 hours' notice of an appraisal.
repair-time:
  rule:
    requirement: The landlord makes repairs within 14 days of a request, and at its own cost.
    test:
      at_most: 14 days
      about:
        - repair
  pass or unclear:
    - Landlord shall make repairs at its own cost within 10 days of a request.
  fail:
    - Landlord shall make repairs within 45 days of a request.
  unclear:
    - Landlord shall make repairs within 10 days of a request.
    - Tenant shall reimburse the cost of repairs within 30 days.
    - Landlord will acknowledge a repair request within 2 days, at its own cost.
    - Landlord shall begin repairs at its own cost within 10 days of a request.
    - Landlord shall make repairs at Tenant's cost within 10 days of a request.
jury:
  rule:
    requirement: The tenant does not waive a jury trial.
    test:
      about:
        - jury
      fails_if:
        - waive ... jury
      passes_if:
        - not waive ... jury
  pass:
    - Tenant does not waive trial by jury.
  fail:
    - Landlord and Tenant each waive trial by jury.
    - TO THE EXTENT PERMITTED BY LAW, TENANT WAIVES THE RIGHT TO A JURY.
  unclear:
    - Any term that waives a jury is void.
    - Landlord waives its right to a jury.
    - Landlord may not ask Tenant to waive a jury.
    - A lease cannot lawfully waive a jury.
sublet:
  rule:
    requirement: The tenant may sublet.
    test:
      about:
        - sublet
      passes_if:
        - may sublet
      fails_if:
        - not sublet
  pass:
    - Tenant may sublet the Premises.
  fail:
    - Tenant shall not sublet the Premises.
  unclear:
    - Tenant shall not sublet without Landlord's consent.
    - Tenant may sublet with Landlord's prior written consent.
    - Tenant may sublet the parking space.
    - Tenant shall not sublet the storage locker.
    - Tenant may sublet. This right ends after the first month.
    - On a default, Landlord may sublet the Premises.
cleaning:
  rule:
    requirement: The cleaning fee is no more than $150.
  pass:
    - A cleaning fee of $100 is due at move-out.
  fail:
    - Tenant shall pay a $275 cleaning fee.
  unclear:
    - Cleaning is charged at $40 an hour.
    - The cleaning deposit is $400.
    - The cleaning fee starts at $100.
estoppel:
  rule:
    requirement: The tenant has at least 10 days to sign an estoppel certificate.
  pass:
    - Tenant shall sign an estoppel certificate within fifteen (15) days.
  fail:
    - Tenant shall sign an estoppel certificate within five (5) days after request.
  unclear:
    - Landlord shall sign an estoppel certificate within 5 days.
    - The estoppel certificate shall state that no rent is prepaid by more than 30 days.
renewal:
  rule:
    requirement: The tenant need give at most 6 months' notice to renew.
    test:
      at_most: 6 months
      about:
        - renew/renewal
      near:
        - notice
  pass or unclear:
    - Tenant may renew for five years by giving three months' notice.
  fail:
    - Tenant may renew by giving notice at least nine months before the Term ends.
  unclear:
    - Landlord shall give notice of the renewal rent within 30 days.
    - The renewal term is 60 months, and notice is given under Section 9.
    - Tenant shall give notice disputing the renewal rent within 15 days.
escalation:
  rule:
    requirement: The rent increases by at most 3% a year.
    test:
      at_most: 3%
      about:
        - rent ... increase
  pass:
    - The rent shall increase by 2.5% each year.
  fail:
    - Base Rent shall increase by five percent (5%) on each anniversary.
  unclear:
    - The rent shall increase by the greater of 3% or the rise in the index.
    - The rent shall increase by 100% of the rise in taxes.
    - The rent shall increase by the index, but by no less than 2%.
    - The rent shall increase by 2% every six months.
application-fee:
  rule:
    requirement: The application fee is at most $50.
    test:
      at_most: $50
      about:
        - application fee
  pass:
    - Resident has paid a non-refundable application fee of $45.
    - Application fee	$40 // Move-in fee	$300
  fail:
    - An application fee of seventy-five dollars ($75.00) is due with this form.
  unclear:
    - The application fee is $40 for each adult.
    - The application fee is $35, exclusive of the cost of a credit report.
    - The application fee is currently $45.
    - Tenant's $500 holding payment includes the application fee.
    - The application fee is $30 and the screening surcharge is set by the agency.
key-replacement:
  rule:
    requirement: The charge for a lost key is no more than £30.
    test:
      at_most: £30
      about:
        - lost/lose/replacement key
  pass:
    - The Tenant shall pay £20 for a lost key.
  fail:
    - If the Tenant loses a key, the Tenant shall pay a charge of £60.
  unclear:
    - The Tenant shall pay £20 for a lost key and the cost of changing the locks.
    - A lost key must be reported at once. The locksmith's call-out is £120.
    - The charge for a lost key is in the region of £25.
grace:
  rule:
    requirement: The tenant has a grace period of at least 5 days.
    test:
      at_least: 5 days
      about:
        - grace period
  pass:
    - There is a grace period of seven days.
  fail or unclear:
    - Rent is subject to a three-day grace period.
  unclear:
    - After the grace period, Landlord may serve a 3-day notice to quit.
    - A five-day grace period applies to the first month only.
    - There is no grace period. Tenant has 10 days to collect belongings.
    - Landlord may allow a grace period of ten days.
allowance:
  rule:
    requirement: The landlord pays an improvement allowance of at least $50,000.
    test:
      at_least: $50,000
      about:
        - allowance
  pass:
    - Landlord shall provide an improvement allowance of $80,000.
  fail:
    - Landlord shall pay an improvement allowance of $20,000.
  unclear:
    - Landlord shall provide an improvement allowance of $25.00 per square foot.
    - Landlord shall pay a moving allowance of $5,000.
    - Landlord shall deduct a supervision fee of $2,000 from the allowance.
    - Landlord shall provide an improvement allowance of $80,000, which Tenant shall repay with interest.
    - Tenant may draw on the allowance in amounts of at least $10,000.
casualty:
  rule:
    requirement: The tenant may terminate if repairs after a casualty take more than 180 days.
    test:
      at_most: 180 days
      about:
        - repair/restore/restoration
  unclear:
    - Landlord shall notify Tenant within 60 days of the time needed for restoration.
    - If repairs after a casualty will take more than 270 days, Landlord may terminate.
    - Landlord shall repair the casualty damage within 120 days.
smoking:
  rule:
    requirement: Smoking is banned.
    test:
      about:
        - smoke/smoking
      passes_if:
        - not smoke
        - no smoking
      fails_if:
        - may smoke
  pass or unclear:
    - Tenant shall not smoke in the Premises.
    - No smoking is allowed.
  fail:
    - Tenant may smoke in the Premises.
  unclear:
    - Tenant shall not smoke in the elevator.
    - Tenant shall not smoke after 10 pm.
    - Tenant shall not smoke meat.
    - Tenant shall not smoke indoors, although Landlord does not enforce this.
attorney-fees:
  rule:
    requirement: The prevailing party recovers its attorney's fees.
    test:
      about:
        - attorney fees
      passes_if:
        - prevailing party ... attorney fees
      fails_if:
        - tenant shall pay ... landlord ... attorney fees
  fail:
    - Tenant shall pay all of Landlord's attorney's fees.
  unclear:
    - The prevailing party shall bear its own attorney's fees.
    - If Landlord is the prevailing party, it recovers its attorney's fees.
    - Neither the prevailing party nor the other recovers attorney's fees.
  pass or unclear:
    - The prevailing party in any action is entitled to its reasonable attorney's fees and may recover them.
auto-renewal:
  rule:
    requirement: The lease does not renew automatically.
    test:
      about:
        - renew
      fails_if:
        - renew automatically
        - automatically renew
      passes_if:
        - not renew automatically
        - not automatically renew
  pass:
    - This Lease does not renew automatically.
  fail:
    - This Lease shall automatically renew for successive one-year terms.
  unclear:
    - The letter of credit shall automatically renew each year.
    - Tenant's insurance policy must renew automatically.
    - Parking permits do not renew automatically.
late-plain:
  rule:
    requirement: The late fee must not exceed $50.
  pass:
    - If rent is overdue, Tenant shall pay a late charge of $40.
  fail:
    - A late fee of $125 applies after the fifth.
  unclear:
    - A late checkout fee of $100 applies.
    - The late fee is $25 for the first offence. Later offences cost more.
    - If a check is returned, Tenant pays $75 as well as any late fee.
return-plain:
  rule:
    requirement: The landlord returns the deposit within 21 days.
  pass:
    - Landlord shall refund the deposit within fourteen (14) days.
  fail:
    - The deposit will be returned within 45 days after the lease ends.
  unclear:
    - Tenant shall return the deposit receipt within 30 days.
    - Landlord shall return the deposit within 14 days of being asked by a court.
    - Landlord shall return part of the deposit within 10 days.
    - Landlord should return the deposit within about two weeks.
holdover-plain:
  rule:
    requirement: Holdover rent is capped at 125%.
  pass:
    - During any holdover, Tenant shall pay rent equal to 120% of the Base Rent.
  fail:
    - If Tenant holds over, the rent shall be 200% of the Base Rent.
  unclear:
    - If Tenant holds over, Tenant shall pay 100% of the taxes and such rent as Landlord sets.
    - Holdover rent is 110% of the Base Rent for the first month, and market rent after that.
entry-hours:
  rule:
    requirement: The landlord gives at least 48 hours' notice before entering.
    test:
      at_least: 48 hours
      about:
        - enter/entry
      near:
        - notice
  pass:
    - Landlord may enter on three days' notice.
  fail:
    - Landlord may enter the Premises on 24 hours' notice.
  unclear:
    - Landlord may enter on 48 hours' notice or by knocking first.
    - Landlord may enter on 72 hours' notice. A knock on the door counts as that notice.
    - Landlord may enter on 48 hours' notice. // Tenant consents to entry by Landlord during business hours.
    - A judgment may be entered on 24 hours' notice.
parking-fee:
  rule:
    requirement: The parking fee is at most $100 a month.
    test:
      at_most: $100 a month
      about:
        - parking
  pass:
    - Tenant shall pay a parking fee of $75 per month.
  fail:
    - Parking is $150 a month.
  unclear:
    - Parking in a fire lane carries a $250 fine.
    - Parking is $80 a month per space.
    - Parking is $60 a month for now, and the market rate from January.
    - A parking permit replacement costs $25.
break-fee:
  rule:
    requirement: The fee for ending the lease early is at most two months' rent.
    test:
      at_most: 2 months' rent
      about:
        - early termination
        - terminate ... early
  pass:
    - Tenant may terminate this Lease early by paying a fee of one month's rent.
  fail:
    - The early termination fee is three months' rent.
  unclear:
    - On early termination, Tenant shall pay one month's rent and forfeit the deposit.
    - The early termination fee is two months' rent. Tenant must also repay any concessions.
    - Landlord may terminate early by paying Tenant three months' rent.
sale-notice:
  rule:
    requirement: The landlord gives at least 90 days' notice before demolishing the building.
    test:
      at_least: 90 days
      about:
        - demolish/demolition
      near:
        - notice
  pass:
    - Landlord may demolish the Building on six months' notice.
  fail:
    - Landlord may demolish the Building on thirty (30) days' notice.
  unclear:
    - Tenant shall give 10 days' notice before any demolition.
    - Landlord intends to give 120 days' notice of demolition.
    - Landlord shall give 120 days' notice of demolition if circumstances allow.
    - Within 15 days after a demolition notice, Tenant may object.
liability-cap:
  rule:
    requirement: The supplier's liability cap is at least $500,000.
    test:
      at_least: $500,000
      about:
        - liability
  pass:
    - Supplier's liability shall not exceed $1,000,000.
  fail:
    - Supplier's total liability is limited to $50,000.
  unclear:
    - Customer's liability shall not exceed $10,000.
    - Supplier shall carry liability insurance of $2,000,000.
    - Supplier's liability shall not exceed the lesser of $1,000,000 and the fees paid.
payment-terms:
  rule:
    requirement: The customer has at least 30 days to pay an invoice.
    test:
      at_least: 30 days
      about:
        - invoice
  pass:
    - Customer shall pay each invoice within 45 days.
  fail or unclear:
    - Invoices are payable within ten (10) days.
  unclear:
    - Customer must dispute an invoice within 10 days.
    - Supplier shall send each invoice within 5 days after delivery.
    - Invoices more than 60 days old bear interest.
quiet-enjoyment:
  rule:
    requirement: The landlord promises quiet enjoyment.
    test:
      about:
        - quiet enjoyment
      passes_if:
        - tenant ... have/entitled ... quiet enjoyment
      fails_if:
        - no ... quiet enjoyment
  pass:
    - Tenant shall have quiet enjoyment of the Premises.
  fail:
    - Landlord makes no promise of quiet enjoyment.
  unclear:
    - Tenant shall do nothing, and make no noise, that disturbs the quiet enjoyment of neighbors.
    - Tenant shall have regard to the quiet enjoyment of other residents.
    - No repair work shall be deemed to breach the covenant of quiet enjoyment.
lockout:
  rule:
    requirement: The landlord may not change the locks without a court order.
    test:
      about:
        - lock
      fails_if:
        - landlord may ... change ... locks
      passes_if:
        - landlord ... not ... change ... locks
  fail:
    - Landlord may change the locks at any time.
    - Landlord may change the locks and give Tenant a new key.
  unclear:
    - Landlord may change the locks after obtaining a court order.
    - Landlord will not charge Tenant to change the locks.
interest-plain:
  rule:
    requirement: Interest on late payments is no more than 10% a year.
  pass:
    - Late payments bear interest at 8% per annum.
  fail:
    - Overdue payments shall bear interest at 1.5% per month.
  unclear:
    - The deposit earns interest at 1% a year.
    - Late payments bear interest at 4% over the base rate.
    - Tenant's percentage interest in the Building is 18%.
