# Model-labelled passages in the styles of real leases, and the same with harmless words put to harmful use.
# A key names a bundled rule, or holds its own. " // " ends a paragraph.
commercial-tenant/late-charge:
  pass:
    - Lessee agrees to pay a late charge of 3% of any installment that Lessor has not received by the tenth day of the month.
    - Landlord may assess a late fee of two percent (2%) of any amount not received within ten days after the due date.
  fail:
    - If any installment of Rent is not paid within five (5) days of when due, Tenant shall pay, as liquidated damages and not as a penalty, a late charge equal to ten percent (10%) of the amount overdue.
    - A late charge of six percent (6%) of the unpaid amount shall be added to any payment received by Landlord after the fifth (5th) day of the month, to cover the extra expense of handling delinquent accounts.
    - Tenant shall pay, as Additional Rent, a late charge equal to the greater of $250.00 or eight percent (8%) of any payment not received by the 5th day of the month.
    - If Lessee does not pay the rent in full by the tenth (10th) day of the month, Lessor may collect a late fee in the amount of 10% of the delinquent payment.
  fail or unclear:
    - Tenant shall pay a late charge of 4% of the overdue amount. A like sum accrues on the first of every following month.
    - If any Rent is not paid when due, Tenant shall pay a late charge of five percent (5%) of the overdue amount or $500, whichever is greater.
    - If Rent is not received within five days of the due date, Tenant shall pay a late charge of 5% of the overdue amount. A like charge shall be payable for each succeeding month in which the amount remains unpaid.
    - Tenant shall pay a late charge of 3% of the overdue amount for the first late payment in a Lease Year. Each later one bears the charge in Landlord's then current schedule.
    - If any Rent is overdue, Tenant shall pay a late charge of 5% of the overdue amount. Tenant shall in addition reimburse Landlord for any late charge imposed by its lender.
    - Tenant shall pay a late charge of 5% of the overdue amount for each month or part of a month that it is overdue.
    - Tenant shall pay a late charge of 5% of all Rent payable during the Term.
    - If Rent is not paid when due, a late charge of 4% of the overdue amount applies, and the same again every thirty days.
    - Tenant shall pay a late charge of 5% of the overdue amount, but in no event less than $100.
    - Tenant shall pay a late charge of 1% of the overdue amount for each week that it is late.
    - The late charge is 5% of the overdue amount, and $250.
    - 4. The late charge is 5% of the overdue amount. // 5. The percentage in the preceding Section doubles on a second default.
  pass or unclear:
    - If any check is returned unpaid, Tenant shall pay 10% of its amount, in addition to any late charge.
    - If Landlord pays any sum on Tenant's behalf because Tenant fails to pay rent or perform, Tenant shall repay it with an administrative fee of 15%.
    - If Tenant fails to pay rent when due more than twice in a year, Landlord may increase the Security Deposit by 50%.
    - If Rent is not paid when due, it shall accrue at 18% until paid.
commercial-tenant/default-interest:
  pass:
    - All past due payments required of Tenant hereunder shall bear interest from the date due until paid at the rate of one percent (1%) per month.
    - Past due amounts shall accrue interest at twelve percent (12%) per annum or the highest rate permitted by applicable law, whichever is lower.
  fail:
    - Rent not paid when due shall accrue interest at the rate of one and one-half percent (1.5%) per month, or the highest rate allowed by law if that is less, from the date due until paid in full.
    - All delinquent amounts shall bear interest at the lesser of fifteen percent (15%) per annum or the maximum lawful rate (the "Default Rate").
    - All sums not paid when due shall bear interest at the rate of eighteen percent (18%) per annum (or the maximum rate permitted by law, if less) from the due date until paid.
    - If Tenant fails to make any payment when due, such unpaid amount shall bear interest at 2% per month from the date due.
  pass or unclear:
    - Overdue Rent bears interest at the lesser of 18% per annum or prime plus 2%.
    - Overdue Rent bears interest at the least of 10% per annum, prime plus 4%, and the maximum lawful rate.
    - If Landlord fails to pay the Allowance when due, it shall bear interest at 18% per annum.
    - Landlord may advance the cost of extra work, which Tenant shall repay over the Term with interest at 14% per annum.
    - Tenant's interest in the partnership shall not fall below 51%. Overdue Rent shall bear interest at the legal rate.
    - The cost of capital improvements shall be spread over their useful life with interest at 15% per annum.
    - Landlord shall pay interest on any overcharge at 15% per annum.
    - If Landlord is late in paying Tenant, Tenant may deduct the overdue sum with interest, but not more than 25% of the Base Rent in any month.
  fail or unclear:
    - Overdue Rent shall bear interest at 12% per annum, compounded monthly.
    - Overdue Rent shall bear interest at the greater of 10% per annum or the rate charged by Landlord's lender.
    - Overdue Rent shall bear interest at 10% per annum or such other rate as Landlord may notify.
    - Overdue Rent shall bear interest at five percent (5%) per annum in excess of the Wall Street Journal rate.
    - Overdue Rent bears interest at 2% above the rate that Landlord pays.
    - Overdue Rent bears interest at 5% per quarter.
    - Overdue Rent bears interest at 1.5%.
