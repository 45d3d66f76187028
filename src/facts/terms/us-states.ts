const STATES =
  `AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,
FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,KY Kentucky,LA Louisiana,ME Maine,
MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,MO Missouri,MT Montana,NE Nebraska,NV Nevada,
NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,NC North Carolina,ND North Dakota,OH Ohio,OK Oklahoma,
OR Oregon,PA Pennsylvania,RI Rhode Island,SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,VT Vermont,
VA Virginia,WA Washington,WV West Virginia,WI Wisconsin,WY Wyoming`
    .split(/,\s*/)
    .map((entry) => {
      const [code, name] = [entry.slice(0, 2), entry.slice(3)];
      const written = String.raw`(?:,|State of|Commonwealth of) ${name}\b(?!,? (?:D\.?C|County|City|Street|Avenue))|\b${code},? \d{5}\b`;
      return { name, pattern: new RegExp(written) };
    });

/** The US states that an address names, in full or by the code before a ZIP code. */
export function statesIn(address: string): string[] {
  return STATES.filter(({ pattern }) => pattern.test(address)).map(({ name }) => name);
}
