id: rent-increases
title: Rent increases
requirement: >
  The rent rises only by the statutory notice, of at least two months. A rent-increase clause has no
  effect.
guidance: >
  Fail for a clause that raises the rent by an index, a percentage or a review, or on shorter
  notice.
severity: medium
source:
  name: Renters' Rights Act 2025, section 6
  date: 2026-05-01
queries:
  - rent increase or review
  - section 13 notice

test:
  at_least: 2 months
  by: landlord
  synonyms:
    increase: [rise, raise, go up, goes up, uplift]
  about:
    - rent ... increase/review/adjust
    - increase/review ... rent
    - new rent
    - rent up
    - increase to <monthly>/<weekly>
  near:
    - notice/warning
  except_for:
    - terminate/quit/possession
    - no effect
  must_say:
    - section 13
    - statutory
    - form 4A
  passes_if:
    - increase ... under/with/by/using/following ... section 13
  fails_if:
    - increase/review/adjust ... rpi/cpi/index/inflation
    - increase ... by <percentage>
    - increase ... by up to <percentage>
    - increase by/to <sum>
    - increase automatically
    - automatically increase
    - rent shall/will be reviewed/increased ... anniversary/annually/yearly/market
    - anniversary ... rent shall/will be reviewed/increased
    - annual/yearly increase of <percentage>
  excused_by:
    - only ... section 13
    - using/by section 13 notice/procedure
  unclear_if_anywhere: [rpi/cpi/inflation, price/prices index]

examples:
  - name: The statutory notice
    verdict: pass
    text: >
      The Landlord may increase the rent only by two months' notice under section 13 of the Housing
      Act 1988.
  - name: An index
    verdict: fail
    text: The rent will increase each year in line with the Retail Prices Index.
  - name: Short notice
    verdict: fail
    text: The Landlord may increase the rent on one month's notice.
  - name: Silent on how
    verdict: unclear
    text: The Tenant will be told of any increase in the rent.
