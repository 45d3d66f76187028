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
  about: [deposit, security]
  near:
    - return/refund/repay/repaid/repayment/remit/release
    - account for
    - pay/give/send/get/have/mail/come/go/goes ... back
    - pay/send/mail/issue ... balance/remainder/rest/unused/unspent
    - balance/remainder/left/remains/owed ... paid/sent/mailed/issued
  not_near:
    - dispute/object/replenish/restore
  except_for:
    - pet/animal/key/fob/remote/holding/application deposit
    - sale/sells/sold
    - not/unable/fails ... deliver/give possession
    - place/put/transfer/deposited ... bank/escrow/account
    - unclaimed/uncashed/undeliverable
  fails_if:
    - security deposit is non refundable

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
