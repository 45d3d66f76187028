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
  doubt_outliers: true
  about:
    - terminate/termination
    - cancel/discontinue ... tenancy/lease/sublease/contract/agreement/arrangement/it
    - renew/renewal
    - end/ending ... tenancy/lease/sublease/contract/agreement/arrangement/rental/occupancy/it/things
    - tenancy/lease/agreement/arrangement ... ended
    - notice to quit/vacate/leave/end
    - ask/need/want/require tenant to leave/move/vacate/go
    - recover/retake/regain/reclaim possession/premises/property/house/home/unit/apartment
    - take/want/need ... back
    - month to month
    - ending
  near:
    - notice/notify/notification/warning
    - <period> ahead/before/beforehand/prior/advance/earlier
    - <period> in advance
    - tell/letter/know/writing
  not_near:
    - first/last/final <period>
    - term/terms of <period>
    - <period> term/lease/renewal/period/tenancy
    - renew/renews/continue/extend ... for <period>
    - successive <period>
    - period ending <period>
    - notify/notice/notifying ... within <period>
    - shall/may/if within <period>
    - for period of <period>
    - <period> after/from/of start/commencement/beginning/signing/move-in
    - within <period> after/of receipt/receiving
  except_for:
    - default/breach/violation/violate/cure/remedy/evict/eviction
    - for cause
    - non payment/compliance
    - unpaid/overdue/late
    - fails/failure to pay/comply/perform
    - not pay/paid
    - illegal/unlawful/criminal/nuisance/false
    - casualty/fire/destroyed/destruction/damaged/condemned/condemnation/uninhabitable/untenantable
    - eminent domain
    - military/servicemember/death/dies/violence
    - increase/raise/change/adjust/modify ... rent/terms/rules
    - rent increase/change/adjustment
    - enter/entry/inspect/inspection/show
    - deposit
    - abandon/abandonment
    - deliver possession
    - parking/storage/garage/pet/insurance/policy
    - break/broke/breaking ... rule/lease/agreement/terms/promise/law
    - behind/miss/missed ... rent/payment
    - stop paying
    - misconduct/disturb/disturbance/threat/dangerous/drug
    - rent ... increased/raised/changed/adjusted
    - if/should/event tenant ... landlord may terminate/end/cancel
    - remind/reminder/request
    - renewal offer/rent/rate
    - rebuild/restore
    - letter of credit
    - ground lease
    - assign/assignment/sublet
    - belongings/dispose/stored
    - left behind
    - deemed/considered/treated ... given/received/delivered/served
    - <period> after mailing
    - utility/service/privilege/autopay/guaranty/guarantor/amenity
  must_say:
    - written/writing/write/letter/mail
  fails_if:
    - landlord ... terminate/end ... without notice
    - landlord ... terminate/end ... without prior/advance/written notice
    - landlord ... not required/obliged/obligated/need ... notice
    - notice ... may be oral/verbal
    - oral/verbal/orally/verbally ... sufficient/suffices/enough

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