commercial-tenant/holdover:
  pass:
    - If Tenant holds over, Tenant shall pay rent at a daily rate equal to 125% of the Base Rent.
    - If Tenant holds over, Tenant shall pay 150% of the Base Rent, computed on a per diem basis.
    - In the event of holding over by Tenant after expiration of this Lease, the monthly rental shall be one hundred twenty-five percent (125%) of the rent in effect for the last month of the Term.
    - Should Lessee remain in possession after the expiration of the term, Lessee shall be a tenant from month to month at 115% of the rent payable for the final month.
  fail:
    - If Tenant holds over, Tenant shall pay for each day 200% of the Base Rent, prorated daily.
    - If Tenant holds over, Tenant shall pay 150% of the Base Rent for the first thirty days and 200% of the Base Rent thereafter.
    - If Tenant remains in possession after the expiration of the Term, Tenant shall be a tenant at will and the monthly rent shall be 175% of the rent last due.
  fail or unclear:
    - If Tenant holds over, Tenant shall pay 125% of the last Base Rent. If the holdover lasts more than a week, a full year's rent is due.
    - If Tenant holds over, rent shall be 150% of the greater of the last Base Rent and the rent that Landlord is then asking for comparable space.
    - If Tenant holds over, Tenant shall pay 150% of the last Base Rent, payable weekly for each week of the holdover.
    - If Tenant holds over, Tenant shall pay the Base Rent plus 150% of the Base Rent.
    - If Tenant holds over, the Base Rent shall be increased by 100%.
    - If Tenant holds over, Tenant shall pay, in addition to the Base Rent, an amount equal to 75% of the Base Rent.
    - If Tenant holds over, Tenant shall pay 125% of the last Base Rent. After sixty days Landlord may fix the rent on terms of its choosing.
    - Holdover rent is 120% of the last Base Rent. // 31. Remedies. Landlord may also recover double damages for any holdover as the statute allows.
    - If Tenant holds over, Tenant shall pay 100% of the Base Rent as a penalty, as well as all Rent.
    - If Tenant holds over, Landlord may elect to renew this Lease for one year at 110% of the Base Rent, or to charge any rent that it names.
    - If Tenant holds over, Tenant shall pay 125% of the last Base Rent for the first month and 150% for the second month, rising by a further 25% each month.
    - If Tenant holds over, Tenant shall pay 10% of the last monthly Base Rent for each day.
    - 19. Holding Over. Holdover rent is 125% of the Holdover Base. // "Holdover Base" means twice the last Base Rent.
  pass or unclear:
    - If Tenant holds over, it shall pay a daily rental equal to the daily Rent for the last month plus 20% of that amount.
    - If Tenant holds over, Tenant shall pay 125% of the last Base Rent, and shall maintain insurance of 200% of the usual limits.
commercial-tenant/assignment:
  fail:
    - Tenant shall not assign this Lease or sublet the Premises without the prior written consent of Landlord, which may be granted or withheld in Landlord's sole and absolute discretion.
    - Tenant may not assign this Lease or sublease the Premises without Landlord's prior written consent, which consent may be withheld in Landlord's sole discretion.
  fail or unclear:
    - Landlord shall not unreasonably withhold its consent to a sublease. Consent to an assignment of this Lease may be refused for any reason.
    - Tenant shall not assign this Lease. Tenant may sublet the Premises with Landlord's consent, which shall not be unreasonably withheld.
    - Tenant shall not assign this Lease or sublet without Landlord's consent, which shall not be unreasonably withheld. Landlord shall be the only judge of what is reasonable.
    - Tenant shall not assign this Lease without Landlord's consent. Tenant shall not change its trade name without Landlord's consent, which shall not be unreasonably withheld.
    - Tenant's consent to an assignment of this Lease by Landlord shall not be unreasonably withheld.
    - Tenant shall not assign this Lease without Landlord's consent. Landlord's consent to a sublease shall not be unreasonably withheld.
    - Tenant shall not assign this Lease or sublet without Landlord's consent, which shall not be unreasonably withheld, provided that Tenant has been in occupancy for three years.
    - Landlord's consent to an assignment of this Lease shall not be unreasonably withheld if the assignee's net worth exceeds $50,000,000.
    - Tenant may not assign this Lease. Landlord shall not unreasonably withhold consent to Tenant's plans.
  pass or unclear:
    - Tenant shall not sublet without Landlord's consent, which shall not be unreasonably withheld. Tenant shall not mortgage this Lease without Landlord's consent, which may be withheld in its sole discretion.
    - Tenant shall not assign this Lease without consent, not to be unreasonably withheld. Landlord may in its sole discretion consent to an assignee's signs.
  pass:
    - Tenant may assign this Lease or sublet the Premises with the prior written consent of Landlord, which consent Landlord agrees not to unreasonably withhold.
