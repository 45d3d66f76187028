id: inspection-notice
title: Notice of an inspection
requirement: >
  The landlord enters to inspect only at reasonable times, on at least 24 hours' written notice.
guidance: >
  Entry in an emergency does not count. "Reasonable notice" is unclear, and so is notice that need
  not be in writing.
severity: medium
source:
  name: Landlord and Tenant Act 1985, section 11(6)
  date: 2026-05-01
queries:
  - landlord access to inspect on written notice

test:
  at_least: 24 hours
  by: landlord
  doubt_outliers: true
  about:
    - enter/entry/access
    - inspect/inspection/visit
    - come/go in/into
    - let landlord in
  near:
    - notice/notify/notification/warning
    - <period> before/beforehand
    - <period> in advance
  not_near:
    - last/final <period>
    - absent/absence/away/vacant/unoccupied
    - enter into ... agreement/lease/amendment/contract
    - within <period>
  except_for:
    - emergency/urgent/danger
    - abandon/abandonment/unoccupied
    - re-enter/re-entry/possession/terminate/termination/default
    - common/communal/shared area/parts
    - intend/intention to sell
  must_say:
    - <period> written
    - <period> prior/previous/advance/clear written
    - <period> in writing
    - written notice/notification/warning ... <period>
    - notice/notify/notification/warning/tell/know ... writing/letter/email/e-mail
    - write to ... <period>
    - email tenant ... <period>
  fails_if:
    - enter/access/inspect ... without notice
    - enter/access/inspect ... without prior/previous/advance/giving notice
    - without notice ... enter/access/inspect
    - without prior/previous/advance/giving notice ... enter/access/inspect
    - landlord ... need not give notice
    - enter/access/inspect ... with or without notice
    - landlord may enter ... no notice is required/needed
  unclear_if:
    - try/attempt/endeavour/aim/efforts ... <period>
    - usually/normally/generally ... <period>
    - where/if/whenever possible/practicable
    - written/writing or ... verbal/verbally/oral/orally/phone/telephone
    - day or night
    - enter/inspect ... at any time/hour

examples:
  - name: Twenty-four hours in writing
    verdict: pass
    text: The Tenant must allow the Landlord to inspect on at least 24 hours' written notice.
  - name: No notice
    verdict: fail
    text: The Landlord may enter the Property at any time without notice.
  - name: Not in writing
    verdict: unclear
    text: The Landlord may inspect the Property on 24 hours' notice.
