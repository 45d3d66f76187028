id: change-of-control
title: Change of control
requirement: A change of control of the tenant does not need the landlord's consent.
guidance: >
  Fail if a sale of the tenant's shares counts as an assignment. An exception for mergers,
  affiliates or listed shares alone is unclear.
severity: high
queries:
  - change of control transfer of stock deemed assignment

why_it_matters: The landlord could hold up a sale of the business or a round of funding.
wording: A change of control of Tenant is not an assignment, and does not need Landlord's consent.
fallbacks:
  - >
    A change of control of Tenant does not need Landlord's consent if Tenant's net worth is not
    reduced by it and Tenant gives notice within thirty (30) days after it.
note_to_other_side: >
  We ask that changes in the tenant's ownership not need consent, since the tenant stays liable.
internal_note: Ask the client about any planned sale or funding before conceding this.

test:
  reads: does not need the landlord's consent
  synonyms:
    control: [ownership]
  about:
    - change of/in control
    - change in ... control of
    - voting/controlling stock/shares/interest
    - merger/affiliate
  except_for: [control of landlord]
  passes_if:
    - change of/in control ... not ... assignment/consent
    - merger/affiliate/stock/shares ... not ... deemed/constitute/require ... assignment/transfer/consent
    - without ... consent ... merger/affiliate
  must_say: [change of/in control]
  fails_if:
    - change of/in control ... deemed/constitute/is ... assignment/transfer
    - change in ... control of ... deemed/constitute ... assignment
    - change of/in control ... requires/needs ... consent
    - voting/controlling stock/shares/interest ... deemed/constitute ... assignment
  excused_by:
    - merger/affiliate/publicly/permitted

examples:
  - name: Left free
    verdict: pass
    text: A change of control of Tenant is not an assignment.
  - name: Deemed an assignment
    verdict: fail
    text: A change in control of Tenant shall be deemed an assignment of this Lease.
  - name: Only a duty to tell
    verdict: unclear
    text: Tenant shall tell Landlord of any change of control.
