# Model-labelled passages. " // " ends a paragraph.
banned-fees:
  pass:
    - No other fees or charges are payable under this agreement.
  pass or unclear:
    - We will not charge you any other fees.
  fail:
    - The Tenant will be charged £25 for each reminder letter.
    - The Tenant agrees to pay £75 for the check-out inventory.
    - A late payment charge of £30 will be added to the account.
    - The Tenant shall pay an administration charge of £25 for every letter about arrears.
    - 'Inventory and check-out fee: £150'
  unclear:
    - The Landlord will not charge any other fee with respect to the satellite dish.
    - No other fees are payable, except a £60 charge for the closing report.
    - No other fees are payable. // The Tenant will pay £60 for a reference.
    - The Tenant is advised to take out contents insurance.
    - The Tenant must not do anything that would take out of force the Landlord's insurance.
    - The Tenant shall pay for any cleaning needed to restore the Property.
    - The Tenant shall pay the reasonable cost of cleaning if the Property is left dirty.
    - Deposit deductions may include the cost of cleaning.
    - The Property has been professionally cleaned before the tenancy.
    - Only the payments listed in this schedule are payable.
    - The Landlord will not charge a check-out fee.
deposit-cap:
  pass:
    - 'Rent: £1,000 per month. // Tenancy deposit: £1,150. // Holding deposit: £230.'
  pass or unclear:
    - The rent is £2,600 per quarter. // The deposit is £1,000.
  fail:
    - Rent is £700 pcm. // The deposit is £2,000. The deposit must not exceed five weeks' rent.
    - The Rent is £250 per week. // A Deposit of £1,500 is payable.
    - The rent is £12,000 per annum. The deposit equals two months' rent.
  unclear:
    - A deposit must not be more than one month's rent.
    - Rent is £700 pcm. // The deposit is £700. // The pet deposit is £300.
    - Rent is £700 pcm. // The deposit is £700. The Tenant shall also pay £400 as security.
    - The deposit is equivalent to five weeks' rent, as permitted by the Tenant Fees Act 2019.
  fail or unclear:
    - Rent is £700 pcm. // A bond of £700 is payable, plus an extra £300 deposit for the dog.
deposit-protection:
  pass or unclear:
    - The Landlord must comply with the rules of the Scheme within 30 days of receiving the Deposit.
    - The Deposit will be held in the TDS custodial scheme, and the Tenant will receive the prescribed information within 30 days.
  fail:
    - We will place your deposit with the Tenancy Deposit Scheme within 60 days.
    - The Deposit will be protected within two months of receipt.
    - The Deposit will be held by the Landlord and will not be placed in any scheme.
  unclear:
    - The Deposit will be protected in accordance with the Housing Act 2004 within 30 days of receipt.
    - We will protect your deposit within 30 days of receiving it and return it within 10 days of the end of the tenancy.
    - The deposit will be paid into a scheme within 30 days of the start of the tenancy.
    - The deposit is held by the DPS and will be paid back within 10 days.
    - The Deposit is held with TDS. The Tenant must raise any objection within 20 days.
    - The deposit is protected by mydeposits, who must be told of a claim within 90 days.
early-termination-fee:
  pass or unclear:
    - If you want to leave before the end of the fixed term, you pay our reasonable costs of finding a new tenant.
  fail:
    - An early termination fee of two months' rent is payable in all cases, whatever the Landlord's actual loss.
  unclear:
    - If the Tenant leaves early the Tenant shall pay a fee of £500 plus the Landlord's reasonable costs.
    - On early termination the Tenant shall pay two months' rent and the Landlord's reasonable re-letting costs.
    - The Tenant shall surrender the keys at the end and pay the Landlord's reasonable costs of any cleaning.
    - If the Tenant vacates before the end of the Term the Tenant remains liable for all rent for the whole Term, and the Agent's reasonable costs.
    - The early termination charge is not limited to the Landlord's actual loss.
  fail or unclear:
    - If you leave early you must pay £600, however quickly we find a new tenant.
holding-deposit:
  pass:
    - "Rent is £1,300 pcm. // Holding deposit: £300 (one week's rent)."
    - Rent is £1,300 pcm. // A holding deposit of £300 has been paid and will be credited against the deposit of £1,500.
  fail:
    - Rent is £1,300 pcm. // A holding payment of £500 was taken.
