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
    - fee/charge/cost/payment/pay
    - professional/professionally
    - reminder/letter
    - insurance
    - <sum>
  synonyms:
    fee: [charge]
    unlisted:
      - check-out
      - checkout
      - check-in
      - inventory
      - referencing
      - reference
      - administration
      - administrative
      - admin
      - renewal
      - set-up
      - setup
      - credit check
      - late
      - late payment
      - reminder
      - guarantor
  except_for:
    # The landlord's own costs
    - landlord shall/will/must/agrees/to pay/bear/meet/cover
    - landlord pays/bears/meets/covers
    - landlord shall/will/has/have have/had
    - paid/borne/met/payable by landlord
    - landlord cost/expense
    # Payments that Schedule 1 permits, and damages
    - variation/assignment/novation/sharer/replacement
    - £50 admin/administration
    - admin/administration fee of £50
    - lost/loss/lose/replace ... key/fob
    - being/is interest
    - utility/energy supplier/company
    - fails/failure/breach/damage/soiled/dirty/needed/necessary
    - missed appointment
    - deduct/deduction/claim ... cleaning/cleaned
    # Nothing that the tenant must pay
    - fee/payment is/are prohibited/banned/unlawful/illegal
    - recommend/advise/optional/choose/wish
    - professional standard
    - payment/bank reference
    - £0
  fails_if:
    # Fees
    - pay/charged ... unlisted fee
    - unlisted fee ... <sum>
    - <sum> unlisted fee
    - unlisted fee is/will/shall payable/due/apply/charged
    - pay/bear ... cost/fee of/for unlisted
    - pay/charged ... <sum> ... for/towards unlisted
    - pay ... cost/fee/<sum> ... preparing/preparation/drawing ... agreement/inventory
    # Rows of a table
    - unlisted <sum>
    - unlisted inspection/report/check/visit <sum>
    - renewal of tenancy/agreement <sum>
    - tenancy agreement fee ... <sum>
    # Charges for paying late
    - if/where rent ... late ... fee of <sum>
    - <sum> ... for each/every ... reminder/letter
    - <sum> per reminder/letter
    - <sum> ... each/every/per ... late/missed/returned/dishonoured/bounced payment/cheque
    - <sum> ... each/every time ... rent/payment ... late/missed/returned
    # Compulsory services
    - pay/charged ... cleaning fee
    - pay for ... professional clean/cleaner/cleaning
    - pay/arrange/have/get ... professionally cleaned
    - pay/arrange/have/get ... cleaned professionally
    - pay/arrange/have/get ... cleaned by professional
    - must/shall be professionally cleaned
    - tenant shall/must/will/agrees ... employ/engage/use/arrange professional
    - tenant shall/must/agrees ... take out ... insurance
    - tenant shall/must/agrees ... buy/obtain/maintain contents/liability/tenant insurance
  passes_if:
    - no other/further fee/payment ... payable/charged/due
    - there is/are no other/further fee
    - landlord ... charge no other/further fee
    - not charge/pay ... other/further fee
    - only ... permitted payments
    - only fee/payment ... permitted/allowed ... tenant fees act
    - not ... required/asked/charged ... payment/fee ... tenant fees act
  not_near:
    - no other fee/payment ... except/save/apart ... <sum>
    - not charge/pay ... other fee ... except/save/apart ... <sum>
    - other/further fee for/with/in # a promise about one service only
  unclear_if_anywhere:
    - tenant shall/must/will/agrees pay ... fee of <sum>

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
