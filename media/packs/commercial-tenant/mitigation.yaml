id: mitigation
title: Duty to mitigate
requirement: The landlord mitigates its damages after a default.
guidance: A duty to use reasonable efforts to relet is enough. A mere right to relet is unclear.
severity: medium
must_be_present: true
queries:
  - landlord mitigate damages relet

why_it_matters: >
  A landlord with no such duty may leave the space empty and claim the rent for the rest of the
  term.
wording: >
  Landlord shall use commercially reasonable efforts to mitigate its damages after a default by
  Tenant.
fallbacks:
  - >
    Landlord shall use commercially reasonable efforts to mitigate its damages after a default by
    Tenant, but may let its other vacant space first.
note_to_other_side: We ask that the landlord try to relet the space after a default.
internal_note: Some states impose this duty anyway, and others do not.

test:
  reads: mitigates its damages after a default
  about:
    - mitigate/mitigation ... damages/loss
    - duty/obligation/obligated/required to mitigate
    - relet/reletting/re-let/re-letting
  passes_if:
    - landlord shall/will/must/agrees ... efforts to mitigate/relet
    - landlord shall/will/must/agrees mitigate
    - landlord has duty/obligation to mitigate
    - landlord shall have duty/obligation to mitigate
    - each party shall ... efforts to mitigate
  fails_if:
    - landlord ... no duty/obligation to mitigate
    - tenant waives ... duty/obligation ... to mitigate
    - landlord ... not obligated/required/obliged to mitigate
  excused_by: [other ... space]

examples:
  - name: Reasonable efforts
    verdict: pass
    text: Landlord shall use reasonable efforts to mitigate its damages.
  - name: No duty
    verdict: fail
    text: Landlord has no duty to mitigate its damages.
  - name: Only a right
    verdict: unclear
    text: Landlord may relet the Premises.
