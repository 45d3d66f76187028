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
  synonyms:
    late: [overdue, unpaid, outstanding, arrears]
  about: [interest]
  near:
    - <period> late
    - <period> or more late
    - <period> in arrears
    - <period> after/of/from/past ... due
    - more than <period>
    - late for/by/after <period>
    - over <period>
    - not paid/received ... within <period>
  except_for:
    - possession/re-enter/forfeit/terminate
    - deposit
  fails_if:
    - if/where ... not paid/received ... interest ... from ... date/day
    - if/where ... late ... interest ... from ... date/day
    - interest ... from/starting ... due
    - interest ... from ... day ... late
  excused_by:
    - <period> # the days of grace, after which interest may be backdated
    - <ordinal> day
    - tenant fees act
    - grace/fortnight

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
