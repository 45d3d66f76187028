id: repairs
title: Landlord's repairs
requirement: >
  The landlord repairs the structure, the exterior, and the installations for utilities, sanitation
  and heating.
guidance: >
  A covenant that puts these repairs on the tenant has no effect, and fails. The tenant may be made
  to repair damage that the tenant causes.
severity: high
source:
  name: Landlord and Tenant Act 1985, section 11(1) and (4)
  date: 2026-05-01
queries:
  - landlord keep in repair structure and exterior
  - section 11 repairing obligations

test:
  about:
    - repair/maintain
  except_for:
    - caused/negligence/misuse/fault
    - report/notify/inform/tell
    - allow/permit/access/alter/alteration
    - landlord may
  passes_if:
    - landlord ... repair/maintain ... structure
    - landlord ... keep ... structure ... repair
    - landlord ... comply/carry/perform ... section 11
    - section 11 ... landlord ... repair
  fails_if:
    - tenant shall/must/will/agrees ... repair/maintain ... structure/roof
    - tenant shall/must/will/agrees ... repair ... boiler
    - tenant shall/must/will/agrees ... keep ... structure/roof ... repair
    - tenant is responsible ... repair ... structure/structural/roof/boiler
    - tenant is responsible ... structural/roof/boiler repairs
    - tenant covenants ... keep ... structure/roof ... repair
    - landlord ... no/not obligation/duty/responsible/obliged ... repair ... structure/roof/boiler
    - section 11 ... not apply

examples:
  - name: The statutory covenant
    verdict: pass
    text: The Landlord shall keep in repair the structure and exterior of the Property.
  - name: Shifted to the tenant
    verdict: fail
    text: The Tenant is responsible for all repairs to the roof and the boiler.
  - name: Only the tenant's own damage
    verdict: unclear
    text: The Tenant must repair any damage to the structure caused by the Tenant.
