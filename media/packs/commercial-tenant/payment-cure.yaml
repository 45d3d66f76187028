id: payment-cure
title: Time to cure a late payment
requirement: The tenant has at least 5 days after notice to cure a failure to pay rent.
guidance: >
  The days must run from a notice, and not from the due date. The days before a late charge or
  interest is due are another matter.
severity: high
queries:
  - event of default failure to pay rent days after notice

why_it_matters: Without notice and time to pay, one lost payment can end the lease.
wording: >
  Tenant is in default for a failure to pay rent only if it continues for five (5) days after
  written notice from Landlord.
fallbacks:
  - >
    Tenant is in default for a failure to pay rent only if it continues for five (5) days after
    written notice from Landlord, but Landlord need give no more than two such notices in any year.
note_to_other_side: We ask for notice and five days to pay before a late payment becomes a default.
internal_note: A limit of two notices a year is a common compromise.

test:
  reads: to cure a failure to pay rent
  at_least: 5 days
  synonyms:
    rent: [rental, installment]
  about:
    - fail/failure ... pay/payment ... rent
    - default in/of ... payment of ... rent
  near:
    - continue/continuance/uncured/cure/cured ... <period> after/following/of/from ... notice
    - within <period> after/following/of ... notice
  except_for:
    - late charge/fee
    - interest
    - landlord fails/failure
    - other than ... payment/pay
  must_say: [default/breach]
  unclear_if:
    - once/twice/occasions
    - <number> time/notice
    - <period> after due

examples:
  - name: Ten days
    verdict: pass
    text: >
      Tenant is in default if Tenant fails to pay rent and the failure continues for ten (10) days
      after written notice.
  - name: Three days
    verdict: fail
    text: It is a default if Tenant fails to pay rent within three (3) days after written notice.
  - name: No notice
    verdict: unclear
    text: Tenant is in default if Tenant fails to pay rent within ten days after it is due.
