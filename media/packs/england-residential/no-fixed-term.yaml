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
  synonyms:
    periodic: [rolling]
    january: # or any other month
      [February, March, April, 31 May, June, July, August, September, October, November, December]
  about:
    - term/tenancy/period
    - periodic
    - fixed/let/lets/runs/stay
  except_for:
    - after/end/expiry/following term
    - after/end/expiry/following fixed/initial term
    - end/expiry of ... term
    - called
    - abolish/abolition
    - earlier/previous/former agreement/tenancy
    - absent/empty/unoccupied/guest/visitor/sublet/arrears/ground
  not_near:
    # A tenancy that only becomes periodic
    - continues/remains/stays ... as/on ... periodic
    - becomes/arises ... periodic
    - periodic ... arises
    - after/thereafter/afterwards/end/expiry/expires/once/when ... periodic
    - after/thereafter/afterwards/end/expiry/expires/once/when ... month to month
    - after/thereafter/afterwards/end/expiry/expires/once/when ... monthly/weekly basis
    # The length of one period, or of a notice
    - rent/rental/each period
    - each tenancy period
    - tenancy period ... one month
    - <period> notice
    - <period> written notice
  passes_if:
    - is/creates/have periodic tenancy
    - is/creates/have assured/monthly/weekly periodic tenancy
    - is/creates/have periodic assured/monthly tenancy
    - is/creates/have periodic monthly assured tenancy
    - let/lets ... on/as assured periodic
    - lets ... on periodic basis
    - lets ... on monthly/weekly periodic basis
    - tenancy/agreement is/will/shall periodic
    - tenancy ... is periodic from
    - tenancy ... runs/continues/rolls from month to month
    - tenancy ... runs/continues on monthly/weekly basis
    - type of tenancy assured periodic
    - tenancy type assured periodic
    - assured periodic tenancy agreement
    - no fixed/minimum term
    - no fixed end/expiry date
    - grants ... assured periodic tenancy
    - tenancy ... has no end date
  fails_if:
    - fixed/minimum/initial term/period/stay of/is <period>
    - fixed/minimum/initial term/period <period>
    - fixed term tenancy of/for <period>
    - fixed for <period>
    - for term of <period>
    - term <period>
    - term is <period>
    - term certain
    - term means fixed term
    - <period> fixed/minimum term
    - <period> tenancy
    - landlord lets ... for <period>
    - is/to let ... for <period>
    - let/lets/tenancy ... for period of <period>
    - tenancy period/length ... <period>
    - length/duration of tenancy <period>
    - tenancy for <period>
    - tenancy is/lasts/runs for <period>
    - tenancy will/shall last/run for <period>
    - tenancy lasts <period>
    - tenant ... stay for at least <period>
    - tenancy is/lasts/runs for minimum of <period>
    - creates/grants ... fixed term ... tenancy
    - this is ... fixed term ... tenancy
    - tenancy/agreement is fixed term
    - fixed term ... starting/commencing/beginning/from ... ending/expiring/until
    - term from ... to/until ... January
    - tenancy/term runs from ... to/until ... January
    - tenancy/term begins/starts/commences ... ends/expires on ... January
    - fixed term ending/expiring on
    - fixed term ... January ... to/until ... January
  unclear_if:
    - thereafter/afterwards/then
  unclear_if_anywhere:
    - not ... notice/leave/end ... during/within/in first <period>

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
