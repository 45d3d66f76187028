id: late-fee-cap
title: Late fee
requirement: The fee for one late payment of rent is at most 5% of the monthly rent.
guidance: >
  Compare a sum of money with the monthly rent, and quote both. Add up daily and tiered fees, to
  their cap if they have one. A returned-check fee and interest are other matters. A blank, or "a
  reasonable fee", is unclear.
severity: medium
queries:
  - late fee or late charge
  - rent not paid on time
  - monthly rent

why_it_matters: >
  A high or daily late fee can turn one late payment into a debt that leads to eviction.
wording: >
  If rent is more than five (5) days late, Tenant shall pay one late fee of five percent (5%) of the
  monthly rent.
fallbacks:
  - >
    If rent is more than ten (10) days late, Tenant shall pay one late fee of eight percent (8%) of
    the monthly rent.
note_to_other_side: A single fee of 5% of the monthly rent covers the cost of a late payment.
internal_note: Give ground on the grace period before the amount.

test:
  at_most: 5% of monthly rent
  about:
    - late/overdue/delinquent/delinquency/behind
    - past due
    - rent/installment/payment ... not paid/received
    - rent/installment/payment ... unpaid/outstanding
    - rent/installment/payment ... after <ordinal>
    - fails to pay ... rent
    - not pay/received/receive ... rent
  not_near:
    - returned/dishonored/bounced check/payment
    - check/payment ... returned/dishonored/bounces
    - interest/attorney
  except_for:
    - law/statute/code/state allows/permits/limits/caps ... <percentage>/<sum>
  passes_if:
    - there is/are no late fee/charge
    - landlord ... not/never charge/impose/assess late fee/charge
    - landlord charges no late fee/charge
    - no late fee/charge/penalty ... charged/assessed/applies/imposed/due/payable

examples:
  - name: A flat fee within the limit
    verdict: pass
    text: Rent is $1,500 a month. If rent is more than five days late, a late fee of $75 is due.
  - name: A percentage over the limit
    verdict: fail
    text: Overdue rent bears a late charge of eight percent (8%) of the monthly rent.
  - name: No rent to compare with
    verdict: unclear
    text: The late fee is $50.
