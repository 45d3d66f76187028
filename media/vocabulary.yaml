# The words that people ask with, against the words that contracts use.
#
# Under "same", each line lists words or phrases that mean the same: any of them finds the others.
# Under "related", a question with a word on the left also finds, more weakly, those on the right.
# Letter case and word endings do not matter: "evict" covers "evicted" and "eviction".
# The build compiles this file. To add your own words, write another of this shape: see docs/search.md.
version: 1

same:
  # People
  - landlord, lessor, licensor, owner, householder, landlady
  - tenant, lessee, renter, lodger, licensee, resident, occupant, contract holder
  - agent, letting agent, agency, property manager, managing agent
  - guarantor, surety, co-signer, cosigner, guarantee, guaranty
  - guest, visitor, invitee
  - flatmate, housemate, roommate, sharer, joint tenant, co-tenant
  - spouse, husband, wife, partner, civil partner
  - child, kid, minor, baby
  - contractor, tradesman, tradesperson, workman, workmen, handyman, builder
  - employee, staff, personnel, worker
  - customer, client
  - supplier, vendor, provider, seller
  - buyer, purchaser
  - lawyer, solicitor, attorney, counsel, legal adviser
  - council, local authority, municipality
  - lender, mortgagee
  - counterparty, other party
  - affiliate, subsidiary, group company

  # The contract and the place
  - agreement, contract, lease, tenancy
  - property, premises, dwelling, house, flat, apartment, home, accommodation
  - common parts, common areas, communal areas, shared areas, shared facilities, communal
  - garden, yard, lawn, grounds
  - furniture, furnishings, furnished, contents
  - fixtures, fittings
  - belongings, possessions, personal property, personal effects, personal items, goods, stuff
  - inventory, schedule of condition, condition report, check-in report
  - appliance, white goods
  - car, vehicle, motor vehicle
  - bike, bicycle, cycle
  - lift, elevator
  - toilet, lavatory, wc, sanitary
  - loft, attic

  # Money
  - rent, rental
  - deposit, security deposit, damage deposit, bond, rental bond
  - fee, charge, cost
  - price, pricing
  - amount, sum
  - refund, repay, reimburse, pay back, give back, hand back, return
  - deduct, withhold, retain, keep back, take out of, take from, set off, offset
  - late, overdue, arrears, unpaid, outstanding, delinquent, past due
  - increase, raise, rise, go up, put up, uplift, escalation, hike
  - reduce, decrease, lower, abate, discount
  - in advance, upfront, up front, prepaid
  - utilities, utility, bills, outgoings
  - internet, broadband, wifi, wi-fi
  - television, tv, telly
  - telephone, phone
  - tax, taxes, taxation
  - service charge, operating expenses, operating costs, common area maintenance, direct expenses
  - annual, yearly, per annum, per year, a year, each year
  - monthly, per month, a month, each month, calendar month, pcm
  - weekly, per week, a week, each week
  - percent, per cent, percentage, %
  - bounced, dishonoured, returned cheque, returned check, insufficient funds
  - invoice, bill

  # Time
  - start, begin, commence
  - start date, commencement date
  - end, terminate, cancel
  - expire, expiration, run out, lapse, come to an end
  - end date, expiry date, expiration date, termination date
  - term, duration, length
  - renew, extend, extension, prolong
  - break clause, break option, break right, break date, early termination, termination option
  - periodic, rolling, month to month, roll over
  - hold over, holdover, overstay, remain in possession
  - immediately, promptly, forthwith, straight away, without delay, as soon as
  - business day, working day
  - before, prior, in advance of

  # Doing and permitting
  - allow, permit
  - permission, consent, approval, authorisation
  - prohibit, forbid, ban, not allowed, not permitted
  - restrict, restriction, limit, limitation
  - responsible, responsibility, liable, obligation, duty, obliged
  - notify, inform, tell, advise, report, flag, give notice, let know
  - notice, notification, warning
  - change, alter, modify, amend, vary, variation
  - breach, violate, default, contravene, infringe, fail to comply, non-compliance
  - remedy, cure, rectify, put right, make good
  - comply, compliance, abide, obey, adhere, observe
  - provide, supply, furnish
  - buy, purchase, acquire
  - sell, sale, dispose of
  - get, obtain, receive, receipt
  - use, usage
  - require, requirement, necessary
  - maximum, cap, ceiling, not exceed, not more than, no more than, at most
  - exceed, more than, greater than, in excess of
  - minimum, at least, not less than, no less than
  - sign, signature, execute
  - ask, request, seek
  - refuse consent, withhold consent, reject, decline, deny
  - ensure, make sure
  - confirm, verify, acknowledge, certify
  - determine, decide, calculate, assess, work out
  - connect, link, interlink
  - replace, replacement, substitute
  - remove, removal, take away, clear
  - lose, loss, misplace
  - exception, except, unless, exempt, carve out
  - define, definition, meaning, means
  - reason, ground, cause
  - incorrect, wrong, inaccurate, false, misleading, error, mistake, discrepancy
  - extra, additional, further
  - unreasonable, unfair, excessive
  - email, e-mail, electronic mail
  - post, mail

  # Living there
  - repair, fix, mend
  - maintain, maintenance, upkeep, look after, take care
  - broken, faulty, defect, defective, disrepair, not working, malfunction, out of order
  - damage, harm
  - enter, access, come in, come into
  - inspect, examine, check
  - viewing, show round, show around, prospective tenant
  - evict, kick out, throw out, recover possession, repossess, order for possession, possession order
  - move out, vacate, leave, quit, give up possession, yield up, surrender
  - move in, take possession, take occupation, check in
  - sublet, sub-let, sublease, sub-lease, underlet, subtenant, sub-tenant, rent out
  - assign, transfer
  - pet, animal
  - smoke, smoking, tobacco, cigarette, vape, vaping, e-cigarette
  - decorate, redecorate, paint, repaint, wallpaper
  - alteration, improvement, renovation, remodel, modification
  - rubbish, refuse, trash, garbage, waste, litter, bin
  - noise, noisy, loud
  - nuisance, annoyance, disturbance, antisocial, anti-social
  - pest, vermin, infestation, rodent
  - mould, mold, damp, condensation, mildew
  - heating, boiler, central heating, radiator
  - smoke alarm, smoke detector, fire alarm, fire detector
  - alarm, detector
  - empty, vacant, unoccupied, unattended
  - away, absent, absence
  - live, reside, occupy, occupation, occupancy, dwell
  - clean, cleanliness, tidy
  - illegal, unlawful, criminal
  - dangerous, hazardous, unsafe
  - flammable, inflammable, combustible
  - habitable, habitability, fit for habitation, fit to live in, tenantable, livable, liveable
  - uninhabitable, unfit, untenantable
  - emergency, urgent
  - die, death, deceased, pass away
  - disabled, disability
  - park, parking
  - store, storage
  - signage, signboard, placard, poster, advertisement
  - abandon, desert
  - room, bedroom
  - bulb, light globe, lamp
  - hall, hallway, corridor, passage
  - stairs, stairway, staircase, stairwell
  - carpet, floor covering, flooring
  - curtain, blind

  # Commercial terms
  - governing law, applicable law, choice of law, governed by, proper law
  - dispute, disagreement, controversy
  - indemnify, indemnity, indemnification, hold harmless
  - warranty, warrant, guarantee
  - confidential, confidentiality, non-disclosure, secret
  - intellectual property, ip, proprietary rights
  - trademark, trade mark, brand
  - insolvent, insolvency, bankrupt, bankruptcy, go bust, liquidation, receivership, winding up
  - force majeure, act of god, beyond reasonable control
  - personal data, personal information, personal details, data protection, privacy, gdpr
  - compete, competition, competitor, competitive, non-compete, noncompete, noncompetition
  - exclusive, exclusivity
  - solicit, non-solicit, nonsolicitation, poach, entice
  - disparage, disparagement, defame, derogatory, denigrate
  - perpetual, in perpetuity, forever, indefinitely
  - first refusal, first offer, first negotiation, pre-emption, rofr, rofo, rofn
  - change of control, change in control, change of ownership, takeover
  - merge, merger, consolidation, amalgamation
  - liquidated damages, agreed damages, termination fee, break fee
  - territory, region, geographic area
  - subcontract, sub-contract, outsource, delegate
  - sublicense, sub-license, sublicensable
  - waive, waiver, give up, relinquish
  - entire agreement, whole agreement
  - condemnation, eminent domain, compulsory purchase