inspection-notice:
  pass:
    - The Landlord may enter to inspect at reasonable times on giving not less than twenty-four hours' written notice.
  fail:
    - The Tenant shall permit the Landlord at any time and without prior notice to enter.
    - The Landlord may enter whenever he wishes, and no notice is required.
    - The Landlord may enter on two hours' notice.
  unclear:
    - To permit the Landlord on giving at least 24 hours' prior notice in writing to enter and inspect.
    - The Landlord may enter on giving the Tenant written notice of at least 24 hours.
    - The Tenant will allow access on 24 hours' notice in writing, except in an emergency.
    - The Landlord may inspect at reasonable times on 24 hours' notice, which need not be in writing.
    - The Landlord may inspect at reasonable times on up to 48 hours' written notice.
    - The Landlord will endeavour to give 24 hours' written notice of an inspection.
    - Anyone whom the Landlord authorises in writing may enter on two days' notice.
    - The Landlord may inspect on 24 hours' notice, whether in writing or by phone.
    - The Landlord may inspect on 24 hours' written or verbal notice.
    - The Landlord may enter at any hour of the day or night on 24 hours' written notice.
    - Except in an emergency when the Landlord may enter without notice, reasonable notice is given.
    - The Landlord may enter the Property at any time to inspect it.
    - In an emergency the Landlord may enter without notice.
    - The Landlord may inspect on reasonable notice. Such visits happen twice a year and last about 20 minutes.
late-rent-grace:
  pass:
    - If your rent is still unpaid after 14 days, we can charge interest.
    - Interest is payable from the due date on rent that is over 14 days late.
    - If the rent is not paid within 14 days of the due date, interest is charged from the due date.
    - No interest is charged until the rent is 14 days overdue.
    - If rent is overdue by more than 14 days the Tenant shall pay interest at 3% above base rate from the due date.
  fail:
    - Interest is payable on late rent from the due date until payment.
    - If the rent is not paid on time, interest will accrue from the date it fell due.
    - Interest is charged on any rent not paid within 7 days.
    - Interest is payable on rent from the day it becomes overdue.
  unclear:
    - Interest runs from the due date, but is not charged until the fifteenth day.
    - Interest runs from the due date. // No interest is charged unless the rent is more than 14 days late.
    - Interest on late rent must be paid within 14 days of demand.
    - Interest accrues from the due date and must be paid within 14 days of a written demand.
late-rent-interest:
  pass:
    - Interest is charged at 3% above the Bank of England base rate for each day that the rent is outstanding.
    - Interest accrues daily at the Bank of England base rate plus 3%.
    - Interest is 3 percentage points above Bank Rate set by the Bank of England.
  fail:
    - Interest is charged at 8% above base rate, calculated daily.
    - Interest is charged at 3% a day above the Bank of England base rate.
    - Interest of 5% above the Bank of England base rate is charged.
    - Interest is charged at base rate plus 4%.
  unclear:
    - Interest is payable at 3% above the base rate of Fenland Bank plc.
    - Interest is charged at 3% per month above the Bank of England base rate.
    - Interest is 3% above Barclays' base rate. This may differ from the Bank of England rate.
no-fixed-term:
  pass:
    - The Landlord lets the Property on a monthly periodic basis.
    - This is an assured periodic tenancy. // The Landlord cannot use Ground 1 during the initial period of 12 months.
    - This is a monthly periodic assured tenancy.
    - The tenancy is periodic and has no fixed term.
    - This is a periodic tenancy. // The Landlord lets the Tenant store a bicycle for two weeks.
  fail:
    - The tenancy is for a minimum of 6 months and then continues month to month.
    - 'Tenancy period: 44 weeks'
    - The tenancy begins on 1 May 2024 and ends on 30 April 2025.
    - The Term is 12 months. // Thereafter the tenancy will be periodic.
    - The Landlord lets the Property to the Tenant for a period of 12 months.
    - 'Term: 12 months starting on 1 June 2026, after which the tenancy becomes periodic.'
  unclear:
    - Where a tenancy has an end date, this is called a fixed term tenancy.
    - If the Tenant stays on, the tenancy will be a periodic tenancy.
    - At the end of the fixed period the tenancy continues from month to month.
    - When the twelve months are up, the tenancy is periodic.
    - Once the Term expires the tenancy runs from month to month.
    - This is a periodic tenancy. The Tenant may not give notice during the first six months.
    - The tenancy is granted from 1 June 2026 until it is ended by notice.
    - Start date	1 September 2025 // End date	31 August 2026
  pass or unclear:
    - This is an assured periodic tenancy, and not for a term certain.
    - This is an assured periodic tenancy, being neither a licence nor a term certain.
    - This is an assured periodic tenancy. // The Tenant must not let anyone stay for 30 days.
