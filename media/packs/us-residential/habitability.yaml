id: habitability
title: Habitability
requirement: The landlord undertakes to keep the home habitable.
guidance: >
  Fail if the warranty of habitability is waived or disclaimed, or the duty is shifted to the
  tenant. The tenant's ordinary housekeeping shifts nothing. A clause that only says how to ask for
  repairs, or a bare "as the law requires", is unclear.
severity: high
queries:
  - warranty of habitability
  - landlord shall maintain premises fit for habitation
  - repairs as is waiver
must_be_present: true

why_it_matters: >
  Without this promise, the tenant may have to pay for repairs that the home needs to be lived in.
wording: Landlord shall keep the Premises in a habitable condition throughout the term.
fallbacks:
  - >
    Landlord shall keep the Premises in a habitable condition throughout the term, but Tenant shall
    pay for damage that Tenant causes.
note_to_other_side: Keeping the home habitable is the landlord's responsibility.
internal_note: Do not accept a waiver. Most states would not enforce one.

test:
  about:
    - habitable
    - unfit/uninhabitable/unlivable
    - repair/maintain/maintenance
  synonyms:
    habitable:
      - livable
      - liveable
      - tenantable
      - fit/suitable/safe for/to ... live/living/occupancy/occupation
      - safe ... decent
      - decent ... safe
    undertake: [keep, maintain, ensure, see, warrant, promise, covenant, responsible, provide, make]
    duty: [obligation, responsibility, job, burden, expense, cost]
  except_for:
    - casualty/destroyed/condemnation/rebuild
    - void/unenforceable/jury/pet
    - caused by tenant
    - tenant causes/negligence/misuse/fault/neglect
  passes_if:
    - landlord ... undertake ... habitable
    - landlord ... keep/maintain/repair ... housing/health/building ... code
    - landlord ... comply/honor/meet ... warranty/standard ... habitable
    - kept/maintained ... habitable ... by landlord
    - habitable ... is/are/remains landlord duty
    - landlord ... not/never allow/let/permit ... unfit/uninhabitable/unlivable
    - nothing/not ... waive/limit/disclaim ... habitable
  fails_if:
    - waive/waiver/disclaim/relinquish/release/exclude ... habitable
    - give up ... habitable
    - habitable ... waived/disclaimed/excluded
    - warranty ... habitable ... not apply
    - no/without ... warranty/representation/promise/covenant ... habitable
    - landlord ... not/nor warrant/promise/guarantee/represent/covenant ... habitable
    - landlord ... no/not duty/responsible/obligated/obliged/required ... habitable
    - landlord ... no/not duty/obligated/obliged/required ... repair/maintain premises/property/home
    - nothing ... oblige/obligate/require landlord ... habitable
    - tenant ... responsible/responsibility/assume/expense/cost/keep/maintain/make ... habitable
    - habitable ... duty of tenant
    - habitable ... tenant duty
    - habitable ... made/paid by tenant
    - habitable ... is/falls/rests on/upon/with tenant
    - tenant ... responsible ... all repairs ... structure/roof/foundation
  must_say:
    - habitable
    - unfit/uninhabitable/unlivable
    - code

examples:
  - name: Undertaken
    verdict: pass
    text: Landlord shall maintain the Premises in a habitable condition.
  - name: Waived
    verdict: fail
    text: Tenant takes the Premises as is and waives the implied warranty of habitability.
  - name: Only a way to ask for repairs
    verdict: unclear
    text: Repair requests must be made through the resident portal.
