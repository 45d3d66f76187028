id: banned-fees
title: Banned fees
requirement: >
  The tenant pays no fee that Schedule 1 does not list, and need not buy a service from a third
  party.
guidance: >
  Fail for a check-out, inventory, referencing, administration or renewal fee, a charge for a late
  payment, or for compulsory professional cleaning or insurance. Pass only if the agreement says
  that no other fee is payable. The offline test knows the common fees, not every one.
severity: high
source:
  name: Tenant Fees Act 2019, sections 1 and 3
  date: 2026-05-01
queries:
  - check-out, referencing or administration fee
  - professional cleaning at the end of the tenancy

test:
  about:
    - fee/charge/cost/payment
    - professional/professionally
    - reminder/letter
  synonyms:
    unlisted:
      - check-out
      - checkout
      - check-in
      - inventory
      - referencing
      - reference
      - administration
      - admin
      - renewal
      - set-up
      - credit check
      - late
      - late payment
      - reminder
      - guarantor
  except_for:
    - landlord ... pay/bear/meet
    - paid/borne/met by landlord
    - variation/assignment/sharer/replacement/key
    - £50 # the permitted fee for a variation
    - prohibited/banned/unlawful/illegal
    - professional standard
    - fails/failure/breach/missed
  fails_if:
    - pay/charged ... unlisted fee/charge
    - unlisted fee/charge ... <sum>
    - <sum> unlisted fee/charge
    - pay ... cost/fee of/for unlisted
    - pay for ... professional clean/cleaner
    - <sum> ... for each/every ... reminder/letter
    - <sum> per reminder/letter
    - have/get ... professionally cleaned
  passes_if:
    - no other fee/charge/payment ... payable/charged/due
    - only ... permitted payments
  not_near:
    - no other fee/charge/payment ... except/save/apart ... <sum>

examples:
  - name: No other fees
    verdict: pass
    text: No other fees are payable by the Tenant.
  - name: A check-out fee
    verdict: fail
    text: The Tenant shall pay a check-out fee of £120.
  - name: Compulsory cleaning
    verdict: fail
    text: The Tenant must have the Property professionally cleaned before leaving.
  - name: The landlord pays
    verdict: unclear
    text: The Landlord will pay the inventory fee.
