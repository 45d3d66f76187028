import {
  cell,
  definition,
  field,
  inList,
  item,
  LEGAL,
  LEGAL_LEVELS,
  level,
  list,
  paragraph,
  row,
  run,
  style,
  styled,
  table,
  tracked,
  wordFile,
} from './word.ts';

const p = paragraph;
const restart = (at, start) =>
  `<w:lvlOverride w:ilvl="${at}"><w:startOverride w:val="${start}"/></w:lvlOverride>`;
const numbered = (...levels) => ({ numbering: definition(0, ...levels) + list(1, 0) });
const items = (...levels) => levels.map((at) => item(at, 'x')).join('');
const deletedMark = `<w:rPr>${tracked('del')}</w:rPr>`;
const note = (kind, id, text) =>
  `<w:${kind} w:id="${id}">${p([run(`<w:${kind}Ref/>`), ` ${text}`])}</w:${kind}>`;
const control = (content, properties = '') =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
const white = '<w:color w:val="FFFFFF"/>';
const boxed = `<w:txbxContent>${p('Rent is due on the first.')}</w:txbxContent>`;
const textBox = run(
  `<mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:inline><wp:extent cx="3000000" cy="500000"/><wp:docPr id="1" name="Box"/><a:graphic><a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp><wps:cNvSpPr txBox="1"/><wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="3000000" cy="500000"/></a:xfrm><a:prstGeom prst="rect"/></wps:spPr><wps:txbx>${boxed}</wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic></wp:inline></w:drawing></mc:Choice><mc:Fallback><w:pict><v:shape><v:textbox>${boxed}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent>`,
);

