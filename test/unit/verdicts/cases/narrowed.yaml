# Model-labelled passages: plain clauses, and the same with words that narrow them or take them back.
# A key names a bundled rule, or holds its own. " // " ends a paragraph.
us-residential/entry-notice:
  pass:
    - Except in case of emergency, Owner shall give Resident at least 24 hours' prior notice before entering the unit.
    - Landlord may enter the Premises during normal business hours, upon forty-eight (48) hours' notice, to inspect, make repairs or show the Premises to prospective purchasers.
    - Lessor shall provide Lessee with not less than twenty-four (24) hours' advance notice prior to entering the Premises, except in an emergency.
    - We may enter your apartment to make repairs after giving you two days' notice.
    - Landlord will provide at least 24 hours' notice before entering the Premises for inspections or repairs.
    - Upon 48 hours' notice, Landlord may enter the Premises to inspect them. In an emergency no notice is required.
    - Owner shall give Resident twenty-four hours' written notice before entering, except in an emergency.
  fail:
    - Management may enter the apartment at any reasonable time without prior notice to inspect it.
    - Owner may enter the unit on twelve (12) hours' notice.
    - Landlord may enter the Premises to show them without notice.
  fail or unclear:
    - Landlord shall give 48 hours' notice before entering in winter.
    - Landlord shall give 24 hours' notice before entering if Tenant is current on rent.
    - Landlord shall give Tenant 24 hours' notice before entering. A request for maintenance or a notice to vacate dispenses with this requirement.
    - As a courtesy only, Landlord will give 24 hours' notice before entering.
    - On weekdays Landlord shall give 24 hours' notice before entering.
    - Landlord shall give 24 hours' notice before entering. Pest control vendors are exempt.
    - Upon Tenant's written request, Landlord shall give 24 hours' notice before entering.
    - Between October and March, Landlord shall give 24 hours' notice before entering.
    - Landlord shall give 24 hours' notice before entering. Failure to do so is not a breach of this Lease.
    - Landlord shall give 24 hours' notice before entering at night.
    - Landlord shall give 24 hours' notice before entering on weekends.
    - Landlord shall give 24 hours' notice before entering. Tenant agrees that a knock on the door satisfies this paragraph.
  pass or unclear:
    - Landlord may enter the mailroom without notice.
us-residential/deposit-return:
  pass:
    - Within twenty-one (21) days after Tenant vacates the Premises, Landlord shall return the security deposit, less any lawful deductions.
    - The security deposit shall be returned to Tenant within fourteen (14) days after the end of the tenancy.
    - Landlord will refund the deposit within 20 days after the Lease terminates.
  fail:
    - The security deposit will be refunded within sixty (60) days after the termination of the tenancy.
    - Owner will return the deposit within 45 days after Resident moves out.
    - Landlord has 60 days after the Lease ends to return the deposit.
  fail or unclear:
    - Landlord shall return the security deposit within 14 days after the end of the tenancy, once all final utility bills have been received.
    - Landlord shall refund the deposit within 21 days after move-out to tenants who complete the full lease term.
    - Landlord shall return the deposit within 14 days after Tenant vacates, in the form of a credit toward another of Landlord's apartments.
    - Landlord shall return the deposit within 14 days after the tenancy ends. The fourteen days begin when the unit has been re-rented.
    - Landlord shall return the deposit within 21 days after the tenancy ends as a credit against future rent.
    - Landlord may return the deposit within 14 days after the tenancy ends.
    - The deposit shall be returned within 14 days after the end of the tenancy and completion of all repairs.
    - The deposit shall be returned within 14 days after the last roommate's tenancy ends and the auditor signs off.
    - Landlord will refund the deposit within 20 days after the Lease terminates, funds permitting.
    - Landlord will refund the key deposit within 20 days after the Lease terminates.
us-residential/deposit-cap:
  pass:
    - Rent is $1,450.00 per month. // Upon execution of this Lease, Tenant shall deposit with Landlord the sum of $1,450.00 as security for the faithful performance of this Lease.
    - Monthly rent is $1,800. // Tenant has paid a security deposit of $1,800, which Landlord will hold in an escrow account.
  fail:
    - Rent is $900.00 per month. // Resident shall pay a security deposit of $2,700.00 before taking possession.
    - Monthly rent is $700. // The security deposit is three months' rent.
  fail or unclear:
    - Rent is $1,000 per month. // The security deposit is $1,000 per bedroom.
    - Rent is $1,000 per month. // The security deposit is $1,000 for applicants with approved credit.
    - Rent is $1,000 per month. // Tenant shall pay $1,000 toward the security deposit at signing.
    - Monthly rent is $1,000. // The security deposit is $1,500 with a co-signer.
    - Monthly rent is $1,000. // The first installment of the security deposit is $1,500.