no-section-21:
  pass:
    - This is an assured periodic tenancy. // Assured shorthold tenancies can no longer be created.
    - This is an assured periodic tenancy. Section 21 notices have been abolished.
    - This is not an assured shorthold tenancy, and section 21 does not apply.
  fail:
    - The Property is let on an assured shorthold tenancy.
    - This AST is made on 1 May.
  unclear:
    - This is an assured periodic tenancy. // The Landlord may end it by a notice under s.21 of the Housing Act 1988.
    - This is an assured periodic tenancy. // The Landlord may rely on section 21.
    - This is an assured tenancy. // A Section 21 notice may be given after four months.
    - This is a licence and not an assured tenancy.
    - Section 21 does not apply to this tenancy.
    - The deposit rules for assured shorthold tenancies are explained in the leaflet.
  pass or unclear:
    - This is an assured periodic tenancy. // The Landlord cannot serve a section 21 notice.
pets:
  fail:
    - Cats and dogs are not allowed.
    - Pets are not permitted.
    - The Tenant must not keep any animals at the Property.
    - The Tenant is not permitted to keep pets.
    - Strictly no pets.
    - Consent to a pet will not be unreasonably withheld. The Landlord has up to eight weeks to consider the request.
  unclear:
    - No pets without consent, such consent not to be unreasonably withheld.
    - The Tenant may request to keep a pet and the Landlord will not unreasonably refuse consent.
    - Consent for a pet cannot be unreasonably withheld.
    - Pets are dealt with below. Consent to alterations will not be unreasonably withheld.
    - No pets may be kept without the Landlord's consent.
    - No pets without written permission.
    - No pets unless agreed in writing.
    - The Tenant shall not have any pets at the Property without first obtaining consent.
    - The Tenant shall not keep a pet except with the Landlord's consent.
    - 'Pets: no pet deposit is payable.'
    - You must not keep a pet unless we say so in writing.
rent-in-advance:
  pass:
    - 'Rent: £1,300 per calendar month payable in advance.'
    - The rent is £900 per month. It is payable in advance on the 8th of each month.
    - Rent is payable in advance on the first day of each month.
    - Rent of £900 per month is payable in advance.
  fail:
    - The rent is £1,000 a month payable in advance, in six-monthly instalments.
    - Three months' rent is to be paid up front.
    - Rent is payable six months in advance.
    - The rent for the whole term is payable in advance.
    - The Tenant shall pay 12 months' rent in advance.
  unclear:
    - The rent is payable monthly in advance. The Tenant shall pay the first three months' rent on signing.
    - The rent is payable monthly in advance. // The first and last month's rent are due before move-in.
    - Rent is £900 pcm payable in advance. // The Tenant shall pay £5,400 on signing, being the rent for the first six months.
    - Rent is £900 pcm payable in advance. // The first payment must be made before the Tenant signs this agreement.
    - Rent is £900 pcm payable in advance. // The first six months must be paid in advance.
    - Rent is £900 pcm payable in advance. // Tenants without a guarantor pay 12 months upfront.
    - No rent is payable before this agreement is signed.
    - The first month's rent is payable after signing and before the start date.
rent-increases:
  pass:
    - The Landlord may increase the rent by serving a section 13 notice.
    - Rent may only be increased in accordance with section 13 of the Housing Act 1988.
    - The Landlord may increase the rent once a year by giving two months' notice under section 13.
    - We can only increase your rent by serving a Section 13 notice, giving you at least two months' notice.
  fail:
    - The Landlord may raise the rent by up to 10% each year.
    - The Landlord may increase the rent under section 13 on one month's notice.
    - The rent will be increased by £50 on each anniversary.
    - The Rent will be reviewed every year in line with RPI.
    - The rent will increase by 3% each year.
  unclear:
    - The Landlord may increase the rent under section 13 or by the review in clause 4.
    - The Landlord may review the rent annually.
    - The rent will not be increased during the Term.
    - Rent will be reviewed annually using the section 13 procedure.
    - If you keep a pet, the rent increases by £25 per month.
    - The Landlord may increase the rent on two months' notice.
    - The Tenant must not do anything to increase the insurance premium by 10% or withhold rent.
