id: deposit-cap
title: Security deposit
requirement: The security deposit is at most two months' rent.
guidance: >
  Compare a sum of money with the monthly rent, and quote both. A pet, key or holding deposit, a fee
  and prepaid rent are not the security deposit. A blank, or an amount fixed elsewhere, is unclear.
severity: high
queries:
  - security deposit amount
  - monthly rent

why_it_matters: >
  A large deposit ties up the tenant's money for the whole term, and is hard to recover.
wording: Tenant shall pay a security deposit equal to two (2) months' rent.
fallbacks:
  - >
    Tenant shall pay a security deposit equal to three (3) months' rent, of which Landlord shall
    return one month's rent after twelve months of payments made on time.
note_to_other_side: We have brought the deposit down to two months' rent.
internal_note: >
  Check the state's own cap before conceding: some allow only one month's rent.

test:
  at_most: 2 months' rent
  doubt_outliers: true
  about:
    - deposit
    - security
    - secure ... performance/obligations/promises
    - security/damage deposit
    - performance/damage bond
    - cover/against damage
  not_near:
    - pet/animal/dog/cat/key/fob/remote/opener/garage/parking/holding/utility/application/cleaning/elevator/furniture/oil/fuel deposit
    - pet/animal damage/security deposit
    - deposit for/per pet/animal/dog/cat/key/fob/remote
    - pet/animal/dog/cat
    - key/fob/remote/opener/garage/parking/storage/locker/elevator/pool/clubhouse/satellite/waterbed
    - utility/gas/electricity/cable
    - <sum> fee/charge/premium/penalty/fine
    - fee/charge/premium/penalty/fine ... <sum>
    - application/administrative/holding/reservation/cleaning/processing/late/amenity/move-in fee/charge
    - forfeit/liquidated
    - deduct/deduction/withhold/withheld/retain
    - interest
    - insurance/insured/coverage/liability
    - total/altogether due/move-in/payable
    - total <sum>
    - surety bond
    - first/last/prepaid/prorated/advance month/rent
    - prepayment
    - rent deposit
    - direct deposit
    - social security
    - security system/alarm/camera/device/gate/guard/service/door/lock/patrol/card/code/light
    - move-in deposit ... elevator
  except_for:
    - law/statute/code/state allows/permits/limits/caps/prohibits ... <sum>
    - wrongfully
    - bad faith
  passes_if:
    - no security/damage deposit ... required/due/collected/charged/payable/taken
    - security deposit none/waived
    - security deposit is waived
    - not require/collect/charge/take/pay security deposit

examples:
  - name: Stated in months
    verdict: pass
    text: The security deposit is two (2) months' rent.
  - name: A sum that is too large for the rent
    verdict: fail
    text: |
      1. Rent. Tenant shall pay $1,200 per month.

      2. Deposit. Tenant shall pay a security deposit of $2,500.
  - name: Left blank
    verdict: unclear
    text: Tenant has paid a security deposit of $________ and a pet deposit of $200.
