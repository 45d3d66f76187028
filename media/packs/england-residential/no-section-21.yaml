id: no-section-21
title: No shorthold or section 21 notice
requirement: >
  The agreement does not create an assured shorthold tenancy, or rely on a section 21 notice.
guidance: Both were abolished. A sentence that only says so does not fail.
severity: high
source:
  name: Renters' Rights Act 2025, section 2
  date: 2026-05-01
queries:
  - assured shorthold tenancy
  - section 21 notice

test:
  about:
    - shorthold
    - section 21
    - possession
    - assured
    - AST
    - s.21
  except_for:
    - abolish/abolition/repeal
    - no longer
    - reference to
    - was/were/previously/formerly/replaces/converted/ceases
  passes_if:
    - not assured shorthold
    - assured periodic tenancy
    - periodic/rolling assured tenancy
    - periodic/rolling monthly assured tenancy
    - is/creates assured tenancy
    - possession only ... ground
    - only ... possession ... ground ... schedule 2
  fails_if:
    - this is/creates ... assured shorthold
    - assured shorthold
    - serve/give/giving ... section 21
    - possession under section 21
    - form 6A
    - this AST
    - section 21 notice may/can/will
    - under/on section 21
  unclear_if_anywhere:
    - section 21
    - s.21
  not_near:
    - no/not section 21
    - section 21 ... not apply

examples:
  - name: Possession only on a ground
    verdict: pass
    text: The Landlord may seek possession only on a ground in Schedule 2 to the Housing Act 1988.
  - name: A shorthold
    verdict: fail
    text: This agreement creates an assured shorthold tenancy.
  - name: A section 21 notice
    verdict: fail
    text: >
      The Landlord may end the tenancy by serving notice under section 21 of the Housing Act 1988.
  - name: Silent
    verdict: unclear
    text: The Tenant shall give up possession when the tenancy ends.
