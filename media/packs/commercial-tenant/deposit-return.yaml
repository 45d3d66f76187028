id: deposit-return
title: Return of the deposit
requirement: The landlord returns the security deposit within 30 days of the end of the lease.
guidance: Look for the deadline for paying the money back, not for the tenant's topping it up.
severity: low
queries:
  - return of security deposit days after expiration

why_it_matters: >
  Without a deadline, the deposit can be held until the year's expenses are reconciled.
wording: Landlord shall return the security deposit within thirty (30) days after this Lease ends.
fallbacks:
  - >
    Landlord shall return the security deposit within sixty (60) days after this Lease ends.
note_to_other_side: We ask for the deposit back within thirty days.
internal_note: The landlord may keep back a fair estimate of unbilled expenses.

test:
  at_most: 30 days
  by: landlord
  about: [deposit]
  near: [return/refund/repay/repaid]
  not_near: [restore/replenish, deposit ... mail]

examples:
  - name: Thirty days
    verdict: pass
    text: >
      Landlord shall return the Security Deposit within thirty (30) days after this Lease expires.
  - name: Ninety days
    verdict: fail
    text: The Security Deposit shall be returned within ninety (90) days after the Term ends.
  - name: No deadline
    verdict: unclear
    text: Landlord shall return the Security Deposit within a reasonable time.
