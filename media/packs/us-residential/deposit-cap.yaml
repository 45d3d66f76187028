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
note_to_other_side: We ask that the deposit be no more than two months' rent.
internal_note: >
  Check the state's own cap before conceding: some allow only one month's rent.

test:
  at_most: 2 months' rent
  about:
    - deposit
    - as/for security
    - security for ... performance/obligations
    - security amount/sum
    - performance/damage bond
    - against damage
  not_near:
    - pet/animal/dog/cat/key/fob/remote/garage/holding/utility deposit
    - first/last month rent
    - interest/insurance/fee
  except_for:
    - pet/animal/dog/cat
    - law/statute/code/state allows/permits/limits/caps/prohibits
  passes_if:
    - no security/damage deposit ... required/due/collected/charged/payable/taken
    - security deposit none/waived
    - not require/collect/charge/take security deposit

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
