id: entry-notice
title: Notice of entry
requirement: Except in an emergency, the landlord gives at least 24 hours' notice before entering.
guidance: >
  Entry without notice for anything routine fails. Entry in an emergency, after abandonment or at
  the tenant's request does not count. "Reasonable notice", or a bare "as the law requires", is
  unclear.
severity: medium
queries:
  - landlord may enter the premises notice
  - right of entry access inspection
must_be_present: true

why_it_matters: Without notice, the landlord may walk into the tenant's home at any time.
wording: >
  Except in an emergency, Landlord shall give Tenant at least twenty-four (24) hours' notice before
  entering the Premises.
fallbacks:
  - >
    Except in an emergency or to make a repair that Tenant has requested, Landlord shall give Tenant
    at least twenty-four (24) hours' notice before entering the Premises.
note_to_other_side: The tenant asks for a day's notice of entry. Emergencies are not affected.
internal_note: Notice by text or email is acceptable.

test:
  at_least: 24 hours
  by: landlord
  about:
    - enter/entry/access
    - come/go/coming/going/stop in/into/inside/by
    - inspect/inspection/visit
    - show/exhibit premises/property/apartment/unit/home/house
    - showings/viewings
    - make/for repairs/maintenance
  near:
    - notice/notify/notification/warn
    - <period> ahead/before/beforehand/prior/advance/earlier
    - <period> in advance
    - <period> or more before
    - tell/text/call/email/telephone
  except_for:
    - urgent/danger/fire/flood/leak
    - risk/threat ... life/safety/property
    - abandon/abandonment/absent/absence/away
    - tenant consent/permission/request
    - if tenant agrees
    - tenant has/have requested/asked
    - yard/exterior/common
    - court order
    - default/evict/re-enter/terminate
  must_say: [enter/access/come/go/stop/visit/inspect/let]
  fails_if:
    - without notice/notifying/warning/telling
    - without prior/advance/giving/first/written ... notice/notification/notifying/warning
    - no ... notice/warning ... required/needed/necessary/given
    - not required/obliged/obligated/need/have ... notice/notify/warn/tell
    - need not ... notice/notify/warn/warning/tell
    - notice ... not required/needed/necessary
    - tenant ... waives ... notice
    - unannounced

examples:
  - name: Two days, with an emergency exception
    verdict: pass
    text: >
      Landlord may enter on two days' notice. In an emergency Landlord may enter without notice.
  - name: No notice
    verdict: fail
    text: Landlord may enter the Premises at any time without prior notice.
  - name: Reasonable notice
    verdict: unclear
    text: Landlord may enter upon reasonable notice to make repairs.
