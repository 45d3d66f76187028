id: late-rent-grace
title: Days before interest is charged
requirement: Interest is charged only once rent has been unpaid for 14 days.
guidance: Once the 14 days have passed, interest may run from the day on which the rent fell due.
severity: low
source:
  name: Tenant Fees Act 2019, Schedule 1, paragraph 4
  date: 2026-05-01
queries:
  - interest when rent is days overdue

test:
  at_least: 14 days
  about:
    - interest
  near:
    - <period> late/overdue/unpaid
    - <period> or more late/overdue
    - <period> in arrears
    - <period> after/of ... due
    - more than <period>
    - unpaid/outstanding/overdue/arrears for/by/after <period>
    - not paid/received ... within <period>
  except_for:
    - possession/re-enter/forfeit/terminate
    - deposit

examples:
  - name: Fourteen days
    verdict: pass
    text: Interest is payable on any rent that is more than 14 days overdue.
  - name: Seven days
    verdict: fail
    text: If rent remains unpaid for seven days, the Tenant shall pay interest on it.
  - name: No period
    verdict: unclear
    text: The Tenant shall pay interest on late rent.
