import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import { uncertain, type Fact, type Statement } from '../fact';
import { isOriginal, type Instrument } from '../instruments/instrument';
import { canAmend, inOrderOfEffect } from '../instruments/order';
import { settle } from '../settle';
import { sparesSide } from '../later/sides';
import { SUBJECTS } from '../later/subjects';
import { definedTermsOf } from '../text/defined-terms';
import { entriesOf } from '../text/entries';
import { within } from '../text/lines';
import { provisionsOn } from '../text/mentions';
import { provisionAt, provisionsOf } from '../text/provisions';
import { partiesNamedIn, roleOf, type NamedParty, type PartyRole } from './named-parties';
import { isCompanyName, nameAtStart, nameKey } from './names';

const GUARANTEED_BY =
  /\b(?:guarant(?:e|i)ed by|to cause|guaranty (?:of (?:this )?lease )?(?:executed |given )?(?:by|from)) (?=\p{Lu})/u;
const ASSIGNS =
  /\b(?:assigns|transfers|assigned|(?:hereby|does) (?:\w+,? ){0,3}(?:assign|transfer))\b/i;

/** Who has a role now, after every assignment and amendment. */
export function partyOf(document: Document, role: PartyRole): Fact<string> {
  const statements: Statement<string>[] =
    role === 'guarantor' ? guarantorsInSentences(document) : [];
  for (const paper of inOrderOfEffect(document)) {
    const isGuaranty =
      role === 'guarantor' &&
      (paper.kind === 'guaranty' || /guarant/i.test(textOf(document, paper).slice(0, 80)));
    if (
      paper.attachedTo
        ? !isGuaranty && !isParticulars(document, paper)
        : !isOriginal(paper) &&
          !canAmend(paper) &&
          !isGuaranty &&
          inOrderOfEffect(document).length > 1
    )
      continue;
    const named = partiesNamedIn(document, paper);
    const holder = statements.findLast(({ stated }) => stated)?.stated?.value;
    const assignee = named.find((party) => party.role === 'assignee');
    const own = named.filter((party) => party.role === role).map(statementOf);
    if (assignee && sideAssigned(document, paper, named, role, holder) === role) {
      const isDone =
        paper.kind !== 'consent' &&
        within(provisionsOf(document), paper).some(
          ({ text, isRecital }) => !isRecital && ASSIGNS.test(text),
        );
      statements.push(
        isDone ? { ...statementOf(assignee), how: 'assigned to' } : { quotes: [assignee] },
      );
    } else if (paper.kind === 'assignment' && !assignee && role !== 'guarantor') {
      statements.push({ quotes: [paper.opening.end > paper.start ? paper.opening : paper] });
    } else if (paper.kind !== 'consent' || !holder) {
      statements.push(...(own.length === 0 ? unreadName(document, paper, role, holder) : []));
      statements.push(
        ...own,
        ...(own.length > 0 ? signedOtherwise(document, paper, role, own) : []),
      );
    }
  }
  const fact = settle(document, {
    statements,
    isSame: isSameName,
    ...((role === 'landlord' || role === 'tenant') && {
      subject: SUBJECTS[role],
      spares: (provision) => sparesSide(document, role, provision),
    }),
  });
  const tag =
    fact.quotes.length === 0
      ? definedTermsOf(document).find(({ term }) => roleOf(term) === role)
      : undefined;
  return tag ? uncertain([provisionAt(document, tag.start) ?? tag]) : fact;
}

function statementOf({ name, start, end }: NamedParty): Statement<string> {
  return { quotes: [{ start, end }], stated: { value: name, words: name } };
}

function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** A later instrument whose party cannot be read may have a new one, unless it names the old. */
function unreadName(
  document: Document,
  paper: Instrument,
  role: PartyRole,
  holder: string | undefined,
): Statement<string>[] {
  const term = within(definedTermsOf(document), paper.opening).find(
    (each) => roleOf(each.term) === role,
  );
  const before = term ? document.text.slice(paper.start, term.start) : '';
  const isSame = holder && nameKey(before).includes(nameKey(holder)) && !/successor/i.test(before);
  return term && holder && !isSame ? [{ quotes: [provisionAt(document, term.start) ?? term] }] : [];
}

function isParticulars(document: Document, attachment: Instrument): boolean {
  return /particulars|summary|basic lease/i.test(textOf(document, attachment).slice(0, 80));
}

/** Whether an assignment passes on the landlord's interest or the tenant's. */
function sideAssigned(
  document: Document,
  paper: Instrument,
  named: NamedParty[],
  role: PartyRole,
  holder: string | undefined,
): PartyRole | undefined {
  const assignor = named.find((party) => party.role === 'assignor');
  if (assignor && holder && isSameName(assignor.name, holder)) return role;
  const text = textOf(document, paper);
  if (
    /\b(?:landlord|lessor)['’]s interest|\binterests?,? as (?:the )?(?:landlord|lessor)/i.test(
      text,
    ) &&
    !named.some((party) => party.role === 'landlord')
  )
    return 'landlord';
  const isTenants =
    named.some((party) => party.role === 'landlord') ||
    /\b(?:tenant|lessee)['’]s interest|\bas (?:the )?(?:tenant|lessee)/i.test(text);
  return isTenants ? 'tenant' : undefined;
}

/** A signature block that names another company puts the parties clause in doubt. */
function signedOtherwise(
  document: Document,
  paper: Instrument,
  role: PartyRole,
  own: Statement<string>[],
): Statement<string>[] {
  const firstWord = (name: string): string =>
    nameKey(name.replace(/^the /i, '').split(/[ ,]/, 1)[0] ?? '');
  const named = own.map(({ stated }) => firstWord(stated?.value ?? ''));
  return within(entriesOf(document), paper).flatMap((entry) => {
    const name =
      roleOf(entry.label) === role && entry.label === entry.label.toUpperCase()
        ? nameAtStart(textOf(document, entry.value))
        : undefined;
    return name && isCompanyName(name) && !named.includes(firstWord(name))
      ? [{ quotes: [entry] }]
      : [];
  });
}

function guarantorsInSentences(document: Document): Statement<string>[] {
  return provisionsOn(document, /guarant/i).flatMap((provision): Statement<string>[] => {
    const { entry } = provision;
    if (
      entry &&
      roleOf(entry.label) === 'guarantor' &&
      /^(?:none|n\/a|not applicable)\.?$/i.test(textOf(document, entry.value))
    ) {
      return [{ quotes: [entry], stated: { value: 'none', words: 'None (no guarantor)' } }];
    }
    const lead = GUARANTEED_BY.exec(provision.text);
    const rest = provision.text.slice(lead ? lead.index + lead[0].length : 0);
    const name =
      lead &&
      nameAtStart(
        lead[0].includes('cause') ? (/^(.*?) to (?:guarant|execute)/.exec(rest)?.[1] ?? '') : rest,
      );
    return name && /guarant/i.test(provision.text) && !/^guarantor/i.test(name)
      ? [{ quotes: [provision], stated: { value: name, words: name } }]
      : [];
  });
}