commercial-tenant/default-cure:
  pass or unclear:
    - Tenant is in default if it fails to perform any other covenant for 30 days after notice, unless it commences the cure within 10 days after notice and completes it.
    - Tenant is in default if it fails to pay Rent within 3 days after notice, or to perform any other covenant within 45 days after notice.
    - It is a default if Tenant fails to comply with its insurance obligations within two (2) days after notice.
    - It is a default if Tenant fails to perform its covenant to deliver an estoppel certificate and the failure continues for five (5) days after notice.
    - If Tenant fails to perform any obligation under this Lease within ten (10) days after notice, Landlord may perform it at Tenant's cost.
    - Landlord may make repairs if Tenant fails to perform any other maintenance within five days after notice.
    - 'Events of Default: // (c) Tenant fails to comply with any other covenant within 30 days after notice; // (d) Tenant fails to comply with its obligation to discharge a lien within 10 days after notice.'
    - Sublandlord shall be in default if it fails to perform any other obligation within 15 days after notice.
    - If Lessor fails to perform any of its other obligations within ten days after notice, Lessee may cure the default.
  fail or unclear:
    - It is a default if Tenant fails to perform any other covenant within thirty (30) days after notice, or such shorter period as Landlord states in the notice.
    - It is a default if Guarantor fails to perform any other covenant of the Guaranty within 30 days after notice.
    - It is a default if Tenant fails to perform any other covenant within 30 days after notice (10 days for a second failure).
  pass:
    - If Tenant shall default in the observance or performance of any of the other terms or covenants of this Lease and such default shall continue for thirty (30) days after notice, Landlord may terminate this Lease.
    - Lessee is in default if Lessee fails to observe any other condition of this Lease and the failure is not remedied within forty-five days following written notice from Lessor.
  fail:
    - It shall be an Event of Default if Tenant fails to keep or perform any other covenant of this Lease and such failure is not cured within twenty (20) days after Landlord's written notice.
commercial-tenant/payment-cure:
  fail:
    - Tenant shall be in default if Tenant fails to pay any Rent when due and such failure continues for three (3) days after written notice from Landlord.
  fail or unclear:
    - Tenant is in default if Tenant fails to pay Rent within five days after notice; an invoice shall serve as such notice.
    - Tenant is in default if Tenant fails to pay Additional Rent within ten days after notice, or fails to pay Base Rent on the day that it is due.
    - Tenant is in default if Tenant fails to pay Rent within ten days after notice. No notice is required for the monthly installments of Base Rent.
    - It is a default if Tenant fails to pay Rent within five (5) days after it is due, whether or not notice is given.
    - It is a default if Tenant fails to pay Rent within five days after the due date stated in Landlord's notice.
  pass:
    - If Tenant shall default in the payment of rent and such default shall continue for ten (10) days after written notice thereof, Landlord may terminate this Lease.
commercial-tenant/deposit-return:
  fail or unclear:
    - Landlord shall return the Security Deposit within 30 days after the Term ends. Landlord may retain the Security Deposit while any year-end adjustment is outstanding.
    - Landlord shall return the Security Deposit within 30 days after the Term ends and Tenant has paid all sums due.
    - Landlord shall return the Security Deposit within 30 days after the end of the calendar year in which the Term expires.
    - Landlord shall return the Security Deposit within 30 days after the Term ends. It will be held back for as long as any claim is open.
    - 6.1 Landlord shall return the Security Deposit within 20 days after the Term ends. // 9.4 Despite Section 6.1, Landlord may keep Tenant's funds until its accounts are closed.
  fail:
    - Within ninety (90) days after the expiration or termination of this Lease, Lessor shall return that portion of the Security Deposit not used or applied by Lessor.
  pass or unclear:
    - If the Commencement Date does not occur within 180 days, Tenant may cancel and Landlord shall return the Security Deposit.
    - Landlord shall return $10,000 of the Security Deposit within 60 days after the second anniversary of the Commencement Date.
  pass:
    - 6.1 Landlord shall return the Security Deposit within 20 days after the Term ends. // 9.4 Keys shall be handed in at the time stated in Section 6.1.
commercial-tenant/mitigation:
  pass:
    - Landlord agrees to use commercially reasonable efforts to mitigate its damages in the event of a default by Tenant.
    - Landlord shall use commercially reasonable efforts to relet the Premises and otherwise mitigate its damages.
  fail:
    - Landlord shall have no obligation to mitigate its damages or to relet the Premises.
  fail or unclear:
    - To the extent required by law, Landlord shall use reasonable efforts to mitigate its damages.
    - Tenant agrees that Landlord shall use reasonable efforts to mitigate its damages by posting one sign.
    - 18.3 Landlord shall use reasonable efforts to mitigate its damages. // 18.4 Tenant waives any defense based on Landlord's failure to relet.
    - 18.3 Landlord shall use reasonable efforts to mitigate its damages. // 19. Law. Ohio law applies. // 25. Landlord need not relet the Premises for two years.
  pass or unclear:
    - Landlord shall have no duty to mitigate by leasing the Premises ahead of its other space.
