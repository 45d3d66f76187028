# Model-labelled. " // " ends a paragraph.
banned-fees:
  fail:
    - The Tenant will be charged £25 for each reminder letter.
  unclear:
    - No other fees are payable, except a £60 charge for the closing report.
deposit-cap:
  fail:
    - Rent is £700 pcm. // A bond of £700 is payable, plus an extra £300 deposit for the dog.
    - Rent is £700 pcm. // The deposit is £2,000. The deposit must not exceed five weeks' rent.
  unclear:
    - A deposit must not be more than one month's rent.
    - Rent is £700 pcm. // The deposit is £700. // The pet deposit is £300.
    - Rent is £700 pcm. // The deposit is £700. The Tenant shall also pay £400 as security.
deposit-protection:
  unclear:
    - The deposit will be paid into a scheme within 30 days of the start of the tenancy.
inspection-notice:
  fail:
    - The Tenant shall permit the Landlord at any time and without prior notice to enter.
  unclear:
    - The Landlord will endeavour to give 24 hours' written notice of an inspection.
    - Anyone whom the Landlord authorises in writing may enter on two days' notice.
late-rent-grace:
  pass:
    - If your rent is still unpaid after 14 days, we can charge interest.
late-rent-interest:
  unclear:
    - Interest is payable at 3% above the base rate of Fenland Bank plc.
no-fixed-term:
  pass:
    - The Landlord lets the Property on a monthly periodic basis.
  fail:
    - The tenancy is for a minimum of 6 months and then continues month to month.
    - 'Tenancy period: 44 weeks'
  unclear:
    - Where a tenancy has an end date, this is called a fixed term tenancy.
no-section-21:
  fail:
    - The Property is let on an assured shorthold tenancy.
pets:
  fail:
    - Cats and dogs are not allowed.
  unclear:
    - Pets are dealt with below. Consent to alterations will not be unreasonably withheld.
rent-in-advance:
  pass:
    - 'Rent: £1,300 per calendar month payable in advance.'
  fail:
    - Three months' rent is to be paid up front.
  unclear:
    - The rent is £1,000 a month payable in advance, in six-monthly instalments.
rent-increases:
  fail:
    - The Landlord may raise the rent by up to 10% each year.
rent-period:
  pass:
    - Rent is £700 pcm due on the 1st.
  unclear:
    - Rent is £8,400 a year due on the 1st.
    - The rent is £1,000 a month payable in advance, in six-monthly instalments.
repairs:
  unclear:
    - The Landlord shall repair the structure. // The Tenant shall service and repair the boiler.
tenant-notice:
  pass:
    - The Tenant may terminate by serving one month's notice.
    - Either party may end this agreement after the first six months by giving two months' notice.
  fail:
    - The Lessee may determine this tenancy by three calendar months' previous notice.
  unclear:
    - If the room is destroyed, you may end the tenancy on one month's notice.
