id: rent-period
title: Rent period
requirement: Each rent period is a month, or at most 28 days.
guidance: >
  Rent that is payable by the quarter, the term or the year fails. A yearly figure that is paid
  monthly passes.
severity: medium
source:
  name: Renters' Rights Act 2025, section 1
  date: 2026-05-01
queries:
  - how often rent is payable

test:
  about:
    - rent
  except_for:
    - ground rent
    - increase/review/interest/arrears/unpaid/insert/holdover
  passes_if:
    - rent ... payable/paid/due/pay ... monthly/weekly/fortnightly
    - rent ... payable/paid/due/pay ... each/every month/week
    - rent ... payable/paid/due/pay ... each/every calendar month
    - pay rent monthly/weekly/fortnightly
    - pay rent on/by ... each/every month/week
    - rent ... <monthly> payable/paid/due in/on/by
  fails_if:
    - rent ... payable/paid/due/pay ... quarterly/termly/annually/yearly
    - rent ... quarterly/termly instalments/payments
    - pay rent quarterly/termly/annually/yearly
    - rent ... payable/paid/due/pay ... each/every/per quarter
  unclear_if:
    - three-monthly/six-monthly/half-yearly/quarterly/termly
    - every <period>

examples:
  - name: Monthly
    verdict: pass
    text: The rent is £14,400 a year, payable monthly in advance.
  - name: Quarterly
    verdict: fail
    text: The rent is payable quarterly in advance.
  - name: Not said
    verdict: unclear
    text: The Tenant shall pay the rent by standing order.
