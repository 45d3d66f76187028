title: US residential playbook
description: >
  A house playbook for residential leases. It is not a statement of law: each state sets its own
  limits. Copy the folder and change the limits to suit yours.
acts_for: tenant
applies_to:
  jurisdiction: United States
  tenancy: residential leases (a house playbook, not a statement of law)
  signs:
    [residential, apartment, dwelling, resident, residents, habitable, habitability, home, pets]
  signs_against:
    - £
    - €
    - S$
    - England
    - Scotland
    - Scottish
    - Ontario
    - Queensland
    - NSW
    - Singapore
    - Tribunal
    - Residential Tenancies
    - Housing Act
    - council tax
    - rentable square feet
    - operating expenses
    - commercial lease
    - office lease
    - leased property
    - distributor