commercial-tenant/relocation:
  fail:
    - Landlord reserves the right, at any time upon sixty (60) days' prior written notice, to relocate Tenant to other premises of comparable size within the Project.
    - Landlord, at its expense, at any time before or during the Term, may relocate Tenant from the Premises to space of reasonably comparable size.
    - Landlord shall have the right to move Tenant to other space in the Project comparable to the Premises, and all terms hereof shall apply to the new space.
  pass or unclear:
    - Landlord may relocate Tenant only with Tenant's agreement.
    - During repairs after a fire, Landlord may temporarily relocate Tenant's furniture.
    - If Tenant asks, Landlord may relocate Tenant to larger space.
    - Section 30, under which Landlord may relocate Tenant, is deleted.
    - Tenant may ask Landlord for the right to relocate Tenant's Premises.
commercial-tenant/expense-audit:
  fail or unclear:
    - Tenant may inspect a summary of Landlord's Operating Expenses.
us-residential/entry-notice:
  fail:
    - Management may enter the Apartment at any time, with or without prior notice, for inspection, maintenance or pest control.
    - Landlord may enter the premises without notice to Tenant to inspect or make repairs.
  fail or unclear:
    - Landlord shall give 24 hours' notice for the annual inspection.
    - Landlord shall give 24 hours' notice before entering the bedrooms.
    - Landlord shall give 24 hours' notice before entering to make improvements.
    - Landlord shall give 24 hours' notice before showing the Premises to prospective purchasers.
    - Landlord shall give 24 hours' notice before entering, except in an emergency or to make repairs.
    - Landlord may enter on 24 hours' notice. This Lease is notice of a monthly inspection.
    - Landlord may enter on 24 hours' notice or during business hours.
    - Landlord shall give 24 hours' notice of entry where notice is required by law.
    - Landlord may enter on 24 hours' notice, which Tenant agrees is given by this Lease.
    - Landlord will give 24 hours' notice before entering if Tenant is at home.
    - Landlord shall give 24 hours' notice before entering. Contractors may come and go freely.
    - Landlord shall give notice of entry within 24 hours.
    - 8. Entry. Landlord shall give 24 hours' notice before entering. // 15. Sale. While the home is for sale, realtors may show it on one hour's warning.
    - 8. Entry. Landlord shall give 24 hours' notice before entering. // 9. The preceding paragraph binds Landlord only for the first year.
    - 8. Entry. Landlord shall give 24 hours' notice before entering. // 30. Definitions. "Notice" means a knock on the door.
  pass:
    - We will give you 24 hours' notice before we enter, unless there is an emergency or you have asked for a repair.
    - Unless there is an emergency, the Owner must notify the Resident at least 48 hours in advance of entering the Unit.
  pass or unclear:
    - Landlord may enter without notice if Landlord reasonably believes that Tenant has died.
    - Landlord may enter on 24 hours' notice. Landlord may tow any vehicle blocking access without notice.
    - Tenant shall not make repairs without notice to Landlord.
    - Landlord may enter on 48 hours' notice. After Tenant has moved out, Landlord may enter without notice.
    - A utility company may enter without notice to read the meter.
    - If Tenant does not answer, Landlord may enter and must leave a notice within 2 hours.
    - Tenant shall give Landlord 12 hours' notice before an inspector enters.
us-residential/habitability:
  pass:
    - Landlord shall maintain the Premises in a fit and habitable condition and shall comply with applicable building and housing codes. Tenant shall promptly notify Landlord of any needed repair.
    - Landlord agrees to keep the Premises in good repair and in a habitable condition, and to maintain the electrical, plumbing and heating systems in good working order.
  fail or unclear:
    - Landlord shall keep the common areas habitable.
    - Landlord shall deliver the Premises in habitable condition on the first day of the term.
    - Landlord shall make the Premises habitable before the term.
    - Landlord shall keep the Premises habitable. Repairs costing under $200 are Tenant's.
    - Landlord shall keep the Premises habitable. Heating, plumbing and wiring are not included in this promise.
    - 7. Landlord shall keep the Premises habitable. // 21. Tenant shall fix the furnace, roof and plumbing at Tenant's cost.
    - 7. Landlord shall keep the Premises habitable. // 8. The above promise ends after ninety days.
    - 7. Landlord shall keep the Premises habitable. // 8. Mail. Tenant has one mailbox. // 21. All repairs of whatever size are up to Tenant.
  fail:
    - Tenant hereby waives any implied warranty of habitability.
  pass or unclear:
    - Tenant shall keep the Premises clean, sanitary and habitable. // Landlord shall keep the Premises habitable.
    - Tenant does not by this Lease waive the warranty of habitability.
