id: tenant-notice
title: Tenant's notice
requirement: >
  The tenant may end the tenancy on two months' notice, or less if that is agreed in writing.
guidance: The landlord's own notice does not count.
severity: medium
source:
  name: Renters' Rights Act 2025, section 20
  date: 2026-05-01
queries:
  - tenant notice to end the tenancy

test:
  at_most: 2 months
  by: tenant
  about:
    - terminate/termination/determine/end
    - leave/leaving/quit/vacate
    - move/moving out
    - break clause
    - tenant notice period
  near: [notice]
  not_near: [receiving <period>]
  except_for:
    - breach/fail/arrears/default/fire/uninhabitable/destroyed/damaged
    - increase/review/access/inspect/deposit
    - section 8/21
    - empty/unoccupied/vacant/absent/away
  unclear_if:
    - <period> before/prior ... end/expiry date # it only ends a fixed term on time
    - at/on end/expiry of term
    - last day of ... term
  unclear_if_anywhere:
    - not ... notice/leave/end/expire ... during/within/in/before ... <period>/term
    - fixed/minimum term of <period>

examples:
  - name: Two months
    verdict: pass
    text: The Tenant may end the tenancy by giving two months' written notice.
  - name: Three months
    verdict: fail
    text: The Tenant must give at least three months' notice to terminate.
  - name: Only the landlord's notice
    verdict: unclear
    text: The Landlord may terminate on four months' notice.