us-residential/termination-notice:
  fail or unclear:
    - Landlord may terminate this tenancy on 60 days' written notice during the first year.
    - Landlord may end this tenancy on 60 days' written notice or payment of one month's rent in lieu.
  pass:
    - Either party may terminate this tenancy by giving the other sixty (60) days' written notice.
  fail:
    - Landlord may end this tenancy on thirty days' written notice.
england-residential/inspection-notice:
  pass:
    - The Tenant shall permit the Landlord or the Agent, on giving at least 24 hours' written notice, to enter the Property at reasonable times to inspect its condition.
  fail or unclear:
    - The Landlord may enter the Property at reasonable times to inspect on 24 hours' written notice during term time.
england-residential/late-rent-interest:
  pass:
    - Interest at 3% above the Bank of England base rate is payable on any Rent which is more than 14 days overdue.
    - The Tenant must pay interest on overdue Rent at 3% per annum above the Bank of England base rate.
  fail:
    - The Tenant shall pay interest on late Rent at 4% above the base rate of the Bank of England.
  fail or unclear:
    - Interest on late Rent is charged at 3% above the Bank of England base rate for the first month of arrears.
    - The Tenant must pay interest on overdue Rent at not less than 3% above the Bank of England base rate.
england-residential/variation-fee:
  fail or unclear:
    - A fee of £50 per sharer is payable for any variation of the tenancy.
    - The fee for a variation of the tenancy starts at £50.
    - A fee of £50 an hour is payable for any variation of the tenancy.
  pass:
    - A fee of £50 is payable for any variation of the tenancy.
  fail:
    - A fee of £150 is payable for any variation of the tenancy.
england-residential/tenant-notice:
  pass:
    - The Tenant may end this tenancy by giving the Landlord two months' notice in writing.
    - You may end the tenancy at any time by giving us one month's written notice.
  fail or unclear:
    - The Tenant may end the tenancy on two months' written notice once a replacement tenant has been found.
    - The Tenant may end the tenancy by giving two months' notice expiring on an anniversary of the start date.
    - After the first six months, the Tenant may end the tenancy on two months' written notice.
    - The Tenant may end the tenancy on two months' written notice by paying the re-letting charge.
  fail:
    - The Tenant may end this Agreement by giving not less than three months' written notice.
  pass or unclear:
    - A tenant may give 28 days’ notice to end the tenancy at any time, even under a fixed term agreement (e.g., one year agreement).
commercial-tenant/holdover:
  pass:
    - If Tenant holds over after the expiration of the Term, Tenant shall pay rent at 150% of the Base Rent in effect immediately before expiration.
    - Holdover rent shall be 125% of the Base Rent payable in the last month of the Term.
  fail:
    - During any holdover Tenant shall pay 200% of the Base Rent last in effect.
    - If Tenant holds over, Tenant shall pay twice the Base Rent last payable.
    - Holdover rent is 175% of the last Base Rent.
  fail or unclear:
    - If Tenant holds over with Landlord's consent, Tenant shall pay 125% of the last Base Rent.
    - Holdover rent for the first sixty days shall be 125% of the last Base Rent.
    - Holdover rent is initially 125% of the last Base Rent.
commercial-tenant/assignment:
  pass:
    - Tenant shall not assign this Lease or sublet the Premises without Landlord's prior written consent, which shall not be unreasonably withheld, conditioned or delayed.
    - Landlord's consent to any assignment of this Lease or sublease shall not be unreasonably withheld or delayed.
    - Tenant may not assign this Lease without Landlord's consent, not to be unreasonably withheld.
  fail:
    - Tenant shall not assign or sublet without Landlord's consent, which Landlord may withhold in its sole and absolute discretion.
  fail or unclear:
    - Landlord shall not unreasonably withhold its consent to an assignment to an affiliate of Tenant.
    - After the fifth Lease Year, Landlord's consent to an assignment or sublease shall not be unreasonably withheld.
    - Landlord's consent to a sublease of less than half of the Premises shall not be unreasonably withheld.
    - Tenant shall not assign this Lease without Landlord's consent, which shall not be unreasonably withheld. Any refusal by Landlord shall be conclusively deemed reasonable.
    - Consent to the first sublease shall not be unreasonably withheld.
