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
    - unfit/uninhabitable/unlivable/untenantable
    - repair/maintain/maintenance
  synonyms:
    habitable:
      - livable
      - liveable
      - tenantable
      - fit/suitable/safe for/to ... live/living/occupy/occupancy/occupation/dwell
      - fit/suitable for residential/intended use
      - safe ... decent
      - decent ... safe
    undertake:
      [
        keep,
        maintain,
        ensure,
        assure,
        see,
        warrant,
        guarantee,
        promise,
        covenant,
        responsible,
        provide,
        make,
        put,
      ]
    duty: [obligation, responsibility, job, burden, expense, cost]
    home: [premises, property, house, unit, dwelling, apartment, residence]
  except_for:
    - casualty/destroyed/condemnation/rebuild
    - void/unenforceable/jury/pet
    - caused by tenant
    - tenant causes/negligence/misuse/fault/neglect
    - landlord may enter/make/inspect/repair/elect/choose/terminate/relocate
    - tenant ... report/notify/tell
    - less habitable
  passes_if:
    - landlord ... undertake ... habitable
    - landlord ... keep/maintain/repair ... housing/health/building ... code
    - landlord ... comply/honor/bound/meet ... warranty/standard/duty ... habitable
    - landlord duty to ... habitable
    - kept/maintained/made ... habitable ... by landlord
    - kept/maintained/made ... habitable ... at landlord duty
    - habitable ... is/are/remains/be landlord duty
    - habitable ... duty of landlord
    - habitable ... rests/falls with/on/upon landlord
    - landlord ... not/never allow/let/permit ... unfit/uninhabitable/unlivable/untenantable
    - nothing/not ... waive/limit/disclaim/relieve/excuse/release ... habitable
    - habitable ... not/never waived/disclaimed
    - warranty of habitability applies
    - landlord ... not/never allow/let/permit ... below ... habitable
    - landlord ... not/never ... avoid/escape/shift/delegate/transfer ... habitable
    - that/this is landlord duty
    - that/this duty is landlord
    - landlord ... deliver ... habitable ... keep/maintain it/them/same
  fails_if:
    - waive/waiver/disclaim/relinquish/forgo/release/exclude/renounce/relieve ... habitable
    - give up ... habitable
    - habitable ... waived/disclaimed/excluded/negated
    - warranty ... habitable ... not apply
    - no/without ... warranty/representation/promise/guarantee/assurance/covenant/undertaking ... habitable
    - not to assert/claim/raise/rely ... habitable
    - landlord ... not/nor warrant/promise/guarantee/represent/undertake/covenant ... habitable
    - neither landlord ... undertake ... habitable
    - landlord ... no/not duty/responsible/obligated/obliged/required/bound ... habitable
    - landlord ... need not ... habitable
    - nothing ... oblige/obligate/require landlord ... habitable
    - landlord ... no/not duty/obligated/obliged/required ... repair/maintain home
    - tenant ... responsible/responsibility/assume/expense/cost/bear/keep/maintain/make ... habitable
    - habitable ... duty of tenant
    - habitable ... tenant duty
    - habitable ... made/performed/done/borne/paid by tenant
    - habitable ... is/are/falls/rests up/on/upon/with/to tenant
    - repairs ... are up to tenant
    - tenant ... responsible/responsibility/make/perform/pay/bear ... repairs ... structural/structure/roof/foundation
    - tenant ... responsible/responsibility/make/perform ... repairs ... every/whatever kind/nature
    - habitable ... is/are tenant to
  must_say:
    - habitable
    - unfit/uninhabitable/unlivable/untenantable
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
