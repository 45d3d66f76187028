id: deposit-cap
title: Tenancy deposit
requirement: >
  The deposit is at most five weeks' rent, or six where the annual rent is £50,000 or more.
guidance: >
  A week's rent is the annual rent divided by 52. Quote the deposit and the rent. A holding deposit
  is another matter, and a note that only recites the legal limit is not the deposit.
severity: high
source:
  name: Tenant Fees Act 2019, Schedule 1, paragraph 2
  date: 2026-05-01
queries:
  - amount of the deposit
  - rent per month

test:
  at_most: 5 weeks' rent
  high_rent:
    from: £50,000 a year
    limit: 6 weeks' rent
  about: [deposit/bond, as security]
  not_near:
    - holding deposit
    - not ... more than <sum> # a ceiling is not the deposit
    - not ... exceed ... <sum>
    - capped/limited at/to <sum>
  except_for:
    - tenant fees act
    - annual rent ... less/more/under/over/below/above/exceeds

examples:
  - name: Exactly five weeks
    verdict: pass
    text: The rent is £1,300 per calendar month. The deposit is £1,500.
  - name: A pound too much
    verdict: fail
    text: The rent is £1,300 per calendar month. The deposit is £1,501.
  - name: Six weeks on a high rent
    verdict: pass
    text: The rent is £1,000 per week. The deposit is £6,000.
  - name: No rent to compare with
    verdict: unclear
    text: The deposit is £1,500.
