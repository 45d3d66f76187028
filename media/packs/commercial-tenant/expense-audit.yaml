id: expense-audit
title: Right to audit expenses
requirement: The tenant may audit the landlord's operating expenses.
guidance: >
  A right to inspect the books and records is enough. The landlord's right to audit the tenant is
  another matter.
severity: medium
must_be_present: true
queries:
  - tenant audit books and records operating expenses

why_it_matters: The tenant cannot otherwise tell whether it has been overcharged.
wording: >
  Tenant may audit Landlord's books and records of Operating Expenses once a year. Landlord shall
  refund any overcharge within thirty (30) days.
fallbacks:
  - >
    Tenant may audit Landlord's books and records of Operating Expenses within ninety (90) days
    after each yearly statement, using an accountant who is not paid by results.
note_to_other_side: We ask for a right to check the expenses that the tenant pays for.
internal_note: >
  It is not needed in a gross lease. Ask the landlord to pay for the audit if the overcharge is
  above 5%.

test:
  reads: operating expenses
  about:
    - audit
    - inspect/examine/review ... books/records/invoices
    - books/records ... inspection/examination/review
  except_for:
    - tenant books/records
  passes_if:
    - tenant ... may/right ... audit/inspect/examine ... expenses/books/records
    - tenant ... right ... books/records ... audited
  must_say: [operating/common/direct/CAM expenses/costs/area]
  fails_if:
    - tenant ... no right to audit
    - tenant waives ... right to audit
  excused_by: [years/year, <period>]

examples:
  - name: A right to audit
    verdict: pass
    text: Tenant may audit Landlord's records of Operating Expenses.
  - name: No right
    verdict: fail
    text: Tenant shall have no right to audit Operating Expenses.
  - name: Only the landlord's right
    verdict: unclear
    text: Landlord may audit Tenant's sales.
