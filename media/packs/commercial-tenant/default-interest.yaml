id: default-interest
title: Interest on overdue sums
requirement: Interest on overdue sums is at most 12% a year.
guidance: >
  A margin over the prime rate is unclear, and so is the highest lawful rate alone. Interest on an
  allowance that is repaid with the rent is another matter.
severity: low
queries:
  - interest on overdue rent default rate

why_it_matters: Default interest also runs on disputed sums, for as long as the dispute lasts.
wording: >
  Overdue sums bear interest at twelve percent (12%) a year.
fallbacks:
  - >
    Overdue sums bear interest at the prime rate plus five percent (5%) a year, or the highest
    lawful rate if that is lower.
note_to_other_side: We ask for interest of no more than 12% a year on overdue sums.
internal_note: Ask that the same rate apply to sums that the landlord owes.

test:
  at_most: 12% a year
  synonyms:
    overdue: [late, unpaid, unpaid rent, delinquent, past due, not paid, fails to pay, when due]
  about:
    - bear/accrue/pay interest
    - interest at/on/thereon/rate
    - default rate
  must_say: [overdue]
  not_near: [late charge/fee]
  except_for:
    - amortized/amortization/discounted/allowance/deposit

examples:
  - name: One percent a month
    verdict: pass
    text: Overdue rent shall bear interest at 1% per month.
  - name: Eighteen percent
    verdict: fail
    text: Any unpaid amount shall bear interest at eighteen percent (18%) per annum.
  - name: A floating rate
    verdict: unclear
    text: Overdue rent shall bear interest at the prime rate plus 4%.