rent-period:
  pass:
    - Rent is £700 pcm due on the 1st.
    - The rent is £900 a month, due on the 1st. The rent is reviewed annually.
    - The rent is £180 per week, payable weekly.
  pass or unclear:
    - The rent is £900 per calendar month. // The Agent will inspect quarterly.
    - 'Rent: £750 per calendar month'
  fail:
    - The rent is £500 per month, payable termly.
    - Rent is £500 per month, payable every three months.
    - Rent is payable in three instalments.
    - The rent of £12,000 is payable annually in advance.
  fail or unclear:
    - The rent is £1,000 a month payable in advance, in six-monthly instalments.
  unclear:
    - The rent is £500 a month, payable monthly. // The Tenant may pay termly or annually instead.
    - Rent is £8,400 a year due on the 1st.
    - Rent	£500 per month // Payment	Three instalments, due in September, January and April
    - Rent is £500 per month. // It is paid in two instalments of £3,000.
    - Rent is £500 per month. // Payments are due quarterly.
    - Rent is £500 per month, payable six months in advance.
    - Rent is £500 per month, payable as a lump sum for the whole term.
    - The rent is £150 per week. // Instalment 1	£2,500	1 September
    - The Tenant shall pay £20 per month for broadband.
    - The rent is £9,000 for the year, equal to £750 per month.
repairs:
  pass:
    - The Landlord shall comply with section 11 of the Landlord and Tenant Act 1985.
    - Section 11 of the Landlord and Tenant Act 1985 applies to this tenancy.
    - The Landlord is responsible for repairs to the structure and exterior, and to the water, gas, electricity, sanitation and heating installations.
    - We will keep the structure, exterior, plumbing and heating in good repair.
  fail:
    - The Tenant shall be responsible for all repairs to the Property including the structure.
    - The Tenant shall keep the roof and exterior in good repair.
  unclear:
    - The Landlord shall use reasonable endeavours to repair the structure, the exterior, the plumbing and the heating.
    - The Landlord shall repair the structure. // The Tenant shall service and repair the boiler.
    - The Landlord shall keep the structure and installations in repair. // The Tenant shall pay for all repairs to the boiler.
    - The Landlord shall keep the structure and installations in repair. // The Tenant shall pay the first £100 of any repair.
    - The Landlord shall keep the structure and installations in repair. // The Tenant must keep the drains, gutters and sanitary apparatus in good repair.
    - The Landlord is not responsible for the structure or the heating.
    - The Landlord is responsible for insuring the structure and the heating systems.
    - The Tenant must not attempt to repair the boiler.
    - The Tenant is responsible for all repairs to the Tenant's own appliances.
tenant-notice:
  pass:
    - The Tenant may terminate by serving one month's notice.
    - You can leave at any time by giving two months' notice.
    - Tenant's notice period	Two months
    - The Tenant may give two months' notice to end the tenancy at any time.
    - To end your tenancy you must give us at least 2 months' notice.
  pass or unclear:
    - Either party may end this agreement after the first six months by giving two months' notice.
  fail:
    - The Lessee may determine this tenancy by three calendar months' previous notice.
    - You must give three months' notice before moving out.
    - The Tenant must give the Landlord not less than three months' written notice to quit.
  unclear:
    - The Tenant may end the tenancy on one month's notice. The Tenant remains liable for the rent until a new tenant is found.
    - The Tenant may end the tenancy on one month's notice. Rent will be payable to the end of the twelfth month.
    - If the room is destroyed, you may end the tenancy on one month's notice.
    - The Tenant must give seven days' notice before leaving the Property empty.
    - We can ask you to leave on two months' notice.
    - The Landlord may require the Tenant to vacate on two months' notice.
    - You must leave the Property if we give you four weeks' notice.
    - The Tenant must vacate the Property on receiving two months' notice.
    - The Landlord may end the tenancy on two months' notice to the Tenant.
variation-fee:
  pass:
    - The fee for a variation is the greater of £50 and the Agent's reasonable costs.
    - The Tenant shall pay £50 or the reasonable costs, whichever is higher, for any assignment.
    - Change of tenant	£50
    - Where the Tenant requests a variation the Tenant shall pay £50 or the Landlord's reasonable costs if higher.
  fail:
    - If you ask us to change the tenancy we charge £120.
    - Changes to the tenancy agreement are charged at £75.
    - An administration fee of £200 is payable on any change of sharer.
  unclear:
    - The Tenant shall pay £50 plus VAT for any change to this agreement.
    - For an assignment the Tenant shall pay £50 plus the Agent's reasonable costs.
    - The Tenant shall not assign the tenancy. The Tenant shall pay the reasonable costs of any breach.
    - The Tenant must pay the reasonable costs of replacing keys. No variation is valid unless in writing.
    - Any variation must be in writing. The Tenant shall pay the Landlord's reasonable costs of enforcing this agreement.
    - The Tenant shall not assign this agreement. Lost fobs incur a charge of £20.
    - We may remove your belongings and charge £100.
  fail or unclear:
    - A charge of £150 (or the Agent's reasonable costs, if greater) is payable for each amendment.