commercial-tenant/expense-audit:
  pass:
    - Tenant may, at its own expense, audit Landlord's books and records of Operating Expenses.
    - Tenant shall have the right to audit Landlord's records of Operating Expenses.
  fail or unclear:
    - Tenant may audit Landlord's records of Operating Expenses with Landlord's approval.
    - In the final Lease Year, Tenant may audit Landlord's records of Operating Expenses.
    - Tenant may request to audit Landlord's records of Operating Expenses.
commercial-tenant/mitigation:
  pass:
    - Landlord shall use commercially reasonable efforts to mitigate its damages following an Event of Default.
    - Landlord shall use reasonable efforts to mitigate its damages.
  fail or unclear:
    - Landlord shall mitigate its damages solely to the extent that a court orders it to do so.
    - Landlord shall use reasonable efforts to mitigate its damages after all other vacant space in the Building is leased.
    - Landlord shall mitigate its damages. Listing the Premises once on its website fully discharges that obligation.
  fail:
    - Landlord shall have no duty to mitigate its damages.
commercial-tenant/expense-cap:
  pass:
    - Controllable Operating Expenses shall not increase by more than four percent (4%) per year.
  fail or unclear:
    - During the first three Lease Years, Controllable Operating Expenses shall not increase by more than 5% per year.
returned-check:
  rule:
    requirement: The fee for a returned check is at most $35.
    test:
      at_most: $35
      about:
        - returned/dishonored/bounced check
        - insufficient funds
  pass:
    - Tenant shall pay a fee of $25.00 for any returned check.
  fail:
    - A charge of $50.00 will be assessed for any check returned for insufficient funds.
  fail or unclear:
    - Tenant shall pay $25 for the first returned check.
    - The returned check fee is $30 as of the date of this Lease and follows the bank's published schedule.
estoppel:
  rule:
    requirement: The tenant has at least 10 days to deliver an estoppel certificate.
    test:
      at_least: 10 days
      about:
        - estoppel
  pass:
    - Within fifteen (15) days after Landlord's request, Tenant shall deliver an estoppel certificate.
  fail:
    - Tenant shall deliver an estoppel certificate within five (5) days after request.
  pass or unclear:
    - Landlord shall deliver an estoppel certificate within five (5) days after Tenant's request. Tenant shall deliver an estoppel certificate within 20 days.
  fail or unclear:
    - Tenant shall deliver an estoppel certificate within 15 days after request, or on demand in connection with a sale.
snow:
  rule:
    requirement: The landlord removes snow.
    test:
      about:
        - snow
      passes_if:
        - landlord ... remove/clear ... snow
      fails_if:
        - tenant ... remove/clear ... snow
  pass:
    - Landlord shall remove snow and ice.
  fail:
    - Tenant shall promptly remove all snow.
  fail or unclear:
    - Landlord may, at its option, remove snow.
    - Landlord shall provide a shovel so that Resident can remove snow.
    - Landlord shall remove snow from the roof only.
sublet:
  rule:
    requirement: The tenant may sublet.
    test:
      about:
        - sublet/sublease
      passes_if:
        - tenant may sublet
      fails_if:
        - tenant ... not sublet
  pass:
    - Tenant may sublet the Premises.
  fail:
    - Tenant shall not sublet the Premises.
  fail or unclear:
    - Tenant may sublet the parking space.
    - Tenant may sublet during the summer vacation to another enrolled student.
  pass or unclear:
    - Tenant shall not sublet the garage separately from the Premises.
us-residential/late-fee-cap:
  pass:
    - Rent is $2,000 per month. // If rent is not received by the fifth day of the month, Tenant shall pay a late fee of $75.
    - Rent is $1,600 a month. // Tenant agrees to pay a $50 late fee if rent is more than five days late.
  fail:
    - Rent is $800 per month. // A late charge of $100 is due on any rent paid after the third day.
    - Rent is $1,000 a month. // The late fee is 10% of the monthly rent.
  fail or unclear:
    - Rent is $2,000 per month. // The late fee is $50 or the maximum allowed by law.
    - Rent is $2,000 per month. // The late fee is $50 for tenants enrolled in autopay.
    - Rent is $2,000 per month. // The minimum late fee is $50.
    - Rent is $2,000 per month. // The late fee is $50. It is charged again each Monday until the rent is paid.
    - Rent is $1,600 a month. // The late fee is $50 in the first instance.
    - Rent is $1,600 a month. // The late fee is $50. Repeat offenders pay more.
