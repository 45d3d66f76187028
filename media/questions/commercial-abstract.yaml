# The main terms of a commercial lease, as amended. Copy this file to change, add or remove questions.
# Offline, each gets its value where that is certain, and otherwise its clause.
title: Commercial abstract
questions:
  - id: landlord
    title: Landlord
    question: Who is the landlord?
  - id: tenant
    title: Tenant
    question: Who is the tenant?
  - id: guarantor
    title: Guarantor
    question: Who is the guarantor?
  - id: lease-date
    title: Date of the lease
    question: What is the date of the lease?
  - id: premises
    title: Premises
    question: What is the address of the premises?
  - id: area
    title: Area
    question: What is the rentable area of the premises?
  - id: start-date
    title: Start date
    question: When does the term start?
  - id: end-date
    title: End date
    question: When does the term end?
  - id: term
    title: Initial term
    question: How long is the initial term?
  - id: rent-schedule
    title: Rent schedule
    question: What is the base rent schedule?
  - id: escalation
    title: Escalation
    question: By how much does the base rent increase?
  - id: abatement
    title: Abatement
    question: What is the rent abatement?
  - id: security
    title: Security
    question: How much is the security deposit?
  - id: renewal-term
    title: Renewal term
    question: How long is each renewal term?
  - id: renewal-notice
    title: Renewal notice
    question: How much notice is needed to renew?
  - id: break-date
    title: Break date
    question: On what date can the tenant terminate early?
  - id: break-notice
    title: Break notice
    question: How much notice is needed to terminate early?
  - id: use
    title: Permitted use
    question: What is the permitted use?
  - id: assignment
    title: Assignment
    question: May the tenant assign or sublet?
  - id: change-of-control
    title: Change of control
    question: Is a change of control of the tenant an assignment?
  - id: share
    title: Tenant's share
    question: What is the tenant's proportionate share?
  - id: expense-cap
    title: Expense cap
    question: What is the cap on operating expenses?
  - id: tenant-repairs
    title: Tenant's repairs
    question: What must the tenant repair and maintain?
  - id: landlord-repairs
    title: Landlord's repairs
    question: What must the landlord repair and maintain?
  - id: holdover
    title: Holdover
    question: What is the holdover rent?
  - id: governing-law
    title: Governing law
    question: What is the governing law?
