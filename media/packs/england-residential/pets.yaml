id: pets
title: Pets
requirement: >
  The tenant may ask to keep a pet. Consent is not unreasonably refused, and the answer is given in
  writing within 28 days.
guidance: >
  An outright ban fails, and so does consent at the landlord's sole discretion. A need for consent
  that does not say how it is decided is unclear.
severity: low
source:
  name: Renters' Rights Act 2025, section 11
  date: 2026-05-01
queries:
  - pets or animals consent

test:
  at_most: 28 days
  by: landlord
  synonyms:
    pet: [animal, dog, cat]
  about:
    - pet
  near:
    - answer/reply/respond/response/decide/decision
  except_for:
    - assistance/guide dog/animal
    - alteration/assign/sublet/decorate
  not_near:
    - keep/bring ... without/unless ... consent/permission/approval/agree
    - allowed/permitted/kept/prohibited/forbidden ... without/unless ... consent/permission/approval/agree
  passes_if:
    - not unreasonably withheld/withhold/refused/refuse
    - not to be unreasonably withheld/refused
    - not withheld/refused unreasonably
  fails_if:
    - no pet ... allowed/permitted/kept
    - pet ... not allowed/permitted
    - not keep ... pet
    - not to keep/bring ... pet
    - pet ... is/are prohibited/forbidden
    - absolute/sole discretion

examples:
  - name: Consent not unreasonably refused
    verdict: pass
    text: The Tenant shall not keep a pet without consent, which will not be unreasonably refused.
  - name: A ban
    verdict: fail
    text: No pets are allowed at the Property.
  - name: A slow answer
    verdict: fail
    text: The Landlord will answer a request to keep a pet within six weeks.
  - name: Consent, with no standard
    verdict: unclear
    text: The Tenant shall not keep a pet without the Landlord's consent.