us-residential/deposit-return:
  fail:
    - The security deposit, less any amounts lawfully withheld, shall be mailed back to Resident's last known address within sixty (60) days of move-out.
    - Landlord will refund Tenant's deposit within forty five days of Tenant's vacating the property, minus any charges for damage.
  fail or unclear:
    - Landlord shall return the deposit within 14 days. Time does not begin to run until a new occupant has moved in.
    - Landlord shall return the deposit within 14 days after Tenant moves out, less the deposit's nonrefundable half.
    - Landlord shall return the interest on the deposit within 30 days after the tenancy ends.
    - Landlord shall return a statement of the deposit within 30 days after the tenancy ends.
    - Landlord shall return the deposit within 14 days after Tenant's written request.
    - Landlord shall return the deposit within 14 days after the keys of all tenants are returned and the account is paid in full.
    - Landlord shall return the deposit within 21 days after move-out, or apply it to Tenant's next lease.
    - 5. Deposit. Landlord will return the deposit within 21 days after move-out. // 19. "Move-out" means the day on which a new resident takes possession.
    - 5. Deposit. Landlord will return the deposit within 21 days after move-out. // 12. Roommates. Where there are roommates, the deposit is kept for 90 days.
  pass or unclear:
    - If the deposit is not returned within 45 days, Tenant may recover twice the sum withheld.
    - Landlord will return the deposit within 21 days. Interest is paid within 60 days after each year.
  pass:
    - No later than twenty-one calendar days after the Resident vacates, the Owner shall mail the balance of the deposit together with a written accounting.
us-residential/late-fee-cap:
  fail:
    - Rent is $950 per month. // Rent received after the 3rd is late, and Tenant agrees to pay an initial late charge of $50 plus $10 per day until paid in full.
    - Rent is $1,100 per month. // Tenant shall pay a late fee of $25.00 per day for each day that rent is late.
  fail or unclear:
    - Rent is $2,000 per month. // Tenant shall pay a late fee of $50 for each late day.
    - Rent is $2,000 per month. // Tenant shall pay a late fee of $50 and the rent for the next month.
    - Rent is $2,000 per month. // The late fee is $50. Tenant also loses the $150 monthly discount.
    - Rent is $2,000 per month. // The late fee is $50 weekly.
    - Rent is $1,000 per month. // The late fee is $25 on the 2nd, $25 on the 10th and $25 on the 20th.
    - Rent is $1,000 per month. // A late fee of $30 is charged on the 5th. A late fee of $30 is charged on the 15th.
    - Rent is $1,000 per month. // The late fee is 5% of the balance then owing, including earlier fees.
    - Rent is $1,000 per month. // 4. Late Fee. The late fee is $40. // 16. Administration. Each delinquency notice posted on the door costs Tenant $35.
    - Rent is $1,000 per month. // 4. Late Fee. The late fee is $40. // 5. For every further week of delay the same sum is due.
  pass or unclear:
    - Rent is $2,000 a month. // Tenant shall pay a late fee of $10 for each day, but never more than $60 in all for any one month's rent.
    - Rent is $1,000 per month. // If rent is late, the whole balance of $12,000 becomes due.
    - Rent is $1,000 per month. // The late fee is $40. Unpaid late fees above $200 may be sent for collection.
    - Rent is $1,000 per month. // If rent is not paid by the 5th, the rent for that month is $1,040.
  pass:
    - Rent is $2,400 per month. // Rent not received by the close of business on the third day of the month is late and carries a flat charge of $100.
us-residential/deposit-cap:
  fail or unclear:
    - Rent is $1,000 per month. // Tenant shall pay a security deposit of $500 per month.
    - Rent is $1,000 per month. // Tenant shall pay a deposit of $1,500 on signing and the same amount on taking possession.
    - Rent is $1,000 per month. // The cleaning deposit is $300.
    - Rent is $1,000 per month. // The balance of the security deposit is $800.
    - Rent is $900 per month. // The deposit is $900 now and $1,000 next year.
    - Rent is $900 per month. // Each Tenant shall pay a deposit of $900.
  pass or unclear:
    - Rent is $1,000 per month. // The security deposit shall be held in a bank account insured for $250,000.
    - Rent is $1,000 per month. // Tenant shall pay $3,000 for the security deposit and the first and last month's rent.
    - Rent is $900 per month. // Landlord acknowledges receipt of $2,700, being the security deposit and two months' rent.
    - Rent is $900 per month. // The deposit is $900. Total due at signing is $2,700.
