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
    repair: [maintain, maintenance]
    structure: [structural, roof]
    boiler: [central heating, heating system, heating installation]
    # Section 11 of the Act covers each of these.
    exterior: [outside, section 11]
    installations: [systems, plumbing, section 11]
    utilities: [water, electricity, plumbing, section 11]
    sanitation: [sanitary, plumbing, section 11]
    heating: [boiler, section 11]
  about: [repair, section 11]
  except_for:
    - caused/negligence/misuse/fault/liable/destroyed/destruction
    - report/notify/inform
    - allow/permit landlord
    - landlord may
  passes_if:
    - landlord ... repair ... structure
    - landlord ... keep ... structure ... repair
    - landlord ... comply ... section 11
    - section 11 ... applies
  fails_if:
    - tenant shall/must/will/agrees ... repair structure/boiler
    - tenant shall/must/will/agrees ... repair of/to ... structure/boiler
    - tenant shall/must/will/agrees ... keep ... structure/boiler ... repair
    - tenant ... responsible ... repair ... structure/boiler
    - repair ... structure/boiler ... at tenant cost/expense
    - section 11 ... not apply
  unclear_if_anywhere:
    - tenant ... pay/contribute ... <sum> ... repair
    - tenant shall/must/will/agrees ... keep ... drains/gutters/sanitary/installations ... in good repair

examples:
  - name: The statutory covenant
    verdict: pass
    text: >
      The Landlord shall keep in repair the structure, the exterior, and the installations for water, gas, electricity, sanitation and heating.
  - name: Only the structure
    verdict: unclear
    text: The Landlord shall keep the structure in repair.
  - name: Shifted to the tenant
    verdict: fail
    text: The Tenant is responsible for all repairs to the roof and the boiler.
  - name: Only the tenant's own damage
    verdict: unclear
    text: The Tenant must repair any damage to the structure caused by the Tenant.
