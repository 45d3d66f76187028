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
    - term
    - periodic/rolling
  except_for:
    - after/end/expiry ... term
    - continue/become/arise
  passes_if:
    - is/creates periodic/rolling tenancy
    - is/creates assured/monthly/weekly periodic tenancy
    - tenancy is periodic from
    - no fixed term
  fails_if:
    - fixed/minimum/initial term of/is <period>
    - fixed term tenancy of/for <period>
    - for term of <period>
    - term <period>
    - term is <period>
    - term certain
    - <period> fixed term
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