related:
  # Money
  how much, afford: amount, sum, £, $, €
  pay, payment: payable, due
  who pays, who is responsible, whose responsibility: responsible, liable, cost, expense, shall pay
  how to pay, how pay, payment method, way to pay: standing order, direct debit, bank transfer, account, cheque, cash
  late, miss, behind, cannot pay, fail to pay, not pay, skip: arrears, unpaid, overdue, interest, late charge, late fee, due date
  penalty, fine, penalise: charge, fee, interest, liable, cost, liquidated damages
  consequence: breach, terminate, liable
  increase, go up, put up, raise: rent review, review, adjust, index, rpi, cpi
  rent review, rent increase: adjust, market rent, index, base rent, rent schedule
  rent: licence fee, accommodation payment
  security deposit, deposit amount: letter of credit
  deposit back, money back, get back: return, refund, repay, release, deduct
  protect, protection, safe, secure: scheme, deposit protection, held, safeguard
  deduct, withhold, lose deposit, keep deposit: claim, damage, arrears, apply, proceeds
  bills, utilities, utility: gas, electricity, water, sewerage, council tax, telephone, broadband, charges
  energy, power: gas, electricity, fuel
  electricity, gas, water, sewer, internet: utilities, services, supply
  supplier, provider, switch: utility, meter, change supplier
  include, cover: inclusive, included
  benefits, welfare: housing benefit, universal credit
  receipt, proof: evidence, written statement, record
  compensation, compensate: damages, reimburse, loss, refund, pay
  legal fees, legal costs: attorneys fees, costs and expenses, solicitor
  free rent, rent free: abatement, abate

  # Starting and ending
  how long, duration, length, how soon, how quickly, deadline, time limit, timeframe: period, days, weeks, months, years, hours, within
  how long tenancy, how long lease, how long contract, how long agreement: term, fixed term
  term: period, months, years
  how often, frequency: once, every, each, monthly, annually, intervals
  what time, what hours: am, pm, between, hours
  start, begin, move in: commencement date, start date, from and including, effective
  expire, expiration, end date, run out: term, until, continue, terminate, anniversary, remain in effect, ending on
  effective date, take effect, come into force: commence, as of, effective, dated, entered into
  leave for, leave empty, leave unattended, leave property, leave home, leave flat, leave house, not living, not there: absent, absence, unoccupied, vacant
  leave, move out, vacate: end of the tenancy, terminate, notice, vacant possession, expiry
  leave early, end early, get out, break lease, break contract, early: break clause, terminate, surrender, before the end, fixed term, notice
  evict, kick out, throw out, forced out, force to leave, make leave: possession, grounds, notice to quit, notice to leave, re-enter, forfeit, terminate, court, tribunal
  stay on, stay longer, stay after, stay beyond, another year, another term, not move out, not leave: renew, periodic, hold over, continue, extend
  renew, renewal, extend: successive, additional term, further term, automatically, option, periodic, continue
  cooling off, change mind, back out, pull out: cancel, withdraw, terminate
  convenience, without cause, for any reason, no reason: terminate at any time, with or without cause, any reason, written notice, sole discretion
  after termination, post termination, after expiry, after expiration: upon termination, following termination, survive, transition, wind down, sell off, return, thereafter
  sell, sale: purchaser, buyer, new owner, prospective
  foreclosure, repossess: mortgage, lender, power of sale
  prison, jail, arrest: convicted, offence

  # People in the home
  friend, girlfriend, boyfriend, partner, overnight, sleep over: guest, visitor, occupier, household, other person, lodger
  family, relative, parent, mother, father, brother, sister, son, daughter, cousin, niece, nephew: family member, relationship, household, person, guest, occupier
  guest, visitor: overnight, stay, household
  move in with, live with, someone else, another person, extra person, add person: occupier, occupy, resident, lodger, sublet, share, household, consent
  flatmate, housemate, roommate: jointly and severally, joint, other tenants
  how many people, how many live, overcrowd, number of people: occupy, occupier, maximum, persons, multiple occupation
  airbnb, short let, holiday let, spare room, rent out, rent room, let room, let out: sublet, lodger, paying guest, assign, part with possession, share
  sublet, sublease, assign: part with possession, lodger, transfer, share occupation
  die, death: succession, successor, inherit, survivor, estate
  inherit, take over: succession, succeed, assign, death
  neighbour: nuisance, annoyance, adjoining, neighbouring, noise, antisocial
  have party, throw party, host party, gathering, music, instrument, piano, stereo, quiet hours: noise, nuisance, annoyance, audible
  harass, threaten, abuse, violence, bully: antisocial, harassment, nuisance, alarm, distress
  discriminate, discrimination: equality, race, religion, disability
  wheelchair, disabled, accessible, ramp: adaptation, adjustment, equality, auxiliary aids
  visa, immigration, passport: right to rent, identity
  student: university, college, course, study

  vouch, co-sign, back up: guarantor, guarantee, reference
  new address, next address: forwarding address

  # Using the home
  sofa, couch, bed, mattress, table, chair, wardrobe, desk: furniture, furnishings, contents, inventory
  laptop, computer, jewellery, valuables, clothes: belongings, possessions, personal property, contents
  furniture, furnished, come with: inventory, condition report, contents
  cigar, shisha, hookah, lighter: smoke, smoking
  hoover, vacuum, mop, scrub, dust, dirty, filthy, mess, stain: clean, cleaning, tidy, condition
  bike, scooter, pram, pushchair, stroller: obstruct, common parts, store
  trailer, caravan, boat, van, motorbike: vehicle, park
  charger, charging point, solar panel, air conditioner: install, alteration, equipment
  meter, smart meter, prepayment: meter, supplier, reading
  show round, show around, shown around, open house: prospective, viewing, show
  dog, cat, puppy, kitten, bird, fish, rabbit, hamster, reptile, snake: pet, animal
  work from home, home office, business, commercial, shop, studio, salon, freelance, self-employed: trade, profession, business, private residence, residential
  drugs, cannabis, weed, marijuana: illegal, controlled drugs, substances, immoral
  gun, weapon, knife: firearm, offensive weapon
  candle, barbecue, bbq, heater, petrol, firework: flammable, combustible, naked flame, dangerous, paraffin, fire
  picture, hang, shelf, shelves, nail, drill, poster, mount: affix, fix, attach, wall, hole, adhesive, alteration, blu tack
  decorate, paint, personalise: alteration, addition, decoration
  install, fit, put in: alteration, addition, erect, fixture
  satellite, aerial, antenna, dish: aerial, satellite dish, cable, television
  change, modify, modification: alteration, addition, improvement
  lock, locked out, key, fob: key, lock, security device, locksmith, replacement
  holiday, vacation, travel, trip, away, abroad, hospital: unoccupied, vacant, absent, empty, consecutive days
  garden, outdoor, outside: grass, lawn, tree, shrub, hedge, weed, patio, exterior
  mow, grass, plant, tree: garden, lawn, shrub
  laundry, washing, clothes: dry, washing machine, condensation
  rubbish, trash, garbage, bin, recycle: recycling, dispose, collection, receptacle
  car, park, parking: parking space, garage, driveway, vehicle
  left behind, leave behind, forget, uncollected: belongings, remove, dispose, abandoned, storage
  mail, letter, parcel: post, correspondence, forwarding address, forward
  camera, cctv, security: alarm, secure, lock, surveillance
  burglary, burgled, theft, steal, stolen, break in, robbed: insurance, police, secure, loss

  # Condition and repair
  scratch, scuff, mark, crack, dent, hole: damage, wear and tear, make good
  fungus, spores, steam, humid, moisture: mould, condensation, ventilate
  shower, bath, basin, sink, toilet: sanitary, installation, plumbing, drain
  power cut, outage, blackout, no water: interruption, supply, services, utilities
  building work, refurbish, construction, scaffolding: works, alteration, improvement
  repair, fix, broken, break down, stop working, sort out, problem, issue: maintain, working order, defect, disrepair, condition
  leak, burst, plumbing, tap, flood: pipe, water, drain, installation, repair
  block, clog: drain, pipe, obstruct, sink, gutter
  heating, boiler, hot water, cold: space heating, heating water, installation, gas, working order
  freeze, frost, winter: frozen, pipe, heating, burst, cold weather
  roof, wall, structure, structural, window, foundation: structure, exterior, gutter
  fridge, freezer, oven, cooker, dishwasher, washing machine, microwave: appliance, equipment
  light, bulb, battery, fuse: light bulb, fuse, battery, replace
  wiring, socket, electric, electrical: electricity, installation, electrical safety
  mice, mouse, rat, bug, insect, cockroach, bedbug, flea, ant, wasp, moth, termite: pest, vermin, infestation, rodent
  mould, mold, damp: ventilate, ventilation, heat, condensation
  safety, safe: gas safety, certificate, smoke alarm, carbon monoxide, electrical, fire, regulations
  fire, burn, flood, destroyed, disaster, storm, earthquake, explosion: casualty, uninhabitable, destroyed, insured risk, damage
  uninhabitable, unlivable, cannot live: destroyed, suspend, abate, alternative accommodation, casualty
  habitable, habitability, standard: repairing standard, tolerable standard, wind and watertight, good repair, housing code
  condition, state: clean, repair, wear and tear, inventory
  poor condition, poor state, run down, substandard: repair, standard, disrepair, defect
  take care, look after: reasonable care, tenant-like, keep, clean, damage
  check, spot check, inspection: enter, access, inspect, view
  accident, accidentally, break something: damage, breakage, negligence, make good, replace
  energy efficiency, energy rating, epc: energy performance certificate
  enter, come in, visit, show up, turn up, unannounced, drop by: access, entry, inspect, hours notice, reasonable notice
  privacy, peace, left alone, disturb: quiet enjoyment, interruption, interference, peaceably
  insurance, insure: policy, insurer, coverage, premium, insured

  # Disputes and formalities
  change terms, change agreement, change contract, change lease: vary, amend, modify, in writing, signed
  invalid, void, not valid, unenforceable: severability, unenforceable, remain in force
  verbal, oral, spoken, promise: entire agreement, in writing, representation
  pandemic, epidemic, strike, war, riot: force majeure, beyond control
  blame, fault, injury, injured, hurt: liable, negligence, indemnify, personal injury
  realtor, estate agent, finder: broker, commission, agent
  dispute, disagree, argument, object, complain, complaint, challenge, appeal, contest, unfair, unhappy: dispute, tribunal, court, adjudication, arbitration, mediation, resolution, ombudsman, refer, apply
  sue, lawsuit, legal action, litigation: court, proceedings, claim, action, tribunal
  help, advice, support: advice, citizens advice, solicitor, guidance
  contact, reach, communicate, communication: address, telephone, email, notice, in writing
  contact, website, online: www, https, telephone, email
  serve, send, deliver: notice, post, email, by hand, address, deemed
  rule, regulation: obligation, comply, must not
  restriction, prohibit, forbid, ban: not, shall not, must not, only, other than, without consent
  obligation, duty, responsibility: must, agrees to, undertakes, shall
  recourse, remedies, escalate, what can i do, my options: right to, apply to, entitled, refer, complain
  break rules, break terms, break agreement, not follow: breach, default, fail to comply
  document, paperwork: certificate, copy, information
  data, information, details: personal data, data protection, privacy
  governing law, which law, what law, which court, which country, which state, jurisdiction, law govern: laws of, governed, construed, in accordance with the laws, courts
  parties, who signed: between, by and between, landlord, tenant, name
  address, located, location: situated, known as, located at
  how long term: length of term, period of, commence, expire
  running costs, building costs, shared costs: operating expenses, service charge, pro rata share
  size, area, how big: square feet, square metres, rentable

  # Commercial terms
  assign, assignment, transferable: assign, transfer, prior written consent, successors and assigns, delegate
  non-transferable, nontransferable, not transferable: non-assignable, non-sublicensable, personal, not assign, not transfer
  change of control, merger, acquisition, acquired, takeover: substantially all, merge, voting, successor, controlling interest, reorganisation, operation of law
  compete, non-compete, competitor: competing, directly or indirectly, engage in, similar, restrictive covenant
  exclusive, exclusivity, sole supplier: exclusive right, sole, solely, only, not grant, any third party, all of its requirements
  solicit, poach, hire: induce, employ, recruit, hire, divert, encourage
  most favoured nation, most favoured customer, mfn, best price, better terms: no less favourable, more favourable, lowest price, lower price, as favourable
  first refusal, first offer, first negotiation: option, first right, offer, match, negotiate, opportunity
  revenue share, profit share, share revenue, share profit, commission: royalty, percent, %, net sales, net revenue, gross revenue, net profit, split
  royalty: net sales, percent, %, licence fee
  sell company, sell business, sell shares, new owner, investor: change of control, merger, voting, transfer, assign
  price increase, price change, raise price, reduce price, price restriction: adjust, increase, not exceed, price index, fixed
  minimum commitment, minimum order, minimum purchase, take or pay, quota: minimum, at least, not less than, shortfall, guarantee, units, forecast
  volume, usage limit, threshold, overage: exceed, in excess of, maximum, up to, additional fee
  ownership, own, belong: right title and interest, property of, vest, sole and exclusive, hereby assign, retain
  intellectual property, ip: patent, copyright, invention, trademark, know-how, work product, work made for hire
  joint ownership, jointly owned, co-own, shared ownership: jointly, joint, undivided interest
  licence, license: hereby grants, grant, right to use, non-exclusive, royalty-free, worldwide
  irrevocable, perpetual: fully paid, royalty-free, survive
  unlimited: without limit, any number, unrestricted
  escrow, source code: escrow agent, deposit, release
  audit, inspect books, check figures, check accounts: books and records, records, inspect, examine, accountant, business hours
  liability cap, cap liability, limit liability, limitation of liability, maximum liability, liability limited: in no event, aggregate liability, not exceed, consequential, indirect, incidental, punitive, not be liable
  uncapped, unlimited liability: except, nothing in this, gross negligence, wilful misconduct, willful misconduct, not apply, in no event, consequential, limitation of liability
  liquidated damages, termination fee: penalty, pre-estimate, early termination, shall pay
  warranty, guarantee: warrants, defect, conform, free from, warranty period, specification
  not to sue, contest validity, challenge validity, no challenge: contest, challenge, validity, attack, impair, dispute ownership
  third party beneficiary, beneficiary, third party rights: benefit of, inure, enforce, rights of third parties
  delivery, ship, shipping: deliver, shipment, carrier, risk of loss, title
  service level, uptime, sla: availability, service credit, response time
  publicity, press release: announcement, public statement
  subordination, snda: mortgage, attorn, non-disturbance
  estoppel: certificate, statement
  fit out, build out: tenant improvements, allowance, work letter
  hazardous, chemical, toxic, asbestos, contamination, pollution: environmental, hazardous materials, substances