us-residential/termination-notice:
  fail:
    - Landlord may terminate a month-to-month tenancy by serving written notice on Tenant at least 30 days before the termination date.
    - This agreement may be terminated by either party upon thirty (30) days written notice to the other.
    - After the first year, Lessor may end this month-to-month tenancy by delivering a thirty (30) day written notice.
  pass or unclear:
    - If the Premises are sold, Landlord may terminate on 30 days' notice.
    - Landlord may terminate Tenant's parking on 15 days' notice.
    - Landlord may terminate this Lease on 10 days' notice for cause.
    - If Tenant is transferred by an employer, this Lease may be terminated on 30 days' notice.
    - This offer terminates five days after notice of approval.
    - The LANDLORD may require the tenant to vacate on 10 days' notice if the TENANT(S) break the rules of the building.
    - Landlord may end this Lease on five days' notice where rent is more than a week behind.
    - Landlord may terminate, on seven days' written notice, any tenancy obtained by a false application.
    - Should the owner's family need the home after a disaster, Landlord may terminate on 21 days' notice.
    - Landlord may terminate this Lease with three days' notice in the event of Tenant's non-performance.
    - Tenant may cancel within three days after notice of a lead hazard.
    - Landlord may terminate on 14 days' notice unless Tenant complies within that time.
  fail or unclear:
    - Landlord will give 60 days' written notice to terminate without cause. Residents in their first year receive half that time.
    - Landlord may terminate on 60 days' written notice, effective on delivery.
  pass:
    - Landlord may terminate this Agreement by giving Tenant ninety (90) days' written notice of termination.
    - Owner may terminate the tenancy at the end of any month by serving at least sixty days' advance written notice on Resident.
england-residential/tenant-notice:
  pass:
    - The Tenant may bring the tenancy to an end at any time by giving to the Landlord not less than two months' written notice.
  fail or unclear:
    - The Tenant may end the tenancy on two months' written notice with the Landlord's agreement.
    - The Tenant may end the tenancy at the end of the Term by giving two months' written notice.
    - The Tenant may end the tenancy on two months' notice and payment of the rent for the Term.
    - 9.1 The Tenant may end the tenancy on two months' notice. // 9.2 No notice may be given before the first anniversary.
england-residential/pets:
  fail:
    - Not to keep any animals, birds or reptiles in or on the Premises.
  pass or unclear:
    - Not to keep any animals at the Premises without the written consent of the Landlord.
    - The Tenant shall not keep more than two pets.
    - The Tenant shall not keep a pet in a way that causes a nuisance.
    - The Tenant must not keep any animal for breeding or sale.
england-residential/deposit-cap:
  fail:
    - The Rent is £800 per calendar month. // The Tenant will pay a Deposit of £1,200 which will be held by the Agent as stakeholder.
  pass or unclear:
    - The Rent is £1,300 per month. // The Deposit is five weeks' Rent where the annual Rent is under £50,000, or six weeks' Rent where it is £50,000 or more.
estoppel:
  rule:
    requirement: The tenant has at least 10 days to return an estoppel certificate.
    test: { at_least: 10 days, about: [estoppel] }
  pass or unclear:
    - Tenant's failure to deliver the estoppel certificate is a default if it continues for two days after a second request.
abatement:
  rule:
    requirement: Rent abates if services are interrupted for more than 5 days.
    test: { at_most: 5 days, about: [interrupt/interruption], near: [more than <period>] }
  fail or unclear:
    - If an interruption of services continues for more than three days, Tenant shall notify Landlord.
    - No interruption of services for more than three days shall abate the rent.
nnn:
  rule:
    requirement: The landlord pays the real estate taxes.
    test:
      {
        about: [taxes],
        passes_if: [landlord ... pay ... taxes],
        fails_if: [tenant ... pay ... taxes],
      }
  pass:
    - Landlord shall pay all real estate taxes on the Premises.
  fail:
    - Tenant shall pay all real estate taxes.
  pass or unclear:
    - Tenant shall pay all taxes on its personal property.
    - Tenant shall pay all sales taxes.
  fail or unclear:
    - Landlord shall pay the real estate taxes, and Tenant shall reimburse its share.
    - Landlord shall pay the real estate taxes for the Base Year.
    - Landlord shall pay the real estate taxes. // 7. Operating Expenses. Tenant shall reimburse Landlord for Operating Expenses, which include real estate taxes.
confidential:
  rule:
    requirement: Confidentiality lasts at most 3 years.
    test: { at_most: 3 years, about: [confidential/confidentiality] }
  pass:
    - The confidentiality obligations last for two (2) years.
  fail or unclear:
    - The confidentiality obligations last for two years, and for trade secrets indefinitely.
    - Recipient shall return all Confidential Information within 30 days.
convenience:
  rule:
    requirement: The customer may terminate for convenience.
    test:
      {
        about: [terminate],
        passes_if: [customer may terminate ... convenience],
        fails_if: [customer may not terminate],
      }
  pass:
    - Customer may terminate this Agreement for convenience.
  fail or unclear:
    - Customer may terminate any Order for convenience.
    - Customer may terminate this Agreement for convenience. All remaining fees then fall due.
mgmt-fee:
  rule:
    requirement: The management fee is at most 4%.
  pass or unclear:
    - Landlord shall receive a construction management fee of 5% of the hard costs.
