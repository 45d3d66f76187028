const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const ONLY_NAMES = setOf(`
  aaron abdul abdullah abigail adam adrian ahmad ahmed aidan aisha alan albert alejandro alex
  alexander alexandra alfie alfred ali alice alicia alison alistair amanda amelia amina amir amit
  amy ana ananya andre andrea andrew andy angela angus anil anita anjali ann anna anne annie
  anthony antonio aoife arjun arthur ashley audrey ayesha barbara barry beatrice ben benjamin
  bernard beth bethany betty beverly bilal brandon brenda brendan brian bridget bruce bryan
  caitlin caleb callum cameron carl carla carlos carmen caroline carolyn catherine catriona
  charles charlie cheryl chloe chris christina christine christopher ciara ciaran claire clara
  clare colin connor craig cynthia daniel daniela danielle darren dave david deborah debra deepak
  denise dennis derek diana diane diego dmitri dominic donald donna dorothy douglas duncan dylan
  edward eileen elaine eleanor elena eli elijah elizabeth ella ellen ellie emeka emily emma eric
  erica erin esther ethan eva evan evelyn ewan farah fatima felicity felix fernando fiona frances
  francesca francis francisco fred frederick freya gabriel gabriela gareth gary gavin gemma
  geoffrey george gerald gillian giovanni giulia gloria gordon graham greg gregory hamza hannah
  hans harold harriet harry hassan heidi helen henry hiroshi howard hugh hugo hussein ian ibrahim
  imogen imran irene isaac isabel isabella isla ivan jacob jacqueline jake james jamie jan jane
  janet janice jason javier jean jeff jeffrey jennifer jenny jeremy jerry jesse jessica jill jim
  joan joanna joanne joe joel john jon jonathan jorge jose joseph josephine josh joshua joyce juan
  judith judy julia julian julie justin karen karl kate katherine kathleen kathryn katie keith
  kelly ken kenji kenneth kevin khalid kieran kimberly kirsty kwame kyle kylie larry lars laura
  lauren lawrence leah leila leo leonard lewis liam linda lisa lois lorraine louis louise luca
  lucas lucia lucy luis luke lydia lynn malcolm manuel marc marco marcus margaret maria mariam
  marie marilyn mario marta martha martin mary maryam mateo matt matthew maureen maya megan mehmet
  mei melanie melissa mia michael michelle miguel mike miriam mohamed mohammad mohammed molly
  monica muhammad mustafa nadia nancy naomi natalia natalie natasha nathan neha neil ngozi niamh
  nicholas nicola nicole nigel nina noah noor nora norman olga oliver olivia omar oscar owen pablo
  pamela patricia patrick paul paula pauline pedro peter philip philippa phillip phoebe pierre
  piotr pooja priya rachel rafael rahul raj rajesh ralph ravi raymond rebecca rhys ricardo richard
  rita robert roberto roger rohan ronald rory rosa ross roy russell ruth ryan sally sam samantha
  samir samuel sandra sanjay sara sarah scott sean sebastian sergei shane shannon sharon sheila
  shirley simon siobhan sofia sophia sophie stanley stefan stephanie stephen steve steven stuart
  sunil susan suzanne sylvia tanya tara tariq teresa terry theo theresa thomas tiffany tim timothy
  tina toby todd tom tomasz tony tracy trevor tyler valerie vanessa veronica victor vijay vikram
  vincent walter wayne wei wendy william xavier yasmin yuki yusuf yvonne zachary zainab zara zoe
`);

/** These are also ordinary words, or places. */
const ALSO_WORDS = setOf(`
  amber april art august autumn basil bill bob brook carol charity charlotte chase christian chuck
  cliff crystal daisy dale dawn dean destiny don drew earl eve faith fern florence frank gene
  georgia glen grace grant guy harmony hazel heath heather holly hope hunter iris ivy jack jade
  jasmine jay jordan joy june lance lee lily mark mason max may melody mercy miles nick olive page
  pat patience pearl penny pierce poppy prudence ray reed rich rob robin rod rose rosemary ruby
  sandy sky sue summer victoria violet virginia wade will willow
`);

function firstWordOf(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.split(/[ -]/, 1).join('');
}

/** Whether it starts with a common given name that is nothing else. */
export function startsAsAName(name: string): boolean {
  return ONLY_NAMES.has(firstWordOf(name));
}

export function mayStartAsAName(name: string): boolean {
  return startsAsAName(name) || ALSO_WORDS.has(firstWordOf(name));
}
