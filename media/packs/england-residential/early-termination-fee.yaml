id: early-termination-fee
title: Charge for leaving early
requirement: >
  A charge for ending the tenancy early is at most the landlord's loss, or the agent's reasonable
  costs.
guidance: >
  Pass if the charge is tied to the loss or to reasonable costs, and fail if it is due whatever the
  loss. A fixed sum is otherwise unclear, since the loss is not known.
severity: medium
source:
  name: Tenant Fees Act 2019, Schedule 1, paragraph 7
  date: 2026-05-01
queries:
  - early termination charge landlord loss re-letting costs

test:
  about:
    - early termination/surrender/release/exit/departure
    - terminate/end/leave/surrender/vacate/released ... early
    - leave/vacate/terminate ... before ... end/expiry
    - break/exit fee
    - surrender tenancy/agreement
  passes_if:
    - not exceed ... loss
    - no/not/never more than ... loss
    - limited/capped to/at ... loss
    - pay/compensate/reimburse/cover/liable ... landlord ... loss
    - pay/compensate/reimburse/cover/liable ... landlord/agent reasonable ... costs
    - charge is ... reasonable costs
  fails_if:
    - regardless/irrespective of ... loss/re-let/relet/re-letting
    - whether or not ... loss/re-let/relet
    - even if/though ... re-let/relet
    - whatever ... loss
    - however quickly/soon

examples:
  - name: Tied to the loss
    verdict: pass
    text: The charge for early termination will not exceed the Landlord's loss.
  - name: Due in any event
    verdict: fail
    text: On early termination the Tenant shall pay three months' rent, regardless of any loss.
  - name: A fixed sum
    verdict: unclear
    text: The fee for early termination is £400.
