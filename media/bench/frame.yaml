# What stands round the clauses that the benchmark is about. The notation is that of clauses.yaml.
# Nothing here may decide one of its rules. Every name and address is fictional.

titles: [Residential Lease, Apartment Lease Agreement, Rental Agreement, Lease of a Dwelling]

parties:
  - { landlord: Landlord, tenant: Tenant, premises: Premises }
  - { landlord: Landlord, tenant: Tenant, premises: Property }
  - { landlord: Lessor, tenant: Lessee, premises: Premises }
  - { landlord: Owner, tenant: Resident, premises: Apartment }

owners: [Example Holdings LLC, Placeholder Properties Inc., Specimen Homes LP, Mock Orchard Trust]
residents: [Alex Sample, Robin Specimen, Sam Placeholder, Jordan Example]
addresses:
  - 12 Invented Lane, Anytown
  - 480 Fictional Avenue, Apartment 3B, Sampleton
  - 7 Make-Believe Court, Exampleville

opening:
  - >-
    {owner} ("{landlord}") leases to {resident} ("{tenant}") the dwelling at {address} (the "{premises}"), on the terms below.
  - >-
    This lease is made between {owner}, called {landlord}, and {resident}, called {tenant}. It concerns {address}, called the {premises}.

term:
  - >-
    The term is twelve months, and begins on {March|June|September} 1, {2024|2025}.
  - >-
    The tenancy starts at noon on {February|May|October} 1, {2024|2025} and lasts for one year.

rent:
  - >-
    [[The rent is {rent} per month]], payable in advance on the first day of each month.
  - >-
    [[{tenant} shall pay monthly rent of {rent}]], without demand or set-off, by the first of the month.
  - >-
    [[Rent for the year is {yearly-rent}, payable in equal monthly installments of {rent}.]]
  - >-
    [[Each month {tenant} will pay {landlord} {rent} as rent]], by check or bank transfer.

definitions:
  - >-
    "Business Day" means a day other than a Saturday, a Sunday or a federal holiday.
  - >-
    "Common Areas" means the halls, stairs, laundry room and grounds that occupants share.
  - >-
    "Guest" means a person who stays at the invitation of {tenant} and is not named in this lease.
  - >-
    "House Rules" means the rules posted in the lobby, as changed from time to time.

boilerplate:
  use: >-
    The {premises} may be used only as a private home. No trade may be carried on there, other than desk work that brings no customers or deliveries to the building.
  occupants: >-
    Only the people named on the application may live in the {premises}. // A Guest may stay for up to {10|14} days in any six months; a longer stay needs written consent.
  utilities: >-
    {tenant} pays for electricity, gas and internet service, and shall put those accounts in {tenant}'s name within 3 days of moving in. {landlord} pays for water, sewer service and trash collection.
  animals: >-
    No animal may be kept without written consent, which may be withdrawn if the animal disturbs others. // Consent is not needed for an assistance animal.
  parking: >-
    One marked space is available for {$40.00|$65.00|$85.00} a month. A vehicle that is unregistered, or that blocks a fire lane for more than 2 hours, may be towed at its owner's cost.
  smoking: >-
    Smoking and vaping are forbidden indoors and within 25 feet of any door or window. {tenant} shall pay for removing smoke odor from carpets and walls.
  alterations: >-
    {tenant} shall not paint, drill into tile, or add fixtures without written consent. // Anything attached with consent stays with the building unless the consent says otherwise.
  assignment and subletting: >-
    {tenant} shall not assign this lease or sublet any part of the {premises}, even for one night, without written consent. {landlord} will answer a request within 15 days.
  quiet hours: >-
    Between 10 p.m. and 7 a.m. no music, machine or gathering may be audible in a neighboring home. {tenant} answers for the conduct of every Guest.
  keys and locks: >-
    {tenant} receives two door keys and one mailbox key. A lost key is replaced for $25.00, and a lockout outside office hours costs $60.00. Locks may not be changed without consent.
  insurance: >-
    The building's policy does not cover {tenant}'s belongings. {tenant} is advised to insure them against fire, theft and water damage, and shall do nothing that raises the building's premium.
  trash and recycling: >-
    Trash goes in tied bags into the bins provided, and recycling is sorted as the city directs. Furniture and appliances may be put out only by arrangement with the hauler.
  smoke alarms: >-
    {tenant} shall test each smoke and carbon monoxide alarm monthly, shall not disable one, and shall report a fault within 24 hours of finding it.
  extended absence: >-
    {tenant} shall tell {landlord} before being away for more than {14|21} days, and in winter shall leave the thermostat at 55 degrees or above.
  common areas: >-
    {tenant} may use the Common Areas together with other occupants, subject to the House Rules. Bicycles, strollers and boxes may not be left in halls or on stairs.
  hazardous materials: >-
    Gasoline, fireworks and charcoal grills may not be kept indoors or on a balcony. Ordinary household cleaners may be kept in ordinary amounts.
  belongings left behind: >-
    Belongings that remain after {tenant} has moved out will be stored for 30 days at {tenant}'s cost, and may then be sold or given away.
  sale of the building: >-
    This lease binds anyone who buys the building. {landlord} will tell {tenant} the buyer's name and address within 10 days after a sale.
  subordination: >-
    This lease ranks behind any present or future mortgage. {tenant} shall sign a true statement of its terms within 7 days of a lender's request.
  addresses: >-
    Letters to {tenant} go to the {premises}, and letters to {landlord} go to the leasing office. A mailed letter counts as received on the third Business Day after mailing.
  joint liability: >-
    Where more than one person signs as {tenant}, each is liable for the whole of every obligation, and a letter to one is a letter to all.
  severability: >-
    If a court will not enforce a part of this lease, the rest stays in force. Headings are for convenience, and do not change the meaning of the text.
  governing law: >-
    The law of the state in which the building stands governs this lease. The parties will try mediation before either brings a claim for money.
  entire agreement: >-
    This lease, with any addendum, is the whole agreement of the parties. It can be changed only by a writing that both have signed.

signing:
  - >-
    Signed by {owner} and by {resident}, each of whom has received a copy.
  - >-
    The parties, {owner} and {resident}, have read this lease and sign it freely.