commercial-tenant/deposit-cap:
  pass:
    - "Monthly Base Rent:\t$7,500.00 // Security Deposit:\t$7,500.00 // Tenant shall deliver the Security Deposit to Landlord upon execution of this Lease."
  fail:
    - 'Base Rent is $5,000.00 per month. // Security Deposit: $40,000.00'
  fail or unclear:
    - Base Rent is $10,000 per month. // The Security Deposit is $20,000. If the Base Rent rises, Tenant shall deposit enough to keep the same proportion.
    - Base Rent is $10,000 per month. // The Security Deposit is $20,000 for each floor.
  pass or unclear:
    - Base Rent is $2,000 per month. // 6. Security Deposit. Tenant shall pay $12,000, of which $8,000 is Base Rent and $4,000 is the security deposit.
commercial-tenant/non-disturbance:
  pass:
    - This Lease shall be subordinate to any future mortgage, provided that the holder agrees in writing not to disturb Tenant's possession so long as Tenant is not in default.
  fail or unclear:
    - This Lease is subordinate to all present mortgages. Subordination to a future mortgage is subject to Tenant's receipt of a non-disturbance agreement, if the lender's policy allows.
commercial-tenant/change-of-control:
  fail:
    - If Tenant is a corporation, any transfer of a majority of its voting stock shall be deemed an assignment requiring Landlord's consent.
    - A change in the control of Tenant shall constitute an assignment requiring consent.
  pass or unclear:
    - A change of control of Landlord shall be deemed a transfer of the Building.
commercial-tenant/expense-cap:
  pass:
    - Notwithstanding the foregoing, Controllable Operating Expenses shall not increase by more than five percent (5%) over the Controllable Operating Expenses for the immediately preceding calendar year.
  fail or unclear:
    - Controllable Operating Expenses shall not increase by more than 5% a year. Any excess may be carried forward to later years.
  pass or unclear:
    - Controllable Expenses shall not exceed 103% of the Controllable Expenses for the preceding year.
england-residential/rent-period:
  pass:
    - The Rent is £950 per calendar month, payable monthly in advance on the 1st day of each month by standing order.
  fail:
    - The Rent shall be paid by equal quarterly payments in advance on the usual quarter days.
england-residential/no-fixed-term:
  fail:
    - The Landlord lets and the Tenant takes the Property for a term of twelve months commencing on 1 September 2026.
  pass or unclear:
    - The Landlord holds the Property under a head lease for a term of 125 years.
england-residential/rent-increases:
  pass or unclear:
    - If the Tenant is in arrears, interest on the rent increases by 3%.
england-residential/banned-fees:
  fail:
    - The Tenant agrees to pay the check-out fee of £95 at the end of the tenancy.
  pass or unclear:
    - Before June 2019 tenants were charged a referencing fee of £100.
insurance:
  rule:
    requirement: The tenant's liability insurance need be no more than $2,000,000.
    test: { at_most: '$2,000,000', about: [liability insurance] }
  pass:
    - Tenant shall maintain commercial general liability insurance with limits of $1,000,000 per occurrence.
  fail:
    - Tenant shall carry commercial general liability insurance with a combined single limit of not less than $5,000,000.
  pass or unclear:
    - Landlord shall carry liability insurance of $10,000,000.
  fail or unclear:
    - Tenant shall carry liability insurance of $1,000,000 and umbrella cover of $4,000,000.
    - Tenant shall carry liability insurance of $1,000,000. Landlord may require other limits from time to time.
renewal:
  rule:
    requirement: The tenant has an option to renew.
    test:
      {
        about: [renew/extend],
        passes_if: [tenant ... option/right to renew/extend],
        fails_if: [no option/right to renew/extend],
      }
  pass:
    - Provided Tenant is not in default, Tenant shall have the option to renew this Lease for one additional term of five years.
    - Landlord hereby grants Tenant the right to extend the Term.
  fail or unclear:
    - Tenant has exercised its option to renew.
    - Tenant's option to renew is deleted.
    - Tenant shall have the option to renew. The option is personal to Acme and lapses on any assignment.
  pass or unclear:
    - A subtenant shall have no right to renew.
law:
  rule:
    requirement: The agreement is governed by New York law.
    test:
      {
        about: [govern],
        passes_if: [governed ... New York],
        fails_if: [governed ... Delaware/California/Texas],
      }
  pass:
    - This Agreement shall be governed by and construed in accordance with the laws of the State of New York.
  fail:
    - This Agreement is governed by the laws of the State of Delaware.
  fail or unclear:
    - The Guaranty is governed by the laws of New York.
    - This Agreement is governed by the laws of Ohio, and venue is in New York.
notice-term:
  rule:
    requirement: Either party may terminate on at most 90 days' notice.
    test: { at_most: 90 days, about: [terminate], near: [notice] }
  pass:
    - Either party may terminate this Agreement at any time upon sixty (60) days' prior written notice to the other party.
  fail or unclear:
    - Either party may terminate this Agreement on 30 days' notice if the other commits a material breach.
    - Landlord may terminate this Lease on 30 days' notice.
