id: holding-deposit
title: Holding deposit
requirement: A holding deposit is at most one week's rent.
guidance: >
  The tenancy deposit is another matter. Most agreements do not mention a holding deposit, which is
  unclear.
severity: medium
source:
  name: Tenant Fees Act 2019, Schedule 1, paragraph 3
  date: 2026-05-01
queries:
  - holding deposit

test:
  at_most: 1 week's rent
  about:
    - holding/reservation deposit/fee/payment
  not_near:
    - tenancy/security deposit
  except_for:
    - tenant fees act

examples:
  - name: One week
    verdict: pass
    text: The rent is £1,300 pcm. The Tenant has paid a holding deposit of £300.
  - name: Two weeks
    verdict: fail
    text: A holding deposit of two weeks' rent reserves the Property.
  - name: Only a tenancy deposit
    verdict: unclear
    text: The tenancy deposit is five weeks' rent.
