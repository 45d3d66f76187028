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
  reads: A fixed term has no effect
  synonyms:
    periodic: [rolling]
    january: # or any other month
      [February, March, April, 31 May, June, July, August, September, October, November, December]
  about: [term/tenancy/period, periodic, fixed/let/lets]
  except_for:
    - end/expiry of ... term
    - called/abolish/abolition
    - no longer
    - absent/empty/unoccupied/guest/visitor/sublet/arrears/ground/store
  not_near:
    # The length of one period, or of a notice
    - rent/rental/each period
    - <period> notice
  passes_if:
    - is/creates/grants periodic tenancy
    - is/creates/grants assured/monthly/weekly periodic tenancy
    - is/creates/grants periodic assured/monthly tenancy
    - is/creates/grants monthly periodic assured tenancy
    - lets ... periodic basis/tenancy
    - tenancy is periodic
    - tenancy ... runs/rolls from month to month
    - assured periodic tenancy agreement
    - no fixed/minimum term
  fails_if:
    - fixed/minimum/initial term/period/stay of/is <period>
    - fixed term tenancy of/for <period>
    - for term of <period>
    - term <period>
    - term is <period>
    - term certain
    - term means fixed term
    - <period> fixed/minimum term
    - landlord lets ... for <period>
    - let/lets ... for period of <period>
    - tenancy period/length <period>
    - tenancy is/lasts/runs for <period>
    - tenancy is/lasts/runs for minimum of <period>
    - this is ... fixed term ... tenancy
    - tenancy/agreement is fixed term
    - fixed term ... starting/commencing/beginning/from ... ending/expiring/until
    - term from ... to/until ... January
    - tenancy/term begins/starts/commences ... ends/expires on ... January
  unclear_if_anywhere:
    - not ... during/within/in/before first <period>
    - fixed/minimum term
    - end/expiry date ... January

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
