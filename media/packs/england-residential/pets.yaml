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
  reads: Consent is not unreasonably refused
  synonyms:
    pet: [animal, dog, cat]
    refuse: [withhold, withheld, decline]
  about: [pet]
  except_for:
    - assistance/guide dog/animal
  passes_if:
    - not unreasonably refuse
    - not to be unreasonably refuse
    - not refuse ... unreasonably
    - not refuse ... without good/reasonable reason/grounds
  fails_if:
    - no pets
    - pet ... not allowed/permitted/kept
    - not keep/have/bring ... pet
    - not to keep/have/bring ... pet
    - not permitted/allowed to keep/have ... pet
    - landlord ... not allow/permit/accept pet
    - pet ... is/are prohibited/forbidden/banned
    - absolute/sole discretion
    - refuse ... without giving reason
  excused_by:
    - unreasonably
    - without ... consent/permission
    - no/keep other/further/additional/more pet
  also:
    - reads: the answer is given in writing within 28 days
      at_most: 28 days
      by: landlord
      near:
        - answer/reply/respond/response/decide/decision/consider
        - request ... turned/refused ... good reason
        - request ... refused
      must_say: [writing/written]

examples:
  - name: Consent not unreasonably refused
    verdict: pass
    text: >
      The Tenant shall not keep a pet without consent, which will not be unreasonably refused. The Landlord will answer in writing within 28 days.
  - name: A ban
    verdict: fail
    text: No pets are allowed at the Property.
  - name: A slow answer
    verdict: fail
    text: The Landlord will answer a request to keep a pet within six weeks.
  - name: Consent, with no standard
    verdict: unclear
    text: The Tenant shall not keep a pet without the Landlord's consent.