us-residential/habitability:
  pass:
    - Landlord shall keep the Premises in a fit and habitable condition.
    - Owner shall maintain the dwelling in a habitable condition.
  fail or unclear:
    - Landlord shall keep the Premises habitable at Tenant's expense.
    - Landlord shall keep the Premises habitable while Tenant is current on rent.
    - Landlord shall keep the Premises habitable. Tenant shall reimburse Landlord for all such work.
    - Landlord shall keep the Premises habitable for as long as Tenant pays the utilities.
england-residential/deposit-cap:
  pass:
    - The Rent is £1,300 per calendar month. // The Tenant shall pay a Deposit of £1,500 on signing this Agreement.
    - The Rent is £1,000 per month. // The Deposit is £1,150.
  fail:
    - The Rent is £900 per calendar month. // A Deposit of £1,350 is payable on signing.
  fail or unclear:
    - The Rent is £1,300 per calendar month. // The Deposit is £1,000 from each of the Tenants.
    - The Rent is £1,000 per month. // The Deposit is £1,150 where a UK guarantor is provided.
england-residential/pets:
  fail:
    - The Tenant must not keep any pets at the Property.
  pass or unclear:
    - The Tenant must not keep any pet in the communal garden.
    - The Tenant must not keep any animal listed in the Dangerous Wild Animals Act 1976.
  unclear:
    - 'The landlord can sometimes ask a tribunal to remove a tenant with a pet. Here are some examples: // • the animal is dangerous, or // • the rules of the block do not allow pets.'
commercial-tenant/payment-cure:
  pass:
    - It is an Event of Default if Tenant fails to pay Rent within ten (10) days after written notice from Landlord.
  fail or unclear:
    - It is an Event of Default if Tenant fails to pay Rent within ten (10) days after written notice. Landlord need only give one such notice during the Term.
commercial-tenant/late-charge:
  pass:
    - Tenant shall pay a late charge equal to four percent (4%) of the overdue amount.
  fail:
    - Tenant shall pay a late charge of ten percent (10%) of the overdue amount.
  fail or unclear:
    - Tenant shall pay a late charge of 5% of the annual Base Rent.
    - Tenant shall pay a monthly late charge of 5% of the overdue amount until it is paid.
commercial-tenant/relocation:
  fail:
    - Landlord may relocate Tenant to other space in the Building on sixty days' notice.
  pass or unclear:
    - Landlord may relocate Tenant's rooftop antenna.
repair-time:
  rule:
    requirement: The landlord makes repairs within 7 days of notice.
    test:
      at_most: 7 days
      about:
        - repair
  pass:
    - Landlord shall make repairs within five (5) days after notice.
  fail:
    - Landlord shall make repairs within thirty (30) days after notice.
  fail or unclear:
    - Landlord shall begin repairs within five days after notice.
    - Landlord shall make repairs to the furnace within three days after notice.
    - Landlord shall make emergency repairs within two days after notice.
renewal:
  rule:
    requirement: The tenant has an option to renew.
    test:
      about:
        - renew/renewal
      passes_if:
        - tenant ... option/right to renew
      fails_if:
        - no option/right to renew
  pass:
    - Tenant shall have the option to renew this Lease.
  fail:
    - Tenant has no option to renew this Lease.
  fail or unclear:
    - Tenant shall have the option to renew its parking permit.
    - Tenant shall have the option to renew this Lease. Landlord may cancel the option at any time.
smoking:
  rule:
    requirement: Smoking is prohibited.
    test:
      about:
        - smoke/smoking
      passes_if:
        - smoking ... prohibited
        - not smoke
      fails_if:
        - may smoke
        - smoking is permitted
  pass:
    - Smoking is prohibited.
  fail or unclear:
    - Smoking in the laundry is prohibited.
    - Smoking of cannabis is prohibited.
    - Guests shall not smoke.
water:
  rule:
    requirement: The landlord pays for water.
    test:
      about:
        - water
      passes_if:
        - landlord ... pay ... water
      fails_if:
        - tenant ... pay ... water
  pass:
    - Landlord shall pay for water and sewer.
  fail or unclear:
    - Landlord shall pay for water up to $30 a month.
    - Landlord shall pay half of the water bill.
    - Landlord shall pay for water and bill it back to Tenant.
    - Tenant shall pay for electricity, gas and water.
  pass or unclear:
    - Tenant shall pay for any water damage.
england-residential/holding-deposit:
  pass:
    - A holding deposit of one week's rent is payable to reserve the Property.
  fail:
    - A holding deposit of two weeks' rent is payable.
  fail or unclear:
    - A holding deposit of one week's rent is payable by every applicant.
england-residential/late-rent-grace:
  pass:
    - Interest is payable on Rent that is more than 14 days overdue.
