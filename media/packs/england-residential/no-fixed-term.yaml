id: no-fixed-term
title: No fixed term
requirement: The tenancy is periodic. A fixed term has no effect.
guidance: >
  Fail if the agreement grants a fixed or minimum term, even if the tenancy becomes periodic
  afterwards.
severity: high
source:
  name: Renters' Rights Act 2025, section 1
  date: 2026-05-01
queries:
  - fixed term of the tenancy
  - periodic tenancy

test:
  about:
    - term/tenancy/period
    - periodic/rolling
  except_for:
    - after/end/expiry ... term
    - becomes/arises/called
    - continues/remains/stays ... as/on ... periodic/rolling
  passes_if:
    - is/creates periodic/rolling tenancy
    - is/creates assured/monthly/weekly periodic tenancy
    - tenancy is periodic from
    - type of tenancy assured periodic
    - lets ... on periodic/rolling basis
    - lets ... on monthly/weekly periodic/rolling basis
    - no fixed/minimum term
  fails_if:
    - fixed/minimum/initial term/period of/is <period>
    - fixed term tenancy of/for <period>
    - for term of <period>
    - term <period>
    - term is <period>
    - term certain
    - <period> fixed/minimum term
    - <period> tenancy
    - tenancy period/length <period>
    - tenancy for <period>
    - tenancy is/lasts/runs for <period>
    - tenancy is/lasts/runs for minimum of <period>
    - term means fixed term
    - creates/grants ... fixed term ... tenancy
    - this is ... fixed term ... tenancy
    - tenancy/agreement is fixed term
    - fixed term ... starting/commencing/beginning/from ... ending/expiring/until

examples:
  - name: Periodic from the start
    verdict: pass
    text: This is an assured periodic tenancy, running from month to month.
  - name: Twelve months
    verdict: fail
    text: The Property is let for a fixed term of 12 months.
  - name: Silent
    verdict: unclear
    text: The tenancy starts on 1 June 2026.