/** What Word writes, and the text that a person sees. The LibreOffice benchmark reads these too. */
export const AWKWARD_WORD_FILES = [
  [
    'levels that count from one again',
    wordFile(items(0, 1, 2, 2, 1, 2, 0, 1), LEGAL),
    '1. x\n1.1 x\n(a) x\n(b) x\n1.2 x\n(a) x\n2. x\n2.1 x',
  ],
  ['a level that is skipped', wordFile(items(1, 1, 0), LEGAL), '1.1 x\n1.2 x\n2. x'],
  [
    'a list that is restarted',
    wordFile(items(0, 0) + item(0, 'x', 2) + item(0, 'x', 2), {
      numbering: LEGAL.numbering + list(2, 0, restart(0, 1)),
    }),
    '1. x\n2. x\n1. x\n2. x',
  ],
  [
    'two lists that share a count',
    wordFile(items(0) + item(0, 'x', 2) + items(0), { numbering: LEGAL.numbering + list(2, 0) }),
    '1. x\n2. x\n3. x',
  ],
  [
    'a list with a level of its own',
    wordFile(items(0) + item(1, 'x', 2), {
      numbering:
        LEGAL.numbering +
        list(2, 0, `<w:lvlOverride w:ilvl="1">${level(1, 'upperLetter', '%2.')}</w:lvlOverride>`),
    }),
    '1. x\nA. x',
  ],
  [
    'articles in Roman numerals, with sections in digits',
    wordFile(
      items(0, 0, 1),
      numbered(
        level(0, 'upperRoman', 'Article %1', '', 3),
        level(1, 'decimalZero', 'Section %1.%2', '<w:isLgl/>'),
      ),
    ),
    'Article III x\nArticle IV x\nSection 4.01 x',
  ],
  [
    'a level that never restarts',
    wordFile(
      items(0, 1, 0, 1),
      numbered(
        level(0, 'upperLetter', 'Part %1'),
        level(1, 'decimal', '%2.', '<w:lvlRestart w:val="0"/>'),
      ),
    ),
    'Part A x\n1. x\nPart B x\n2. x',
  ],
  [
    'numbers in words, and letters past z',
    wordFile(
      items(0, 1, 2, 2, 2, 3),
      numbered(
        level(0, 'ordinalText', '%1:', '', 2),
        level(1, 'cardinalText', '%2.', '', 21),
        level(2, 'lowerLetter', '(%3)', '', 26),
        level(3, 'ordinal', '%4', '', 22),
      ),
    ),
    'Second: x\nTwenty-one. x\n(z) x\n(aa) x\n(bb) x\n22nd x',
  ],
  [
    'numbers that come from styles',
    wordFile(
      styled('One', 'x') +
        styled('Two', 'x') +
        styled('Derived', 'x') +
        p('x', `<w:pStyle w:val="Two"/>${inList(0, 0)}`) +
        styled('Two', 'x'),
      {
        ...numbered(
          level(0, 'decimal', '%1.', '<w:pStyle w:val="One"/>'),
          level(1, 'decimal', '%1.%2', '<w:pStyle w:val="Two"/>'),
        ),
        styles:
          style('One', '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>') +
          style(
            'Two',
            '<w:basedOn w:val="One"/><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr>',
          ) +
          style('Derived', '<w:basedOn w:val="Two"/>'),
      },
    ),
    '1. x\n1.1 x\n1.2 x\nx\n1.3 x',
  ],
  [
    'a list that is kept in a list style',
    wordFile(item(0, 'x', 2) + item(1, 'x', 2), {
      numbering:
        definition(0, '<w:styleLink w:val="Firm"/>', ...LEGAL_LEVELS) +
        definition(1, '<w:numStyleLink w:val="Firm"/>') +
        list(1, 0) +
        list(2, 1),
      styles: style('Firm', '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>', 'numbering'),
    }),
    '1. x\n1.1 x',
  ],
  [
    'numbers inside a table',
    wordFile(items(0) + table([item(1, []), 'Rent'], [item(1, []), 'Term']) + items(0), LEGAL),
    '1. x\n1.1 Rent\n1.2 Term\n2. x',
  ],
  [
    'a column of years',
    wordFile(table(['1', 'May 2026', '$900'], ['2', '', '$950'])),
    '1\tMay 2026\t$900\n2\t$950',
  ],
  [
    'a sentence that a conversion from PDF has cut',
    wordFile(p(`${'Pay it. '.repeat(8)}Pay in ten`) + p([]) + p('(10) days.') + p('(11) Go.')),
    `${'Pay it. '.repeat(8)}Pay in ten (10) days.\n(11) Go.`,
  ],
  ['bullets', wordFile(items(0), numbered(level(0, 'bullet', '\uf0b7'))), '• x'],
  [
    'a number in a field',
    wordFile(
      item(1, ['Pay ', field('LISTNUM'), ' rent and ', field('LISTNUM'), ' rates.']) + items(2),
      LEGAL,
    ),
    '1.1 Pay (a) rent and (b) rates.\n(c) x',
  ],
  [
    'a deleted paragraph takes no number',
    wordFile(items(0) + p(tracked('del', 'Gone.'), inList(0) + deletedMark) + items(0), LEGAL),
    '1. x\n2. x',
  ],
  [
    'a deleted paragraph mark',
    wordFile(p('Rent is ', inList(0) + deletedMark) + item(0, 'due.') + items(0), LEGAL),
    '1. Rent is due.\n2. x',
  ],
  [
    'a heading that runs in',
    wordFile(
      p('Rent.', `${inList(0)}<w:rPr><w:vanish/><w:specVanish/></w:rPr>`) + p(' It is due.'),
      LEGAL,
    ),
    '1. Rent. It is due.',
  ],
  [
    'a figure in several runs',
    wordFile(p(['$1,', '<w:proofErr w:type="gramStart"/>', run('7', '<w:b/>'), '25'])),
    '$1,725',
  ],
  [
    'typed numbers and spaces',
    wordFile(
      p([
        run('<w:tab/>'),
        '1.1',
        run('<w:tab/>'),
        'One.  Two\u00a0days',
        run('<w:noBreakHyphen/>'),
        'a',
        run('<w:softHyphen/>'),
        'b ',
      ]),
    ),
    '1.1 One. Two days-ab',
  ],
  [
    'line breaks',
    wordFile(p(['Rent is', run('<w:br/>'), 'due.', run('<w:br/>'), '(a) Now'])),
    'Rent is due.\n(a) Now',
  ],
  [
    'capitals and raised digits',
    wordFile(
      p([run('Rent', '<w:caps/>'), ' £500', run('2', '<w:vertAlign w:val="superscript"/>')]),
    ),
    'RENT £500²',
  ],
  [
    'tracked changes',
    wordFile(
      p([
        'Pay in ',
        tracked('del', '45'),
        tracked('ins', ['2', tracked('del', '0', 'Blake'), '1']),
        ' days.',
      ]),
    ),
    'Pay in 21 days.',
  ],
  [
    'a move',
    wordFile(p([tracked('moveFrom', 'One. '), 'Two.', tracked('moveTo', ' One.')])),
    'Two. One.',
  ],
  [
    'a deleted row',
    wordFile(
      table(['Rent', '$900'], row([tracked('del', 'Fee'), tracked('del', '$50')], tracked('del'))),
    ),
    'Rent\t$900',
  ],
  [
    'cells of several lines, and a table in a table',
    wordFile(
      table(
        ['Address', p('1 Mill Lane') + p('Leeds')],
        ['Rent', table(['Year 1', '$900']) + p([])],
      ),
    ),
    'Address\t1 Mill Lane Leeds\nRent\nYear 1\t$900',
  ],
  [
    'a footnote',
    wordFile(p(['£500', run('<w:footnoteReference w:id="7"/>')]) + p('Next.'), {
      footnotes: note('footnote', 7, 'Plus VAT.'),
    }),
    '£500¹\n¹ Plus VAT.\nNext.',
  ],
  [
    'an endnote',
    wordFile(p(['£500', run('<w:endnoteReference w:id="7"/>')]) + p('Next.'), {
      endnotes: note('endnote', 7, 'Plus VAT.'),
    }),
    '£500ⁱ\nNext.\nⁱ Plus VAT.',
  ],
  ['a text box', wordFile(p(['Note.', textBox])), 'Note.\nRent is due on the first.'],
  [
    'content controls',
    wordFile(
      control(p(['Rent: ', control(run('$900'), '<w:alias w:val="Sum"/>')])) +
        table(control(row(['Term', 'A year']))),
    ),
    'Rent: $900\nTerm\tA year',
  ],
  [
    'tick boxes',
    wordFile(
      p([
        field(
          'FORMCHECKBOX',
          undefined,
          '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>',
        ),
        ' Gas',
      ]) +
        p([
          field(
            'FORMCHECKBOX',
            undefined,
            '<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>',
          ),
          ' Water',
        ]) +
        p([
          control(run('☒'), '<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>'),
          ' Power',
        ]) +
        p([run('<w:sym w:font="Wingdings" w:char="F0A8"/>'), ' Pets']) +
        p([run('þ', '<w:rFonts w:ascii="Wingdings" w:hAnsi="Wingdings"/>'), ' Parking']),
    ),
    '☒ Gas\n☐ Water\n☒ Power\n☐ Pets\n☒ Parking',
  ],
  [
    'the results of fields',
    wordFile(
      p([
        field('FORMTEXT', '$900', '<w:textInput/>'),
        ' a ',
        field(
          'FORMDROPDOWN',
          undefined,
          '<w:ddList><w:result w:val="1"/><w:listEntry w:val="week"/><w:listEntry w:val="month"/></w:ddList>',
        ),
        ' from ',
        `<w:fldSimple w:instr="DOCVARIABLE Start">${run('1 May')}</w:fldSimple>`,
      ]),
    ),
    '$900 a month from 1 May',
  ],
  [
    'a field inside the code of another',
    wordFile(
      p(
        field(
          run('<w:instrText>IF </w:instrText>') + field('MERGEFIELD Pets', 'secret'),
          'No pets.',
        ),
      ),
    ),
    'No pets.',
  ],
  [
    'hidden text',
    wordFile(
      p(['Seen.', run(' One.', '<w:vanish/>'), run(' Two.', '<w:rStyle w:val="Ghost"/>')]) +
        styled('Note', ['Three.', run('Also seen.', '<w:vanish w:val="0"/>')]),
      {
        styles:
          style('Ghost', '<w:rPr><w:vanish/></w:rPr>', 'character') +
          style('Note', '<w:rPr><w:vanish/></w:rPr>'),
      },
    ),
    'Seen.\nAlso seen.',
  ],
  [
    'white, tiny and struck text',
    wordFile(
      p([
        'Seen.',
        run(' One.', white),
        run(' Two.', '<w:sz w:val="2"/>'),
        run(' Three.', '<w:strike/>'),
      ]),
    ),
    'Seen.',
  ],
  [
    'white on a dark cell',
    wordFile(table([cell(run('Rent', white), '<w:shd w:val="clear" w:fill="1F3864"/>'), '$900'])),
    'Rent\t$900',
  ],
  [
    'other prefixes',
    wordFile(p('Rent'), {}, (xml) =>
      xml.replace(/\bw:/g, 'ns0:').replace('xmlns:w=', 'xmlns:ns0='),
    ),
    'Rent',
  ],
];
