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
    refuse: [withhold, withheld, decline]
    consent: [permission, approval, agree, licence, say]
  about:
    - pet
  near:
    - answer/reply/respond/response/decide/decision/consider
    - write back
  except_for:
    - assistance/guide dog/animal
    - alteration/assign/sublet/decorate/picture
    - lead/leash/gym/unattended/foul
    - common/communal/shared area/parts/spaces
    - dangerous/nuisance
  not_near:
    - no/not ... without/unless/until/except/save ... consent
    - keep/bring ... without/unless/until/except/save ... consent
    - no pet deposit/fee/rent
    - allowed/permitted/kept/prohibited/forbidden ... without/unless/until ... consent
  must_say:
    - unreasonably
    - good/reasonable reason/grounds
  passes_if:
    - not unreasonably refuse
    - not to be unreasonably refuse
    - not refuse ... unreasonably
    - not refuse/say ... without good/reasonable reason/grounds
  fails_if:
    - no pet ... allowed/permitted/kept
    - no pets
    - pet ... not allowed/permitted
    - pet ... not be kept
    - not keep ... pet
    - not have pet
    - not to keep/bring ... pet
    - landlord ... not allow/permit/accept pet
    - pet ... is/are prohibited/forbidden/banned
    - request ... not considered
    - absolute/sole discretion
    - refuse ... for reason
    - refuse ... without giving reason
    - not permitted/allowed to keep/have ... pet
  excused_by:
    - unreasonably
    - no/keep other/further/additional/more pet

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
