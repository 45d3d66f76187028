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
  synonyms:
    repair: [maintain, maintenance, look after]
    structure: [structural, roof]
    boiler: [central heating, heating system, heating installation, water installations]
    undertakes: [shall, must, will, agrees, covenants]
  about:
    - repair
    - section 11
    - responsible
  except_for:
    - caused/negligence/misuse/fault
    - report/notify/inform/tell
    - allow/permit landlord
    - access/alter/alteration
    - landlord may
    - insuring
    - degrees/temperature/frost
    - tenant own appliances/belongings/furniture
  not_near:
    - repair ... except/save/excluding ... structure/boiler
  must_say:
    - heating/boiler/installations/systems/sanitation/sanitary
    - section 11
  passes_if:
    - landlord ... repair ... structure
    - landlord ... keep ... structure ... repair
    - landlord is/are responsible for ... structure
    - landlord ... keep ... repair/order ... installations
    - landlord ... comply/carry/perform/repair ... section 11
    - section 11 ... landlord ... repair
    - landlord responsible for ... structure
    - section 11 ... applies
    - landlord ... keep ... installations ... in repair
  fails_if:
    - tenant undertakes ... repair structure/boiler
    - tenant undertakes ... repair of/to ... structure/boiler
    - tenant undertakes ... repair and ... structure/boiler
    - tenant undertakes ... repair ... structure/boiler ... at tenant cost/expense
    - tenant undertakes ... keep ... structure/boiler ... repair
    - tenant undertakes ... service/replace boiler
    - tenant is/are/undertakes responsible ... repair ... structure/boiler
    - tenant is/are/undertakes responsible ... structure/boiler repair
    - tenant ... responsible for all repairs
    - repair ... structure/boiler ... is/are tenant responsibility
    - repair ... structure/boiler ... at tenant cost/expense
    - landlord ... no/not obligation/duty/responsible/obliged ... repair ... structure/boiler
    - section 11 ... not apply
  unclear_if_anywhere:
    - tenant ... pay/contribute ... <sum> ... repair
    - tenant undertakes ... keep ... drains/gutters/sanitary/installations ... in good repair

examples:
  - name: The statutory covenant
    verdict: pass
    text: The Landlord shall keep in repair the structure, the exterior and the installations.
  - name: Only the structure
    verdict: unclear
    text: The Landlord shall keep the structure in repair.
  - name: Shifted to the tenant
    verdict: fail
    text: The Tenant is responsible for all repairs to the roof and the boiler.
  - name: Only the tenant's own damage
    verdict: unclear
    text: The Tenant must repair any damage to the structure caused by the Tenant.
