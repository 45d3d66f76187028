id: deposit-protection
title: Deposit protection
requirement: >
  The deposit is protected in a scheme, and the prescribed information given, within 30 days of its
  receipt.
guidance: >
  The deadline for returning the deposit is another matter. Naming a scheme without a deadline is
  unclear.
severity: high
source:
  name: Housing Act 2004, section 213(3) and (6)
  date: 2026-05-01
queries:
  - deposit protected in a scheme within days
  - prescribed information

test:
  reads: The deposit is protected in a scheme
  at_most: 30 days
  about: [deposit/bond]
  near:
    - protect/register/lodge/safeguard
    - pay/place/put/transfer ... into/in/to/with ... scheme/service/DPS/TDS/mydeposits
    - initial requirements
  except_for:
    - end/expiry/termination of tenancy/term
    - return/repay/repaid/refund/release/dispute/deduction
  fails_if:
    - deposit will/shall not be protected
    - deposit ... not be placed/held/registered/lodged ... scheme
  also:
    - reads: the prescribed information given
      at_most: 30 days
      about:
        - prescribed information
        - initial requirements
        - within <period> ... and give/provide/serve ... prescribed information

examples:
  - name: Thirty days
    verdict: pass
    text: >
      The Landlord will protect the deposit in a scheme within 30 days of receiving it. The Landlord will give the prescribed information within 30 days.
  - name: Late information
    verdict: fail
    text: >
      The deposit will be protected within 14 days, and the prescribed information given within six
      weeks.
  - name: No deadline
    verdict: unclear
    text: The deposit is protected by an approved scheme.
