id: variation-fee
title: Fee for a variation or assignment
requirement: >
  The fee for varying or assigning the tenancy is at most £50, or the reasonable costs if they are
  higher.
guidance: >
  A fixed fee above £50 fails, since it does not depend on the costs. The landlord may still be able
  to show that they were that high.
severity: low
source:
  name: Tenant Fees Act 2019, Schedule 1, paragraph 6
  date: 2026-05-01
queries:
  - fee for variation, assignment or change of tenant

test:
  at_most: £50
  about:
    - variation/vary/assignment/novation/amendment
    - change of/in tenant/sharer
    - change/amend/vary tenancy/agreement/contract
    - change to ... tenancy/agreement/contract
    - replacement tenant/sharer
  not_near:
    - rent/deposit/key/fob
  passes_if:
    - greater/higher of £50 and/or ... reasonable costs
    - £50 ... or ... reasonable costs

examples:
  - name: Fifty pounds
    verdict: pass
    text: A variation of this agreement costs £50, or our reasonable costs if higher.
  - name: A higher fixed fee
    verdict: fail
    text: The Tenant shall pay £150 for each change of sharer.
  - name: No figure
    verdict: unclear
    text: The Tenant shall pay a fee for any assignment.
