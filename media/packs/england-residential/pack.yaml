title: England residential tenancies
description: >
  The statutory limits on private assured tenancies in England, as at 1 May 2026, when the Renters'
  Rights Act 2025 began to apply. Later amendments are not ruled out. Lodgers and social housing
  follow other rules.
applies_to:
  jurisdiction: England
  tenancy: private assured tenancies
  from: 2026-05-01
  signs:
    - in England
    - England and Wales
    - English law
    - shorthold
    - Housing Act 1988
    - Tenant Fees Act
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
does_not_govern:
  - what: a letting in Scotland
    signs:
      - Scottish
      - Scots law
      - (Scotland)
      - in Scotland
      - for Scotland
      - law of Scotland
      - laws of Scotland
      - private residential tenancy agreement
      - short assured
      - Sheriff Court
      - Books of Council and Session
  - what: a letting in Wales
    signs: [occupation contract, contract-holder, (Wales) Act, Rent Smart Wales]
  - what: a letting in Northern Ireland
    signs:
      [(Northern Ireland), in Northern Ireland, law of Northern Ireland, laws of Northern Ireland]
  - what: a letting abroad
    signs:
      [$, €, ₹, dollars, euros, rupees, AED, Residential Tenancies Act, Residential Tenancies Board]
  - what: a business lease
    signs: [Landlord and Tenant Act 1954, 1954 Act, business rates, Use Classes, rentable]
  - what: a lodger's licence
    signs: [the lodger, the licensee, lodger agreement]
    statutes: [Housing Act 2004, Landlord and Tenant Act 1985, Renters' Rights Act 2025]
