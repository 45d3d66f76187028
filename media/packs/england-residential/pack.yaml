title: England residential tenancies
description: >
  The statutory limits on private assured tenancies in England, as at 1 May 2026, when the Renters'
  Rights Act 2025 began to apply. Later amendments are not ruled out. Lodgers and social housing
  follow other rules.
applies_to:
  jurisdiction: England
  tenancy: private assured tenancies
  from: 2026-05-01
  signs: [England, shorthold, Housing Act 1988, Tenant Fees Act]
  signs_against:
    - $
    - €
    - Scotland
    - Scottish
    - Northern Ireland
    - occupation contract
    - contract-holder
    - lodger agreement
    - the lodger
    - Ontario
    - Queensland
    - NSW
    - Singapore
