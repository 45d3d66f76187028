id: relocation
title: Relocation
requirement: The landlord has no right to relocate the tenant.
guidance: >
  Fail for a right to move the tenant to other space, even at the landlord's cost. Moving parking
  spaces or common areas is another matter.
severity: high
queries:
  - landlord may relocate tenant substitute premises

why_it_matters: A forced move disrupts the business, and the new space may be worse.
wording: Landlord shall not relocate Tenant.
fallbacks:
  - >
    Landlord may relocate Tenant once, on one hundred twenty (120) days' notice and at Landlord's
    cost, to space of at least the same size and quality. The rent shall not increase, and Tenant
    may terminate this Lease instead.
note_to_other_side: The tenant chose this space, and asks that it not be moved.
internal_note: >
  For a shop, location is the bargain: do not concede.

test:
  about:
    - relocate/relocation
    - substitute/substitution
    - move tenant
  passes_if:
    - landlord ... not relocate tenant
    - landlord ... no right to relocate tenant
  fails_if:
    - landlord ... may/right ... relocate/move tenant
    - landlord ... may/right ... relocate premises
    - landlord ... may/right ... require tenant to relocate/move
    - landlord ... may/right ... substitute ... other/comparable space/premises

examples:
  - name: Ruled out
    verdict: pass
    text: Landlord shall have no right to relocate Tenant.
  - name: At the landlord's cost
    verdict: fail
    text: Landlord may, at its own cost, relocate Tenant to other space in the Building.
  - name: Only the parking
    verdict: unclear
    text: Landlord may relocate the parking spaces.
