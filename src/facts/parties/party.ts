import type { Document, Span } from '../../document/document';
import { textOf } from '../../document/places';
import { uncertain, type Fact, type Statement } from '../fact';
import { isBase, isOriginal, paperOf, type Instrument } from '../instruments/instrument';
import { canAmend, inOrderOfEffect, isLater } from '../instruments/order';
import { laterWordsOf } from '../later-words';
import { settle } from '../settle';
import { definedTermsOf } from '../text/defined-terms';
import { entriesOf } from '../text/entries';
import { within } from '../text/lines';
import { provisionsOn } from '../text/mentions';
import { provisionAt, provisionsOf } from '../text/provisions';
import { partiesNamedIn, roleOf, type NamedParty, type PartyRole } from './named-parties';
import { isCompanyName, nameAtStart, nameKey } from './names';

const GUARANTEED_BY =
  /\b(?:guarant(?:e|i)ed by|to cause|guaranty (?:of (?:this )?lease )?(?:executed |given )?(?:by|from)) (?=\p{Lu})/u;
const CHANGES_HANDS =
  /\bchanged its name|\b(?:has (?:been )?(?:assigned|merged)|sold|bought|purchased|acquired|conveyed)\b[^.]{0,30}\b(?:building|property|premises|lease|interest|into)|\b(?:new|now the) (?:landlord|lessor|owner|tenant|lessee)\b/i;
/** A party that comes, goes or takes another name. */
const COMES_OR_GOES =
  /\b(?:now (?:known as|called|named)|renamed|succe(?:eded|eds)|takes? over|(?:is|are|be) (?:hereby )?(?:released|removed|added|joined|substituted|replaced)|moving out|moves out|joins)\b/i;
const TITLE_PASSES =
  /\b(?:title|ownership|reversion)\b[^.]{0,50}\b(?:passed|vested|transferred)\b|\b(?:building|property|premises)\b[^.]{0,60}\b(?:was|were|been) (?:sold|conveyed|transferred)\b/i;
const GOES_ON_LEASE = /\b(?:go(?:es)? on|added to|put on|comes? off|taken off) the tenancy\b/i;
const FRONT_PROVISIONS = 40;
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
  const fact = settle(document, { statements, isSame: isSameName });
  const lastNamed = statements.at(-1)?.quotes[0].start ?? 0;
  const notice = provisionsOn(document, CHANGES_HANDS).filter(
    ({ instrument, text, isRecital, start }) =>
      !isBase(instrument) &&
      !isRecital &&
      start > lastNamed &&
      instrument.kind !== 'assignment' &&
      CHANGES_HANDS.test(text) &&
      !/\b(?:if|may)\b(?! \d)/i.test(text) &&
      sideIn(text) === role,
  );
  const tag =
    fact.quotes.length === 0
      ? definedTermsOf(document).find(({ term }) => roleOf(term) === role)
      : undefined;
  if (tag) return uncertain([provisionAt(document, tag.start) ?? tag]);
  const names = new RegExp(`\\b(?:between|name)\\b.*\\b${role}\\b|^\\W*${role}\\W*(?:name|:)`, 'i');
  const clause =
    fact.quotes.length === 0
      ? provisionsOf(document)
          .slice(0, FRONT_PROVISIONS)
          .find(({ text }) => names.test(text))
      : undefined;
  if (clause) return uncertain([clause]);
  const unread = [...new Set([...notice, ...changesOfParty(document, role, fact)])];
  return unread.length > 0 ? uncertain([...unread, ...fact.quotes], fact.history) : fact;
}

/** Later sentences by which the holder of a role may have changed, since it last did. */
function changesOfParty(
  document: Document,
  role: PartyRole,
  { value, history }: Fact<string>,
): Span[] {
  const since = history.at(-1)?.instrument;
  if (!value || !since) return [];
  const names = value.split(/,? and | & /).map(nameKey);
  const byRole = new RegExp(
    String.raw`\bas (?:an? |the )?(?:additional |co-|joint |new )?${role}\b|\b${role} (?:is now|is renamed|is (?:hereby )?released from (?:the lease|all))`,
    'i',
  );
  return laterWordsOf(document).filter(
    ({ text, instrument }) =>
      isLater(document, paperOf(instrument), since) &&
      !/\b(?:if|may)\b(?! \d)/i.test(text) &&
      ((role === 'landlord' && TITLE_PASSES.test(text)) ||
        (role === 'tenant' && GOES_ON_LEASE.test(text)) ||
        (COMES_OR_GOES.test(text) &&
          (byRole.test(text) || names.some((name) => nameKey(text).includes(name))))),
  );
}

/** Whose interest a sentence about a sale or a new name is about. */
function sideIn(text: string): PartyRole {
  const subject =
    /\b(?:tenant|lessee)\b[^.]{0,30}\b(?:changed|assigned|merged)|\b(?:new|now the) (?:tenant|lessee)/i;
  return subject.test(text) ? 'tenant' : 'landlord';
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
