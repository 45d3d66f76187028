# The main terms of a lease. Copy this file to change, add or remove questions.
# A question that asks for one name, date, amount or period gets that value, even offline.
title: Lease abstract
questions:
  - id: landlord
    title: Landlord
    question: Who is the landlord?
  - id: tenant
    title: Tenant
    question: Who is the tenant?
  - id: premises
    title: Premises
    question: What is the address of the premises?
  - id: agreement-date
    title: Date of the lease
    question: What is the date of the agreement?
  - id: start-date
    title: Start date
    question: What is the start date?
  - id: end-date
    title: End date
    question: What is the end date?
  - id: term
    title: Term
    question: How long is the term?
  - id: rent
    title: Initial rent
    question: How much is the initial rent?
  - id: rent-review
    title: Rent reviews
    question: Is there a rent review or a rent increase?
  - id: deposit
    title: Deposit
    question: How much is the security deposit?
  - id: break-option
    title: Break option
    question: Is there a break clause, or a right of early termination?
  - id: renewal-option
    title: Renewal option
    question: Is there an option to renew or extend the term?
  - id: landlord-notice
    title: Landlord's notice
    question: How much notice must the landlord give to terminate?
  - id: tenant-notice
    title: Tenant's notice
    question: How much notice must the tenant give to terminate?
  - id: repairs
    title: Repairs
    question: Who is responsible for repairs and maintenance?
  - id: subletting
    title: Subletting
    question: May the tenant sublet or assign?
  - id: governing-law
    title: Governing law
    question: What is the governing law?
