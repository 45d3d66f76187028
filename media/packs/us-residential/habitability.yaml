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

test:
  about:
    - habitable/uninhabitable/livable/liveable/unlivable/tenantable/untenantable
    - fit/unfit/fitness
    - repair/maintain/maintenance
    - safe/sanitary/code
  except_for:
    - casualty/destroyed/condemnation
    - caused by tenant
    - tenant causes/caused/negligence/misuse/fault
    - landlord may
  passes_if:
    - landlord ... keep/maintain/ensure/warrant/guarantee/promise/covenant/undertake/responsible/provide/make ... habitable/livable/liveable/tenantable
    - landlord ... keep/maintain/ensure/warrant/guarantee/promise/covenant/undertake/responsible/provide/make ... fit/safe for/to ... habitation/live/occupancy/occupation/residential/use
    - landlord ... keep/maintain ... housing/health/building ... code/codes
    - kept/maintained ... habitable/livable/tenantable/fit ... by landlord
    - habitable/livable/tenantable/habitation/live ... is/remains/be landlord responsibility/duty/job/obligation
    - habitable/livable/tenantable/habitation/live ... responsibility/duty/obligation/expense of landlord
    - landlord ... not/never allow/let/permit ... unfit/uninhabitable/unlivable/untenantable
    - nothing/not ... waives/limits/disclaims/relieves ... habitability
  fails_if:
    - waive/waiver/disclaim/relinquish/forgo/release/exclude ... habitability/livable/tenantable
    - give up ... habitability/livable/fit
    - habitability ... waived/disclaimed/excluded
    - no/without ... warranty/representation/promise/guarantee ... habitability/livable/tenantable/fit
    - landlord ... not warrant/promise/guarantee/represent/undertake/covenant ... habitable/livable/tenantable/fit
    - landlord ... no/not duty/obligation/responsibility/responsible/obligated/obliged/required ... habitable/livable/tenantable/fit
    - tenant ... responsible/responsibility/assumes/expense/cost/bears ... habitable/livable/tenantable/fit
    - tenant ... keep/maintain/make ... habitable/livable/tenantable
    - tenant ... keep/maintain/make ... fit for/to ... habitation/live/occupancy
    - habitable/livable/tenantable/habitation/live ... responsibility/duty/obligation/expense of tenant
    - habitable/livable/tenantable/habitation/live ... tenant responsibility/duty/job/obligation/expense
    - tenant ... responsible/responsibility/make/perform/pay/bears ... all ... repairs ... structural/roof/foundation
    - nothing ... obliges/obligates/requires landlord ... habitable/livable/tenantable/fit
    - landlord ... no/not duty/obligation/obligated/required to repair/maintain premises/property/house/home/unit/dwelling/apartment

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
