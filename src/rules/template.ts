/** A rule that works as it stands, for its author to change. `id` must be a valid id. */
export function newRuleText(id: string): string {
  return `id: ${id}
title: Returned payment fee
requirement: The fee for a returned payment is at most $35.
guidance: A late fee is another matter. A blank, or "a reasonable fee", is unclear.
severity: medium # high, medium or low

# Searches that find the clause.
queries:
  - returned check fee
  - insufficient funds

# How to decide without a model. Word endings do not matter, a/b is either word,
# and ... is a gap of a few words.
test:
  at_most: $35 # or at_least. Also: 30 days, 8%, 2 months' rent
  about:
    - returned/dishonored/bounced check/payment
    - check/payment ... returned/dishonored/bounces
    - insufficient funds
  # For a rule with no figure, remove at_most and list the wording instead:
  # passes_if: [not smoke]
  # fails_if: [may smoke]

# Run these in the Testing view, or with "clauselight rules test".
examples:
  - name: Within the limit
    verdict: pass
    text: Tenant shall pay $25 for each returned check.
  - name: Over the limit, beside another fee
    verdict: fail
    text: The late fee is $30, and the fee for a dishonored payment is fifty dollars ($50).
  - name: Left blank
    verdict: unclear
    text: The returned check fee is $______.
`;
}
