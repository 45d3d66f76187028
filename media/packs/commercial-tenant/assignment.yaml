id: assignment
title: Assignment and subletting
requirement: Consent to an assignment or a sublease is not unreasonably withheld.
guidance: >
  Fail if consent is at the landlord's sole discretion. A need for consent that does not say how it
  is decided is unclear.
severity: high
must_be_present: true
queries:
  - assignment subletting consent unreasonably withheld

why_it_matters: A tenant that cannot assign or sublet must pay for space that it no longer needs.
wording: >
  Landlord shall not unreasonably withhold, condition or delay its consent to an assignment of this
  Lease or a sublease of the Premises.
fallbacks:
  - >
    Landlord shall not unreasonably withhold its consent to an assignment or a sublease, and may
    take account of the proposed use and of the finances of the incoming party.
note_to_other_side: >
  We ask that consent to an assignment or a sublease not be unreasonably withheld.
internal_note: Check for a right to recapture the space, which can undo this protection.

test:
  reads: Consent to an assignment or a sublease
  about:
    - assign/assignment ... lease
    - sublet/subletting/sublease
    - consent to/of ... assignment/transfer
    - assignment and/or
  except_for:
    - alterations/improvements/signs/signage/parking
    - option/guarantor/letter
    - assignment ... by landlord
  passes_if:
    - not unreasonably withhold/withheld/refuse/refused
    - not to unreasonably withhold/withheld/refuse
  fails_if:
    - consent ... sole/absolute discretion
    - withhold/withheld ... sole/absolute discretion
    - consent ... sole and absolute discretion
    - withhold/withheld ... arbitrarily
  must_say: [assign/transfer]
  unclear_if:
    - head/master/prime landlord # whose consent may have no such limit
    - consent to sublease/subletting # and perhaps not to an assignment

examples:
  - name: Reasonable consent
    verdict: pass
    text: >
      Tenant shall not assign this Lease or sublet without Landlord's consent, which shall not be
      unreasonably withheld.
  - name: Sole discretion
    verdict: fail
    text: >
      Any sublease needs Landlord's consent, which Landlord may withhold in its sole discretion.
  - name: No standard
    verdict: unclear
    text: Tenant shall not assign this Lease without Landlord's consent.
