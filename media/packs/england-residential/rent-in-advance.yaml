id: rent-in-advance
title: Rent in advance
requirement: >
  No rent is due before the agreement is signed, and then at most one month's rent in advance.
guidance: Section 8 does not apply to a tenancy entered into before 1 May 2026.
severity: high
source:
  name: Renters' Rights Act 2025, sections 8 and 9
  date: 2026-05-01
queries:
  - rent payable in advance
  - first payment of rent

test:
  at_most: 1 month's rent
  synonyms:
    upfront: [up front, in advance]
    quarterly:
      [
        termly,
        half-yearly,
        six-monthly,
        each quarter,
        each term,
        every three months,
        every six months,
      ]
  about:
    - upfront
    - advance rent
    - before/prior ... sign
  near:
    - <sum> upfront
    - <sum> is/are/to/must/shall ... payable/due/paid upfront
    - advance rent/payment of <sum>
  not_near:
    - deposit/fee
    - on or before signing
  passes_if:
    - rent ... monthly/weekly/fortnightly in advance
    - rent ... monthly/weekly instalments/payments in advance
    - rent/pay ... <monthly>/<weekly> in advance
    - rent ... <monthly>/<weekly> ... payable/due/paid in advance
    - in advance ... each/every month/week
    - in advance ... each/every calendar month
  fails_if:
    - rent ... quarterly/annually/yearly in advance
    - rent ... quarterly instalments/payments ... in advance
    - rent ... in advance ... quarterly
    - rent ... three months in advance
    - rent ... six months in advance
    - whole/entire/total ... rent ... term/period/year ... in advance
    - rent for whole/entire/full term/tenancy/year ... in advance
    - rent ... before signing
    - rent ... prior to signing
    - rent ... before ... agreement is signed
  unclear_if_anywhere:
    - rent ... first <period>
    - first <period> ... rent/paid
    - first and last month
    - pay/paid/payable <period> upfront
    - first payment/instalment ... before ... sign
    - two/three/four instalments
    - termly/semester
    - quarterly/annual instalments/payments
    - lump sum
    - full/whole rent ... prior/before/advance

examples:
  - name: Monthly in advance
    verdict: pass
    text: The rent is payable monthly in advance.
  - name: Six months
    verdict: fail
    text: The Tenant shall pay six months' rent in advance.
  - name: Silent
    verdict: unclear
    text: The rent is £900 per month.