commercial-tenant/default-interest:
  pass:
    - Overdue amounts shall bear interest at ten percent (10%) per annum from the due date until paid.
  fail:
    - Past due Rent shall bear interest at 1.5% per month.
  fail or unclear:
    - Overdue amounts shall bear interest at 8% per annum over SOFR.
commercial-tenant/default-cure:
  pass:
    - It is a default if Tenant fails to perform any other covenant within thirty (30) days after written notice from Landlord.
key-fee:
  rule:
    requirement: The fee for a lost key is at most $25.
    test:
      at_most: $25
      about:
        - lost key
        - key replacement
  pass:
    - Tenant shall pay $15 for a lost key.
  fail:
    - The charge for a lost key is $75.
  fail or unclear:
    - The charge for a lost key is $15 during office hours.
    - The charge for a lost key is $15. Tenant must also cover the locksmith's bill.
liability-cover:
  rule:
    requirement: The tenant carries liability insurance of at least $1,000,000.
    test:
      at_least: $1,000,000
      about:
        - liability insurance
  pass:
    - Tenant shall carry liability insurance of not less than $2,000,000 per occurrence.
  fail:
    - Tenant shall maintain liability insurance of $500,000.
  fail or unclear:
    - Tenant is encouraged to carry liability insurance of $2,000,000.
    - Tenant may carry liability insurance of $2,000,000.
    - Tenant shall carry liability insurance of $2,000,000 during construction.
quiet:
  rule:
    requirement: The tenant has quiet enjoyment.
    test:
      about:
        - quiet enjoyment
        - quietly enjoy
      passes_if:
        - tenant shall ... quiet enjoyment
        - tenant ... quietly enjoy
      fails_if:
        - no ... quiet enjoyment
  pass:
    - Tenant shall have quiet enjoyment of the Premises.
  fail or unclear:
    - Tenant shall respect the neighbours' quiet enjoyment.
    - Tenant shall not disturb the quiet enjoyment of other residents.
signs:
  rule:
    requirement: The tenant may install a sign.
    test:
      about:
        - sign/signage
      passes_if:
        - tenant may ... install ... sign
      fails_if:
        - tenant ... not install ... sign
  pass:
    - Tenant may install a sign.
  fail:
    - Tenant shall not install any sign.
  fail or unclear:
    - Tenant may install a temporary sign.
  pass or unclear:
    - Tenant shall not install any flashing sign.
roof:
  rule:
    requirement: The landlord repairs the roof.
    test:
      about:
        - roof
      passes_if:
        - landlord ... repair/maintain ... roof
      fails_if:
        - tenant ... repair/maintain ... roof
  pass:
    - Landlord shall, at its own expense, repair and maintain the roof.
  fail:
    - Tenant shall repair the roof.
  fail or unclear:
    - Landlord shall, at Tenant's expense, repair the roof.
    - Landlord may repair the roof.
  pass or unclear:
    - Tenant shall repair any damage to the roof caused by its antenna.
commercial-tenant/deposit-return:
  pass:
    - Landlord shall return the Security Deposit within thirty (30) days after the expiration of this Lease.
  fail or unclear:
    - Landlord shall return the Security Deposit within thirty (30) days after the expiration of this Lease and the final reconciliation of Operating Expenses.
parking:
  rule:
    requirement: The parking fee is at most $100.
    test:
      at_most: $100
      about:
        - parking
  pass:
    - Tenant shall pay a parking fee of $75.
  fail:
    - The parking fee is $175.
  fail or unclear:
    - The parking fee is $75 for motorcycles.
    - The introductory parking fee is $75.
pests:
  rule:
    requirement: The landlord provides pest control.
    test:
      about:
        - pest control
      passes_if:
        - landlord ... provide ... pest control
      fails_if:
        - tenant ... provide/responsible ... pest control
  pass:
    - Landlord shall provide pest control.
  fail:
    - Tenant is responsible for pest control.
  fail or unclear:
    - Landlord shall provide pest control for a fee.
    - Landlord shall provide a list of pest control companies.
    - Landlord shall provide pest control before move-in.
guests:
  rule:
    requirement: Guests may stay at least 14 days.
    test:
      at_least: 14 days
      about:
        - guest
  pass:
    - Guests may stay for 21 days.
  fail:
    - Guests may stay for 3 days.
  fail or unclear:
    - Guests who are relatives may stay for 21 days.
england-residential/rent-period:
  unclear:
    - Day on which rent is to be paid (e.g. each Friday or the 3rd of each month)
