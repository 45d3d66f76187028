id: deposit-return
title: Return of the deposit
requirement: The landlord returns the security deposit within 30 days of the end of the tenancy.
guidance: >
  Look for the deadline for paying the money back, not for an inspection, a statement or the
  tenant's forwarding address. "Promptly", or a bare "as the law requires", is unclear.
severity: medium
queries:
  - return of security deposit
  - refund deposit within days after tenancy ends
must_be_present: true

why_it_matters: >
  Without a short deadline, the tenant must fund the next home while the landlord keeps the money.
wording: >
  Landlord shall return the security deposit, with an itemized statement of any deductions, within
  thirty (30) days after this Lease ends.
fallbacks:
  - >
    Landlord shall return the security deposit, with an itemized statement of any deductions, within
    forty-five (45) days after this Lease ends.
note_to_other_side: Thirty days leaves time to inspect the home and account for any deductions.
internal_note: Many states set a shorter deadline, which applies whatever the lease says.

test:
  at_most: 30 days
  by: landlord
  doubt_outliers: true
  about:
    - deposit
    - security
  near:
    - return/refund/repay/repaid/repayment/remit/reimburse/release/disburse/restitution
    - pay/give/send/get/have/mail/come/go/goes/hand/due/owed ... back
    - pay/send/mail/deliver/forward/issue/tender/receive/get ... balance/remainder/rest/left/remains/check/money
    - balance/remainder/rest/left/remains/owed/due ... paid/sent/mailed/delivered/forwarded/issued/payable/due
    - landlord ... pay/send/mail/deliver/hold/keep/retain deposit
    - landlord ... pay/send/mail/deliver/hold/keep/retain security/tenant deposit
    - paid/sent/mailed/due/payable to tenant
    - landlord ... pay tenant
    - pay over
    - account for
    - deposit check
    - settle
    - deposit ... mailed/sent/issued/forwarded
    - goes/go in mail
    - unused/unapplied/remaining ... deposit/portion/amount/balance
    - landlord ... hold/keep/retain ... it ... than <period>
    - landlord shall/will/must restore
  not_near:
    - return/returned key/keys/checklist/form/possession/premises/check/payment
    - key/keys/checklist/form ... returned
    - return ... checklist/inventory
    - restore/replenish deposit ... full/original
    - dispute/object/contest
    - unclaimed/uncashed/forfeit
    - not cashed/claimed/collected
    - deposited in/with ... mail/postal
    - direct deposit
    - security system/alarm/camera/device/gate/door/lock/card
    - <period> notice
    - <period> written/advance/prior ... notice
  except_for:
    - pet/animal/key/fob/remote/holding/application deposit
    - application/proceeds
    - remote/fob/opener/elevator/clubhouse
    - sale/sells/sold
    - not/unable/fails ... deliver/give possession
    - place/put/transfer/deposited ... bank/escrow/account
    - <period> after/of receipt/receiving ... deposit/it
    - overpayment/undeliverable/unclaimed
    - prepaid/unearned rent
    - interest on deposit ... anniversary/annually
    - replenish
  fails_if:
    - security deposit is non refundable
  unclear_if:
    - <period> thereafter
    - <period> after/of/following inspection/statement/accounting/itemization/report
    - <period> after/of/following that inspection/statement/accounting/report/period/deadline
    - <period> after/of/following date on/of ... inspection

examples:
  - name: Three weeks
    verdict: pass
    text: Landlord will refund the deposit within three weeks after Tenant moves out.
  - name: The tenant's own deadline is a decoy
    verdict: fail
    text: >
      Tenant shall give a forwarding address within 10 days. The deposit will be returned within
      forty-five (45) days after the lease ends.
  - name: Left to the law
    verdict: unclear
    text: The security deposit will be returned as the law requires.
