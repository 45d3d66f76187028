id: expense-cap
title: Cap on operating expenses
requirement: Controllable operating expenses rise by at most 5% a year.
guidance: >
  Taxes, insurance and utilities are usually outside the cap. A cap that compounds or is carried
  forward is unclear.
severity: high
must_be_present: true
queries:
  - cap on controllable operating expenses increase

why_it_matters: >
  Without a cap, the tenant pays for whatever the landlord chooses to spend on the building.
wording: >
  Controllable Operating Expenses shall not increase by more than five percent (5%) a year.
  Controllable Operating Expenses are all Operating Expenses but taxes, insurance premiums and
  utilities.
fallbacks:
  - >
    Controllable Operating Expenses shall not increase by more than six percent (6%) a year, on a
    cumulative basis.
note_to_other_side: >
  We ask for a cap on yearly increases in the expenses that the landlord controls.
internal_note: >
  It is not needed in a gross lease. A cumulative cap lets the landlord save up unused increases.

test:
  reads: Controllable operating expenses rise
  at_most: 5%
  about:
    - controllable ... expenses/costs/charges
    - expenses/costs/charges ... not increase/exceed ... <percentage>
    - cap/capped/ceiling on/of ... expenses/costs
  near:
    - increase/rise/exceed ... <percentage>
  not_near:
    - management/administrative fee
  except_for: [audit/overstated]
  must_say: [controllable ... common/operating]

examples:
  - name: A cap of four percent
    verdict: pass
    text: Controllable Operating Expenses shall not increase by more than 4% a year.
  - name: A cap of ten percent
    verdict: fail
    text: >
      Controllable Operating Expenses shall not increase by more than ten percent (10%) per year.
  - name: Carried forward
    verdict: unclear
    text: >
      Controllable Operating Expenses shall not increase by more than 5% a year, on a cumulative
      basis.
