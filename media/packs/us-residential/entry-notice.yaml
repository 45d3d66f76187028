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
  doubt_outliers: true
  about:
    - enter/entry/access
    - come/go/coming/stop/drop/step in/into/inside/by/over
    - let landlord/ourselves/myself/itself in
    - admit/let landlord
    - inspect/inspection/visit
    - show premises/property/apartment/unit/home/house/dwelling/place/it
    - make ... available ... repairs/showings/inspection
    - showings
    - set foot
  near:
    - notice/notify/notification/warn
    - <period> ahead/before/beforehand/prior/advance/earlier
    - <period> in advance
    - heads up
    - tell/text/call/email/know/announce
  not_near:
    - last/final <period>
    - absent/absence/away/vacant/unoccupied
    - reschedule/cancel
    - <period> after/afterward/afterwards
    - enter into ... lease/agreement/renewal/contract
    - access card/code/device/fob/key
    - internet/pool/roof access
    - notice to landlord
    - respond/reply/repair/complete ... within <period>
    - last no more than <period>
  except_for:
    - emergency/urgent/danger/fire/flood/leak/imminent/exigent
    - risk/threat/harm to ... life/health/safety/property/person
    - prevent ... damage/injury/harm
    - with tenant consent/permission/agreement
    - at tenant request/invitation
    - yard/grounds/exterior/pool/gym/laundry/gate
    - common area
    - burst pipe
    - abandon/abandonment/surrendered/absence/vacated
    - is/are/been absent/away
    - court order
    - tenant requests/asks/invites
    - if/when/where/or tenant agrees/consents/approves
    - requested by tenant
    - tenant has requested/asked
    - impracticable/impractical
    - default/evict/eviction/terminate/termination
    - move-out/move-in/final inspection
    - walk-through
    - re-enter/retake
    - notice to quit
    - city/government/inspector/police
    - tow/towed/vehicle
    - shut/shutoff/interrupt/interruption
    - rent ... increase/raise/change
    - increase/raise/change rent
    - rules ... change/amend
    - deemed/considered/treated ... given/received/delivered/served
    - <period> after mailing/posting
    - <period> after ... mailed/deposited
    - intend/intention to sell
  fails_if:
    - without notice/notifying/warning/telling/calling/announcement
    - without prior/previous/advance/further/giving/providing/first/written ... notice/notifying/warning/telling
    - no ... notice/warning ... required/needed/necessary/given/owed/due
    - not required/obliged/obligated/need/have/promise ... notice/notify/warn/tell
    - no obligation/duty ... notice/notify
    - notice ... not required/needed/necessary
    - notice ... not be required/given
    - tenant ... waives ... notice
    - tenant ... not entitled ... notice
    - unannounced
    - notice/notify/tell/call/text ... same day
    - same day notice
    - need not ... notice/notify/warn/tell
    - whenever/as landlord wishes/likes/chooses/pleases
    - simply/just/merely/only by/after/on/upon knocking
    - knock ... is sufficient/enough
  unclear_if:
    - try/attempt/endeavor/aim/strive/efforts ... <period>
    - usually/normally/generally/ordinarily/typically ... <period>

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
