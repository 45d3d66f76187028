# The keyword baseline. For each rule it takes the first sentence that holds a word from every list
# in `keywords` and can be decided:
#
#   fail-on   a word that makes it a fail
#   unit      the first figure in this unit is compared with at-least or at-most
#
# A rule with no unit passes on the keywords alone. With no such sentence, the verdict is unclear.

deposit-cap:
  keywords: [[deposit]]
  unit: month
  at-most: 2

deposit-return:
  keywords: [[deposit], [return, refund, repa, pay back, paid]]
  unit: day
  at-most: 30

late-fee-cap:
  keywords: [[late, overdue]]
  unit: percent
  at-most: 5

entry-notice:
  keywords: [[enter, entry, access]]
  fail-on: [without notice]
  unit: hour
  at-least: 24

termination-notice:
  keywords: [[terminat, renew, ' end'], [notice]]
  unit: day
  at-least: 60

habitability:
  keywords: [[habita, livable, fit to live]]
  fail-on: [waive, disclaim, as is, as-is]
