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
  about:
    - in advance
    - up front
    - upfront
    - advance rent
  near:
    - <sum> in advance
    - <sum> is/are/to payable/due/paid in advance
    - <sum> up front
    - <sum> is/are/to payable/due/paid up front
    - <sum> is to be paid in/up advance/front
    - <sum> upfront
    - advance rent/payment of <sum>
  not_near:
    - deposit/fee
  passes_if:
    - rent ... monthly/weekly in advance
    - rent ... monthly/weekly instalments/payments in advance
    - rent ... <monthly> in advance
    - rent ... <monthly> payable/due/paid in advance
  fails_if:
    - rent ... quarterly/termly/annually/yearly in advance
    - rent ... quarterly/termly instalments/payments in advance
    - whole/entire/total/all ... rent ... term/period/year ... in advance
    - rent ... before signing
    - rent ... before ... agreement is signed
  unclear_if:
    - three-monthly/six-monthly/half-yearly/quarterly/termly
    - every <period>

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
