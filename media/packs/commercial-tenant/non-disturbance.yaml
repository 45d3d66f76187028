id: non-disturbance
title: Non-disturbance
requirement: Subordination to a mortgage is conditional on a non-disturbance agreement.
guidance: >
  Fail if the lease is subordinate whether or not the lender agrees. A promise only to try to get an
  agreement is unclear.
severity: high
queries:
  - subordination non-disturbance agreement mortgage

why_it_matters: >
  If the landlord's lender forecloses, it could end a subordinate lease although the tenant has
  paid.
wording: >
  This Lease is subordinate to a mortgage only if its holder gives Tenant a non-disturbance
  agreement.
fallbacks:
  - >
    Landlord shall use commercially reasonable efforts to obtain a non-disturbance agreement from
    each present holder of a mortgage. This Lease is subordinate to a later mortgage only if its
    holder gives one.
note_to_other_side: >
  The tenant will subordinate in return for the lender's agreement not to disturb it.
internal_note: It matters most where the tenant pays for the fit-out.

test:
  reads: Subordination to a mortgage is conditional
  synonyms:
    snda: [non-disturbance, not to disturb]
  about: [subordinate/subordination, snda]
  passes_if:
    - subject/conditioned/conditional/contingent to/on/upon ... receipt/receiving/delivery ... snda
    - subordinate ... only if ... snda
    - subordinate ... provided ... snda
  fails_if:
    - subordinate ... whether or not ... snda
    - landlord ... no obligation/duty ... snda
    - landlord ... not required/obligated ... snda

examples:
  - name: A condition
    verdict: pass
    text: >
      The subordination of this Lease is conditioned on Tenant's receipt of a non-disturbance
      agreement.
  - name: No duty to get one
    verdict: fail
    text: Landlord has no obligation to obtain a non-disturbance agreement.
  - name: Only efforts
    verdict: unclear
    text: Landlord shall use reasonable efforts to obtain a non-disturbance agreement.
