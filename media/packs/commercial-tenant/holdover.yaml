id: holdover
title: Holdover rent
requirement: Holdover rent is at most 150% of the last rent.
guidance: >
  Judge the highest rate that the lease allows. A multiple of the market rent is unclear. Damages
  for a late departure are another matter.
severity: medium
queries:
  - holding over rent

why_it_matters: A move that slips by a few weeks can cost months of rent at a penalty rate.
wording: >
  If Tenant holds over after this Lease ends, Tenant shall pay rent at one hundred fifty percent
  (150%) of the last Base Rent.
fallbacks:
  - >
    If Tenant holds over after this Lease ends, Tenant shall pay rent at one hundred fifty percent
    (150%) of the last Base Rent for the first sixty (60) days, and at two hundred percent (200%)
    after that.
note_to_other_side: >
  We ask for holdover rent of no more than 150%, which is incentive enough to leave on time.
internal_note: >
  Consequential damages matter more than the rate. Try to have them start only after 60 days.

test:
  reads: Holdover rent
  at_most: 150%
  about:
    - holdover
    - hold/holding over
    - hold/remain/retain/continue ... possession ... after/beyond ... expiration/termination/end
    - continue to occupy ... after ... expiration/termination
    - tenant/tenancy at sufferance
  not_near: [interest]

examples:
  - name: At the limit
    verdict: pass
    text: If Tenant holds over, Tenant shall pay rent equal to 150% of the Base Rent.
  - name: Double rent
    verdict: fail
    text: During any holdover, the rent is twice the monthly rent.
  - name: Tied to the market
    verdict: unclear
    text: Holdover rent is 125% of the fair market value of the Premises.
