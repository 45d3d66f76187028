id: termination-notice
title: Landlord's notice to end the tenancy
requirement: >
  The landlord gives at least 60 days' written notice to end the tenancy, or decline to renew it,
  without cause.
guidance: >
  The tenant's own notice does not count, nor does a notice for breach, casualty or a rent increase.
  A notice that either party may give does. "Reasonable notice", or a bare "as the law requires", is
  unclear.
severity: high
queries:
  - landlord may terminate tenancy written notice
  - notice of non-renewal month-to-month
must_be_present: true

why_it_matters: Short notice leaves the tenant too little time to find another home.
wording: >
  Landlord shall give Tenant at least sixty (60) days' written notice to terminate this Lease, or
  decline to renew it, without cause.
fallbacks:
  - >
    Landlord shall give Tenant at least forty-five (45) days' written notice to terminate this
    Lease, or decline to renew it, without cause.
note_to_other_side: The tenant needs sixty days to find another home and move.
internal_note: Offer the same notice from the tenant in return.

test:
  at_least: 60 days
  by: landlord
  about:
    - terminate/termination/discontinue/cancel/end
    - renew/renewal
    - notice to quit/vacate/leave
    - ask/need/require tenant to leave/move/vacate
  near:
    - notice/notify/notification
    - <period> ahead/before/beforehand/prior/advance
    - <period> in advance
    - letter/writing
  except_for:
    - default/breach/violation/violate/cure/evict/eviction
    - for cause
    - non payment/compliance
    - unpaid/overdue/late
    - fails/failure to pay/comply/perform
    - illegal/unlawful/criminal/nuisance
    - casualty/fire/destroyed/destruction/damaged/condemned/condemnation/uninhabitable/untenantable
    - eminent domain
    - military/servicemember/death/abandon/abandonment
    - increase/raise/change ... rent/terms/rules
    - enter/inspect/show/deposit
    - deliver possession
  must_say:
    - written/writing/write/letter
  fails_if:
    - landlord ... terminate/end ... without notice
    - landlord ... terminate/end ... without prior/advance/written notice
    - landlord ... not required/obliged/obligated/need ... notice
    - notice ... may be oral/verbal

examples:
  - name: Either party, ninety days
    verdict: pass
    text: Either party may end the tenancy by giving ninety (90) days' written notice.
  - name: The tenant's own notice is a decoy
    verdict: fail
    text: >
      Tenant may terminate this Lease on 60 days' written notice, and Landlord may do so on 30 days'
      written notice.
  - name: Only a notice for breach
    verdict: unclear
    text: If Tenant defaults, Landlord may terminate this Lease on ten days' written notice.
