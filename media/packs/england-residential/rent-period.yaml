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
  reads: Each rent period is a month, or at most 28 days
  synonyms:
    payable: [paid, due, pay]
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
  about: [rent]
  except_for:
    - ground rent
    - increase/review/interest/arrears/unpaid/insert/equivalent
  passes_if:
    - rent ... payable ... monthly/weekly/fortnightly
    - rent ... payable ... each/every month/week
    - rent ... payable ... each/every calendar month
    - payable rent ... monthly/weekly/fortnightly
    - payable rent ... each/every month/week
    - rent ... monthly/weekly instalments/payments
    - rent ... <monthly> ... payable ... <ordinal>
    - rent ... <monthly>/<weekly> ... in advance
    - rent/rental period is/are monthly/weekly
    - rent/rental period begins/beginning/starts/starting ... each/every month/week
  fails_if:
    - rent ... payable ... quarterly/annually/yearly
    - rent ... quarterly instalments/payments
    - rent ... quarterly in advance
    - rent ... two/three/four instalments
    - rent ... two/three/four equal instalments
    - pay rent quarterly/annually/yearly
    - rent ... quarter days
  unclear_if_anywhere:
    - two/three/four/single/one instalments
    - termly/semester
    - pay/payable/due/paid/payment ... quarterly/annually/yearly
    - payable <period> in advance
    - in full in advance
    - lump sum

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
