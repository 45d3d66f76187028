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
  about: [enter/entry/access, inspect/inspection/visit/view]
  near:
    - notice/notify/notification
    - <period> before/beforehand
    - <period> in advance
  except_for:
    - emergency/urgent/danger
    - abandon/abandonment/unoccupied/absent/absence
    - re-enter/re-entry/possession/terminate/default
    - common/communal/shared area/parts
  must_say:
    - <period> written
    - <period> prior/previous/advance/clear written
    - written notice ... <period>
    - notice/notify ... writing/letter/email
  fails_if:
    - enter/access/inspect ... without notice
    - enter/access/inspect ... without prior/advance/giving notice
    - without notice ... enter/access/inspect
    - without prior/advance/giving notice ... enter/access/inspect
    - landlord ... need not give notice
    - no notice is required/needed
  also:
    - reads: only at reasonable times
      passes_if:
        - reasonable/convenient time/hour

examples:
  - name: Twenty-four hours in writing
    verdict: pass
    text: >
      The Landlord may inspect at reasonable times on at least 24 hours' written notice.
  - name: No notice
    verdict: fail
    text: The Landlord may enter the Property at any time without notice.
  - name: Not in writing
    verdict: unclear
    text: The Landlord may inspect the Property on 24 hours' notice.