pet-deposit:
  rule:
    requirement: The pet deposit is no more than $300.
  pass:
    - Tenant shall pay a refundable pet deposit of $250.
  fail:
    - A pet deposit of $500.00 is required.
  pass or unclear:
    - Pets are allowed. The security deposit is $1,500.
    - Tenant shall pay a $50 fine for each pet found, and $400 for flea treatment.
england-residential/rent-in-advance:
  pass or unclear:
    - The Landlord must not ask for six months' rent in advance.
  fail or unclear:
    - The Rent is payable monthly in advance, with the last three instalments paid on the first day.
england-residential/no-section-21:
  pass or unclear:
    - Any reference to an assured shorthold tenancy is to be read as one to an assured tenancy.
roof:
  rule:
    requirement: The landlord repairs the roof.
    test:
      {
        about: [roof],
        passes_if: [landlord ... repair/maintain ... roof],
        fails_if: [tenant ... repair/maintain ... roof],
      }
  pass or unclear:
    - Tenant shall repair any hole that it makes in the walls (including the roof).
    - Tenant shall maintain its antenna on the roof.
    - Tenant shall permit Landlord to repair the roof.
  fail or unclear:
    - Landlord shall repair the roof as an Operating Expense.
    - Landlord has repaired the roof.
    - 10.1 Landlord shall repair the roof. // 10.2 The cost of that work is charged to Tenant.
    - 10.1 Landlord shall repair the roof. // 24. Landlord's duty as to the roof ends on the first anniversary.
    - 10.1 Landlord shall repair the roof. // 11. Signs. Tenant may hang a sign. // 24. Later Years. From the second year the roof is Tenant's responsibility.
    - 10.1 Landlord shall repair the roof. // 11. Signs. Tenant may hang a sign. // 24. Roof work is recharged to Tenant in full.
spaces:
  rule:
    requirement: The tenant has at least 30 parking spaces.
    test: { at_least: 30, about: [parking spaces] }
  pass:
    - Tenant shall have 45 parking spaces.
  pass or unclear:
    - The terms that apply to the parking spaces, as Tenant agrees, are those of Sections 13.4 and 13.5.
    - Tenant shall have 40 parking spaces, and 5 parking spaces shall be reserved.
    - Landlord may use 4 parking spaces.
lien:
  rule:
    requirement: The tenant has at least 20 days to discharge a lien.
    test: { at_least: 20 days, about: [lien] }
  fail:
    - Tenant shall discharge any such lien within ten (10) days.
  pass or unclear:
    - Tenant shall give ten days' notice before any work that could give rise to a lien.
alter:
  rule:
    requirement: The tenant may make alterations.
    test:
      {
        about: [alterations],
        passes_if: [tenant may ... make ... alterations],
        fails_if: [tenant ... not ... make ... alterations],
      }
  pass or unclear:
    - Tenant shall not make any alterations without having obtained in each and every instance the Landlord's prior written consent.
    - Tenant shall not make structural alterations.
  fail or unclear:
    - Tenant may make cosmetic alterations.
cap:
  rule:
    requirement: The supplier gives at least 30 days' notice of a price increase.
  pass:
    - Supplier shall give at least 60 days' notice of any price increase.
  pass or unclear:
    - Buyer may cancel within 10 days after notice of a price increase.
england-residential/late-rent-interest:
  fail or unclear:
    - 3.1 Interest on overdue Rent is 3% above the Bank of England base rate. // 3.2 That margin rises to 8% after a month.
renew:
  rule:
    requirement: The tenant has an option to renew.
    test: { about: [renew], passes_if: [tenant ... option to renew] }
  fail or unclear:
    - 3.4 Tenant shall have the option to renew this Lease. // 31. All renewal rights lapse if Landlord sells the Building.
    - 3.4 Tenant shall have the option to renew this Lease. // 4. Use. Offices. // 31. No renewal takes effect without Landlord's countersignature.
england-residential/early-termination-fee:
  fail or unclear:
    - The charge for leaving early is limited to the Landlord's Loss. // "Landlord's Loss" means four months' rent in every case.
pests:
  rule:
    requirement: The landlord pays for pest control.
    test: { about: [pest], passes_if: [landlord shall provide pest control] }
  fail or unclear:
    - 15. Landlord shall provide pest control. // 16. Mail. Tenant has one mailbox. // 21. Pest treatments are at Tenant's expense.
jury:
  rule:
    requirement: The tenant does not waive a jury trial.
    test:
      { about: [jury], passes_if: [tenant retains ... jury], fails_if: [tenant waives ... jury] }
  fail or unclear:
    - 20. Tenant retains the right to a jury trial. // 21. Law. Ohio law applies. // 30. All disputes go to a judge sitting without a jury.
