id: default-cure
title: Time to cure other defaults
requirement: The tenant has at least 30 days after notice to cure any other default.
guidance: >
  This is the general period for a breach other than a failure to pay. Shorter periods for named
  duties, such as signing a certificate, are unclear.
severity: medium
queries:
  - failure to perform other covenant days after notice cure

why_it_matters: Some breaches, such as repairs, cannot be put right in a few days.
wording: >
  Tenant is in default for a failure to perform any other obligation only if it continues for thirty
  (30) days after written notice from Landlord, or for such longer time as a diligent cure needs.
fallbacks:
  - >
    Tenant is in default for a failure to perform any other obligation only if it continues for
    twenty (20) days after written notice from Landlord, or for such longer time as a diligent cure
    needs.
note_to_other_side: We ask for thirty days to cure, and longer where the work needs it.
internal_note: The extension for a diligent cure matters more than the number of days.

test:
  reads: to cure any other default
  at_least: 30 days
  about:
    - fail/failure/default ... perform/performance/observe/comply/keep ... other
    - fail/failure ... perform/observe/comply ... provision/term/covenant/obligation
    - cure other default
    - cure default other than
  near:
    - <period> after/following/of/from ... notice to cure
    - continue/continuance/uncured/cure/cured ... <period> after/following/of/from ... notice
    - within <period> after/following/of ... notice
  except_for:
    - landlord fails/failure/default
    - failure by/of landlord to perform/observe/comply
    - provisions/terms/covenants/obligations of/in/under article/section/paragraph
  must_say: [default/breach]

examples:
  - name: Thirty days
    verdict: pass
    text: >
      Tenant is in default if Tenant fails to perform any other obligation within thirty (30) days
      after notice.
  - name: Ten days
    verdict: fail
    text: >
      It is a default if Tenant fails to observe any other covenant within ten (10) days after
      written notice.
  - name: The landlord's time
    verdict: unclear
    text: >
      Landlord is in default if Landlord fails to perform any other duty within 30 days after
      notice.
