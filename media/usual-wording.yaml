# Wording that is known to take nothing from a clause. The offline engine passes a clause only where
# these lists and the rule's own words account for all of it, so a gap here costs a verdict.
#
#   words    Harmless in any form. A word belongs here only if it narrows no clause on the subject.
#   parts    Words for a part of the subject. A fail may rest on a part, and a pass may not.
#   idioms   Patterns for words that are harmless in a set phrase. Each covers the words it matches.
#   asides   Patterns that mark a further statement of the clause as one that leaves its point alone.
#
# A pattern is a regular expression, with more on each line. It reads a sentence in lower case, with
# no articles, each party as "landlord" or "tenant", " , " for any punctuation, and each figure as
# #sum, #percentage, #period, #number or #ordinal.

anywhere:
  idioms: |-
    (?:not|never|neither|no(?=(?: \w+){0,4} (?:shall|will|may|is|than|event)\b))(?= (?:\S+ ){0,16}(?:than|exceed|beyond|without|unless|until|except) (?:\S+ ){0,9}#)
    (?<!(?:#\w+|notice|writing|written)(?: ,)? )or(?! (?:on|upon|with|at|by|for|in|if)\b)
    on or (?:before|after)|and or|(?<!notice , )which|ha(?:s|ve|d)(?! \w+ed\b)|by way
    events?(?= of default)
    (?<=(?:no|following|that|which|either|\bin) )(?:events?|case)(?! of| that| landlord| tenant)
    delivery(?= of)|or(?= by operation| in (?:\w+ )?premises)
    (?:after|before)(?! (?:term|lease|tenancy)\b(?! end| expir| termin))
    and(?<!#period (?:after|of|from|following) [^,]*)(?!(?<=#(?:sum|percentage).{0,200}) (?:\w+ ){0,2}(?:fees?|charges?|sums?|amounts?|rent)\b(?! of #| stated| shall))
    (?<!with (?:landlord |tenant )?(?:\w+ )?)agreement|persons?|furnish(?:es)?|(?:her|his)(?= \w)
    what(?:ever)? is|(?<=or )otherwise
    (?:own|sole|at (landlord|tenant)(?<=^\1 .{0,200}))(?: own| sole)* (?:cost and )?(?:cost|expense)
    (?:give|put)s? up|(?:pay|hand) over
    (?:in (?:accordance|compliance|line) with|pursuant to|under|as (?:required|provided) (?:by|in)) (?:\S+ ){0,7}?(?:laws?|codes?|act|statutes?)
    (?:except as|unless|to (?:\w+ )?extent(?! required)|subject to) (?:otherwise )?(?:(?:required|prohibited|permitted|limited|allowed) by )?(?:\w+ )?laws?
    (?:unless|except as) (?:\w+ ){0,3}(?:agreed?|agrees)(?: otherwise)?
    notwithstanding (?:anything|foregoing|above)(?: \w+){0,7}?(?= ,)
    (?:instead of|rather than|(?:reduced|increased|changed) from) #\w+
    (?:despite|notwithstanding|in (?:place|lieu) of) (?:section|paragraph|clause|amount)
    (?:(?:deleted|stricken|superseded)(?<=(?:section|paragraph|clause|article) .{0,200})|amended|replaced|reduced)(?: in entirety)?
    instead|following applies|(?:from time to|at all) times?
    (?<!payable |rent )(?:during|throughout|for whole) (?:lease |entire )?(?:term|tenancy|lease)(?! time)
    each other|other(?: party)?(?= #| at least| not less| written|$)
    (?<=act (?:\d+ )?, )(?:\w+ ){1,6}(?=,)
    including(?: ,)?(?: but not limited to| without limitation)?(?: (?!(?:at|if|when|but|un\w+|except|provided|only|shall|will|may|is|not|for|to|#\w+)\b)\S+)*
    in whole or in part|(?:or|use of) (?:part|portion)|(?:part|portion) thereof|one or more
    (?<=(?:landlord|tenant) )(?:further|also)(?= agrees| covenants| acknowledges)|^further|make sure|sign(?= and)|of building|included in(?: operating expenses)?
    (?:this|master) sub ?lease|sub(?:lease|let) (?:space|term|premises)|furthermore
    (?<!provided , )however(?= ,)|as amended|on (?:\w+ )?part
    except as (?:\w+ ){0,2}(?:provided|set forth) (?:herein|above|below|in (?:this )?\w+)(?=.{0,300} not .* without)
    subject to (?:\w+ ){1,2}laws?|if(?= ,|$)|each party|in each (?:case|instance)|each(?= , event)
    (?<=(?:rent|deposit|interest|rate) (?:of|is|at) )#(?:sum|percentage)
    #period(?= (?:prior |advance |written )*notice| term)|non(?= (?!refund)\w+)
    (?:on|by|after|before|than) #ordinal(?: calendar)?(?: day)?(?! (?:lease|year|month))
    #ordinal day
    (?<=#period (?:after|of|from|following) (?:\w+ ){0,4})(?:request|demand|notice|receiving|day)
    by (?:#number|\d+)(?: ,)?(?: \S+)? [ap] m
  asides: |-
    \b(?:nothing|not|no|neither)\b.* (?:construed|deemed|constitutes?|operate|considered|as) (?:\S+ ){0,4}(?:waiver|consent|cure|renewal|extension|limit|penalty)
    indemnif|harmless|surviv|of essence
    (?:addition to|limit\w*|prejudice to|prevent|waive\w*) (?:\S+ ){0,5}(?:rights|remed)
    \b(?:is|be) (?:null|void|voidable)\b
    ^this (?:addendum|rider|amendment) (?:\w+ )?(?:control|govern|prevail)

# By what the test sets.
bounds:
  highest sum:
    words: >-
      pay payable payment owe due charge sum amount equal equivalent rate rent rental base basic
      fixed assess impose incur apply add added collect bear carry accrue receive calculate compute
      installments has have event fee total take ask need single flat maximum cap limit percent if
      when whenever where should become subject can may immediately demand cash check cheque order
      funds exceed sign signing refundable administration number reserve request stay automatically
      concurrently simultaneously
    idioms: |-
      (?:exceed|(?:more|greater|higher) than|beyond)(?= (?:\S+ ){0,9}#)(?<=\b(?:not?|never|neither) .{1,140})
      at most|up to|and no more|non refundable|one time|each time|(?:only )?once|mov(?:e|ing) (?:in|out)
      (?:as|deemed|or|and) (?:\w+ )?additional rent
      monthly (?:base |fixed )?(?:rent\w*|instal+ments?|rate|cap)
      in addition to (?:\w+ ){0,2}(?:interest|remedies)|product of|minimum(?= rent)|penalty
      and not as|(?:with|by) next (?:\w+ )?instal+ment|#number time|(?:lesser|lower) of
      (?:or|and)(?<=lesser of .{0,200}) (?:, )?(?:maximum|highest) (?:\w+ ){1,9}?law
      or (?:maximum|highest) (?:\w+ ){1,9}?law(?= , whichever is l)
      (?:whichever is|if) (?:less|lower|more|greater|higher)|(?:or|and) (?:, )?(?=#sum|#perc)
      (?:greater|higher) of(?= #\w+ .*#[sp])
      (?:plus|further|additional|another|minimum of) (?=#sum|#perc)
      (?:per|each|every) (?:\w+ )?(?:day|occurrence|instance|incident|annum|year)|daily
      for each(?! (?:\w+ )?(?:tenant|week|month|person|adult))|(?:for|in) (?:that |one )?month
      but(?= total| shall not exceed)|exceed maximum (?:\w+ ){1,4}law|also(?=.{0,300}#[sp])
      once per (?:\w+ )?month|(?:except|provided|but)(?: , however)?(?: ,)? that(?=.{0,300}#[sp])
      ^in addition|and in addition
      without (?:\w+ ){0,3}(?:notice|demand|set off|offset|deduction)(?: or \w+)?
      (?:maximum|highest) (?:lawful|legal) rate
      or(?<=lesser of .{0,200})(?= (?:, )?(?:maximum|highest))
      (?:within|more than|after|up to) #period(?: or more)?(?= late| overdue| after| past| from| behind| of|$)
      #period (?:late|overdue)|day of (?:each )?month|(?:including|inclusive of) vat

  lowest sum:
    words: >-
      pay carry maintain keep obtain procure amount sum limit minimum total equal force effect
    idioms: |-
      at least|not? less than|(?:shall|will) not exceed|per occurrence|or more|combined single

  longest period:
    words: has have day latest receive mail issue count allow pay each
    idioms: |-
      (?:(?:more|later|longer) than|exceed)(?= (?:\S+ ){0,9}#)(?<=\b(?:not?|never|neither) .{1,140})
      at most|up to|or (?:sooner|less|shorter period as law requires)
      (?:at least|not? less than|minimum of)(?= #period (?:\w+ ){0,2}notice)
      at time(?! of)(?=.{0,300}#period)|at time(?<=#period.{0,200})(?! of)
      (?<=either party |tenant )(?:may|can)

  shortest period:
    words: >-
      has have had can right entitled permit allow only minimum ahead advance beforehand earlier
      theretofore receive get take building each pay mail and
    idioms: |-
      at least|or more
      (?:(?:less|fewer|later) than|without(?: #ordinal)?|unless|until|except)(?= (?:\S+ ){0,9}#)(?<=\b(?:not?|never|neither) .{1,140})
      (?:provided|so long as|unless)(?= (?:\S+ ){0,9}#period)|if(?= (?:\S+ ){0,9}#period)
      (?:up to|(?:no|not)(?= (?:\S+ ){0,4}more than)|more than|over)(?=(?: \S+){0,6} #period(?! (?:\w+ ){0,2}notice))
      may(?! allow| grant| give)|nor more than #period|between(?= #period and #period)
      at time(?! of)|(?:on|with) less than|otherwise|other (?:times|cases|reason)
      or(?= by (?:landlord|tenant))

  provision:
    words: right entitled keep remain stay basis
    idioms: |-
      (?:(?:at least|not less than) )?#period (?:\w+ ){0,2}notice|reasonable (?:\w+ ){0,2}notice

# For a rule whose requirement or "about" has one of the words.
subjects:
  deposit bond:
    words: >-
      security deposit hold secure faithful execution commencement start possession key bank account
      escrow trust leave lodge post hand put stakeholder damages damage cover against pay rent
      payment receive unpaid cleaning repair expiration termination guarantee observance tender
      condition occupancy enter cause faithfully observe timely form acknowledge during
    idioms: |-
      every (?:term|provision|covenant|obligation)|separate account
      (?:security|damage|tenancy) deposit|refundable|\w+ bank
      (?:no|non|without)(?: \w+){0,3} interest(?: bearing)?|earns?(?: no)? interest
    asides: |-
      held|holds?|kept|appl(?:y|ied)|used?|deduct\w*|draws?|retain\w*|interest|commingl\w+|trust
      transfer\w*|itemi[sz]\w+|forwarding|disput\w+|restore|replenish|credited|protect\w*|account
      parts|instal+ments|pay it|return\w*|refund\w*|repa(?:y|id)|wear|breach

  return refund:
    words: >-
      balance remainder unused unspent unapplied deduct deduction itemized statement list
      description accounting forwarding address end expire expiration terminate termination vacate
      move surrender earlier sooner left remaining remains owed due amount sum get back check
      refundable surplus extension renewal indicate show application last assignee delivery
    idioms: |-
      (?:less|minus|together with|along with)(?: (?!within|no later|not later|#|,|non|half|fee)\S+){1,12}(?! non)(?<! non)
      (?:unused|unspent|unapplied|whatever|remaining) (?:part|portion)
      (?:or , )?at landlord option , to last assignee(?: ,)?(?: if ,)? of tenant interest
      portion(?= of .* not (?:used|applied))|not (?:used|applied)(?: or \w+)?|whatever
      (?:if|provided|so long as)(?: that)? tenant (?:\w+ ){0,7}(?:compli\w+|perform\w*|not (?:then )?in default)(?: (?!within|#|tenant shall|landlord shall|until|after)\w+| , (?=\w+ (?:,|and|or) )){0,24}
      and(?= (?:\w+ ){0,4}(?:vacat|surrender|deliver|forwarding|keys|return))|last known
      (?:so much|what) (?:\w+ ){1,7}applied|last day of \w+
      (?:balance|remainder|amount|refund|return) of|whichever \w+ later|later (?:to occur )?of
      so much of|without payment of interest(?: or \w+)?
      provided(?: ,)?(?: however ,)?(?: that)? landlord (?:may|shall have right to) (?:retain|deduct)(?!.*(?:until|#period|time|pending)).*

  late overdue interest:
    words: >-
      pay payable payment owe due charge sum amount equal equivalent rate rent rental base basic
      fixed assess impose incur apply add added collect bear carry accrue receive calculate compute
      installments late overdue unpaid delinquent outstanding arrears past fail remain fall fell
      became close reach installment item money owing administrative liquidated damages delay grace
      interest simple day failure run annum arrive come behind compensate cover handling processing
      judgment still start begin commence continue reimburse inconvenience delinquency defray extra
      help overhead represent fair accounting original occur
    idioms: |-
      not (?:\w+ ){0,2}(?:pa(?:y|id)|made|received?|reached|come|in|have)
      (?:extra|additional) (?:\w+ )?(?:costs?|expenses?)|each (?:late|overdue|payment|instal+ment)
      (?:or )?other (?:\w+ )?(?:sums?|amounts?|charges?|money|payments?)|part or all
      (?:#percentage (?:above|over) )?(?:bank of england(?: base| bank)? rate|base rate(?: of bank of england)?)
      in force|(?:cost|expense)s? (?:\w+ ){1,5}late|end of|additional rent
      in addition to (?:rent|late charge)|operating expenses|more than #period
      (?:until|daily)(?<=interest.{0,400})
      (?:which|parties agree\w*)(?=.{0,300} estimate)(?: (?!#|plus)\S+)+
      #period(?: or more)?(?= (?:late|overdue|after|from))|tenant fees act|if(?= (?:\w+ ){1,14}late)
      default rate|prime rate|plus(?= (?:, )?late)
      (?:to|as) (?:help )?(?:defray|cover|compensat\w+|reimburse|offset)(?: (?!plus|and (?:tenant|shall)|#|per|each|every)\w+)+
      other than late charges|service(?= charge)|(?:cost|expense)s? (?:and \w+ )?incurred
    asides: |-
      difficult|impractic|estimate|additional rent|accept\w+|interest|returned|dishono|insufficient
      \bdue (?:on|by)\b|reported|attorney|excuse|relieve|waive|considered late|no late
      (?:notice|grace).* before|not be (?:assessed|charged|imposed|payable)

  enter access inspect:
    words: >-
      enter entry access inspect inspection contractor workmen tradesman surveyor employee associate
      representative authorized licensed let come go inside normal regular ordinary hour intent
      intention situation post door email text message note telephone notice tell suite room every
      need whenever sufficient repair
    parts: routine annual service maintenance improvement show view pest treatment bedroom
    idioms: |-
      (?:to|for)(?<=\b(?:may|can|right|permit|allow|let|access) .{0,200})(?: (?!(?:without|no|when\w*|unless|except|but|provided|if|notice|at|on|upon|#\w+)\b)\S+)+
      times of day|between \S+(?: , \S+)? (?:[ap] )?m and \S+(?: , \S+)? [ap] m
      (?:once|twice) every #period|during(?= (?:\w+ ){1,2}hours)|aside|excepted|non emergency
      unless (?:\w+ ){1,6}danger
    asides: |-
      interfer|disrupt|accompan|tenant .*(?:key|lock)|signs?|abate\w*|evict\w*|liab\w+|den(?:y|ied)
      refus\w+

  terminate renew:
    words: >-
      terminate termination end expire expiration renew renewal extend extension decline elect
      choose wish want decide intend intention effective notice letter write advise say handing
      periodic stop close initial stated execution rental bring arrangement leave vacate put
      successive length
    idioms: |-
      month to month|(?:with or )?without(?: \w+){0,3} (?:cause|reason|penalty)
      (?:or )?(?:, )?no (?:, )?(?:reason|fault)|or none|(?:for|whatever|giv\w+) (?:other )?reason
      not (?:to )?renew|last day|at or after|ending on (?:#ordinal or )?last day
      (?:end|close) of (?:year|month)
    asides: |-
      vacate|surrender|keys|belongings|signs?|prorated|forwarding|mail|address

  habitable repair:
    words: >-
      maintain repair keep put good safe sanitary clean decent healthy fit human habitation live
      condition state order working housing health safety code affect material warranty implied
      statutory duty responsible job work needed suite room
    parts: accept stand upkeep heat roof water plumbing wiring structure
    idioms: |-
      (?:for )?(?:as|so) long as tenant (?:lives?|rents?|occup\w+)(?! \w+ \w+ \w)
      and to (?:maintain|keep)(?: (?!at |if |only|when)\S+)+|(?<=not |nothing )(?:\S+ )*?waives?
    asides: |-
      report|notify|call|cooperate|clean|bulbs?|lawn|trash|garbage|rubbish|caused by

  structure:
    words: gas electricity hot water space supply drains gutters pipes windows external

  insurance:
    words: >-
      carry maintain keep obtain procure commercial general public comprehensive policy coverage
      limit combined single bodily injury death damage force
    idioms: |-
      at least|not less than|commercial general

  option:
    words: grant may renew extend additional further successive
    idioms: |-
      (?:if|provided|so long as)(?: that)? tenant is not (?:then )?in default|of #period|one

  relocate:
    words: space project building other comparable substitute floor size

  loss:
    words: suffer ask

  jury:
    words: trial

  scheme:
    words: approved authorised government custodial

  variation:
    words: ask accept change work record prepare document

  consent withhold:
    words: consent approval permission obtain withhold condition delay request proposed keep
    idioms: |-
      (?:may |shall |will |must )?(?:not|neither)(?=.{0,600} without)|nor
      without(?<=\b(?:not|neither) .{0,600})(?: #ordinal)?

  assign sublet:
    words: >-
      assign assignment sublet sublease underlet transfer mortgage pledge encumber hypothecate
      convey license interest estate right privilege appurtenant permit suffer allow use occupy
      occupancy others voluntarily involuntarily directly indirectly transferee assignee space sell
      grant concession leasehold dispose hereof whole subletting sometimes individually employees
    idioms: |-
      by operation of law|#ordinal party|may(?= assign.* consent)|(?:to )?use (?:part|portion)
      other (?:person|party|entity)|(?:anyone|party|persons?|entity) (?:other than|else)
      all or (?:part|portion)|part or all
      ^(?:except|subject to) (?:(?!#)\S+ )*?(?=tenant (?:shall|will|may) not)
      each(?: ,)?(?= transfer)|whether
      (?:so long as|provided|if)(?: that)? tenant (?:is not in default|complies)
      (?:either )?voluntarily or
    asides: |-
      releas\w+|reliev\w+|liable|subsequent|further|assum\w+|submit|request|reimburse|fees?|excess
      profits?|collect|void|default|breach|reasonable (?:under .{0,200})?for|responsible for all
      without (?:\w+ ){0,3}consent|deemed (?:\w+ )?(?:assignment|transfer)
      (?:considered|deemed) unreasonabl\w+(?: withheld)? if|reasonable judgment

  holdover:
    words: >-
      holdover hold over remain retain continue occupy occupancy possession expire expiration end
      terminate termination earlier sooner sufferance tenancy become last effect during preceding
      current final month renewal extension condition surrender vacate liquidated damages basis
      advance day escalate adjust past prorate periodic partial highest time one only
    idioms: |-
      month to month|at will|(?:without|no) (?:\w+ ){0,5}(?:consent|objection|permission)
      with or without(?: \w+){0,5} (?:consent|permission)|increased? to(?= #)
      without (?:reduction|proration)|fails? to|(?:does|is) not (?:surrender|vacat)\w*
      (?:each|per) (?:\w+ )?month|(?:all )?other (?:terms|provisions|rent|sums|charges)|claiming \w+
      portion of month|(?:and|plus|together with) (?:#percentage of )?(?:all )?additional rent
      (?:for|during) #ordinal #period(?=[^#]*#[sp].{0,200}#[sp])(?=.{0,300} (?:thereafter|after)\b)
      thereafter|after #ordinal #period|except(?= (?:\w+ ){0,6}rent)|per diem(?= basis)
      not (?:constitute |be )?(?:renewal|extension)(?: \w+){0,7}
    asides: |-
      damages|loss(?:es)?|claims?|liable|sufferance|month to month
      (?:same|other|all|upon) (?:of )?terms|evict\w*|re entry|remov\w+
      (?:recover|surrender\w*) possession

  cure:
    words: >-
      event default breach failure fail continue continuance uncured cure remedy occurrence occur
      material notice demand receive specifying if where when delivered become condition stated
      nature past due terminate may option elect right
    idioms: |-
      #number or more|other payment|other than failure to pay rent|only(?<=default .{0,200})
      or for longer time as diligent cure needs
      (?:provided|but|however|except|unless|or|if)(?=(?: \S+){0,24} (?:reasonabl|more than|nature|can not|not capable|longer))(?=.{0,500}(?:commenc|diligent|begin)).*
      (?:does|is|has|shall) not(?: \w+)? (?:cure|remed|correct)\w*
    asides: |-
      diligent|in lieu of

  perform observe:
    words: perform observe keep other condition rule

  mitigate:
    words: >-
      mitigate event damages loss relet re let use effort endeavor good faith duty default terminate
      termination possession right find another replacement utilize affirmative other early request
    idioms: |-
      or(?= upon termination)|and relet.*
      provided(?: , however)?(?: ,)? that landlord (?:shall|need) not (?:\w+ ){0,3}prefer[^,]*
    asides: |-
      liable|deficiency|costs|expenses|credit\w*|applied

  audit:
    words: >-
      audit inspect examine review copy books records invoices relating pertaining respect operating
      expenses costs taxes statement accountant certified public independent office normal regular
      hour notice conduct annual
    idioms: |-
      (?:not more than )?once (?:per |each |in )?(?:\w+ )?year
      (?:if|provided|so long as)(?: that)? tenant is not (?:then )?in default|within #period
    asides: |-
      overcharge\w*|over(?:paid|payment|stated)|underpa\w+|refund|confidential|contingen\w+
      accountant|costs? of

  subordinate:
    words: >-
      subordinate subordination mortgage lien deed trust ground underlying encumbrance future holder
      lender mortgagee execute attornment form favor building project other become charge possession
    idioms: |-
      (?:so|as) long as tenant is not in default|#ordinal(?= deliver| agree)
    asides: |-
      attorn|execute|instruments?

  increase rise:
    words: >-
      anniversary extension renewal retail consumer prices index annual review adjust calendar
    idioms: |-
      (?:prior|previous|preceding) (?:lease |calendar )?year|thereafter|common area
      over(?= controllable| prior| previous| preceding)

  change control:
    words: majority ownership partnership
    idioms: |-
      does not (?:need|require)|if tenant is (?:corporation|partnership)

  fixed shorthold:
    words: may assured shorthold monthly weekly let seek end notice housing form
    asides: |-
      period to period|month to month

  rent:
    words: >-
      pay payable payment owe due charge sum amount equal equivalent rate rent rental base basic
      fixed assess impose incur apply add added collect bear carry accrue receive calculate compute
      installments advance client cleared funds notified nominated installment monetary
    idioms: |-
      standing order|direct debit|bank transfer|(?:bank )?account
      without (?:\w+ ){0,2}(?:deduction|set off|demand)|(?:of )?each (?:calendar )?month|once year
      (?:monthly|additional) (?:base )?rent|other (?:\w+ )?(?:sums?|amounts?|charges?)
    asides: |-
      account|standing order|council tax|include
