id: deposit-cap
title: Security deposit
requirement: The security deposit is at most three months' rent.
guidance: >
  Compare the sum with the monthly base rent, and quote both. A letter of credit counts. Where the
  answer changes as the rent rises, it is unclear.
severity: medium
queries:
  - security deposit amount
  - monthly base rent

why_it_matters: >
  The deposit is cash that the business cannot use, and may be lost if the landlord fails.
wording: Tenant shall pay a security deposit equal to three (3) months' rent.
fallbacks:
  - >
    Tenant shall pay a security deposit equal to six (6) months' rent, which falls by one month's
    rent after each year without a default, to three (3) months' rent.
note_to_other_side: We ask that the deposit be no more than three months' rent.
internal_note: Offer a letter of credit before a personal guaranty.

test:
  at_most: 3 months' rent
  about: [security deposit, as security]
  not_near: [first/last month rent, interest]
  passes_if: [security deposit none]
  unclear_if_anywhere: [letter of credit]

examples:
  - name: Two months
    verdict: pass
    text: The security deposit is two months' rent.
  - name: Six months
    verdict: fail
    text: Tenant shall pay a security deposit equal to six (6) months' rent.
  - name: A letter of credit too
    verdict: unclear
    text: The security deposit is one month's rent. Tenant shall also deliver a letter of credit.
