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
  reads: no fee that Schedule 1 does not list, and need not buy a service from a third party
  about:
    - fee/charge/cost/payment/pay
    - professional/professionally
    - insurance
  synonyms:
    fee: [charge]
    unlisted:
      [
        check-out,
        checkout,
        check-in,
        inventory,
        referencing,
        reference,
        administration,
        admin,
        renewal,
        credit check,
        late payment,
        reminder,
        guarantor,
      ]
  except_for:
    # The landlord's own costs
    - landlord shall/will/must/agrees/to pay/bear/meet/cover
    - paid/borne/met/payable by landlord
    - landlord cost/expense
    # Payments that Schedule 1 permits, and damages
    - variation/assignment/novation/sharer/replacement
    - admin/administration fee of £50
    - fails/failure/breach/damage/soiled/dirty/needed/necessary
    # Nothing that the tenant must pay
    - fee/payment is/are prohibited/banned/unlawful
    - recommend/advise/optional/choose/wish
  fails_if:
    - pay/charged ... unlisted fee
    - unlisted fee ... <sum>
    - <sum> unlisted fee
    - unlisted fee is/will/shall payable/due/apply/charged
    - pay/bear ... cost/fee of/for unlisted
    - pay/charged ... <sum> ... for/towards unlisted
    - <sum> ... each/every/per ... reminder/letter
    - pay for ... professional clean/cleaner/cleaning
    - tenant ... pay/arrange/have/get ... professionally cleaned
    - must/shall be professionally cleaned
    - tenant shall/must/agrees ... take out ... insurance
  passes_if:
    - no other/further fee/payment ... payable/charged/due
    - there is/are no other/further fee
    - not charge/pay ... other/further fee
    - not ... require/required/charged ... not permitted payment
    - only ... permitted payments
  must_say: [other/further/permitted]
  unclear_if_anywhere:
    - tenant ... pay ... fee of <sum>
    - professional/professionally clean/cleaned/cleaning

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
