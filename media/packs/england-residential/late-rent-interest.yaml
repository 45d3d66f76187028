id: late-rent-interest
title: Interest on late rent
requirement: Interest on late rent is at most 3% over the Bank of England's base rate.
guidance: >
  A flat rate is unclear, since the answer changes with the base rate. So is a small margin over
  another bank's rate.
severity: medium
source:
  name: Tenant Fees Act 2019, Schedule 1, paragraph 4
  date: 2026-05-01
queries:
  - interest on late rent above base rate

test:
  reads: Interest on late rent
  at_most: 3%
  about: [interest]
  near:
    - <percentage> above/over ... base/rate
    - base/bank/England rate plus <percentage>
  must_say:
    - <percentage> ... Bank of England
    - Bank of England ... <percentage>

examples:
  - name: Three per cent
    verdict: pass
    text: Interest on overdue rent is 3% above the Bank of England's base rate.
  - name: Four per cent
    verdict: fail
    text: The Tenant shall pay interest at four per cent per annum over base rate on late rent.
  - name: A flat rate
    verdict: unclear
    text: Late rent bears interest at 6% a year.
