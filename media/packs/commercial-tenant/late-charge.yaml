id: late-charge
title: Late charge
requirement: The late charge is at most 5% of the overdue amount.
guidance: Interest is another matter. A fixed sum is unclear unless the overdue amount is known.
severity: low
queries:
  - late charge overdue rent

why_it_matters: A late charge is paid on top of interest, however short the delay.
wording: >
  If any rent is more than five (5) days overdue, Tenant shall pay a late charge of five percent
  (5%) of the overdue amount.
fallbacks:
  - >
    If any rent is more than ten (10) days overdue, Tenant shall pay a late charge of seven percent
    (7%) of the overdue amount, but not for the first late payment in any year.
note_to_other_side: >
  We ask for a late charge of no more than 5%, since interest already covers the delay.
internal_note: A free first late payment each year is usually worth more than a lower rate.

test:
  reads: of the overdue amount
  at_most: 5%
  about:
    - late charge/fee/payment
    - fail to pay ... rent
    - rent/installment/payment ... not paid/received
    - rent/installment/payment ... past due
  not_near: [interest/accrue, attorney]

examples:
  - name: At the limit
    verdict: pass
    text: Tenant shall pay a late charge of five percent (5%) of the overdue amount.
  - name: Ten percent
    verdict: fail
    text: Overdue rent bears a late charge equal to 10% of the unpaid amount.
  - name: With a minimum
    verdict: unclear
    text: The late charge is the greater of 5% of the overdue amount or $500.
