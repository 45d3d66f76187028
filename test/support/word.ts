import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const NAMESPACES = Object.entries({
  w: 'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
  r: OFFICE,
  mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
  wp: 'http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing',
  a: 'http://schemas.openxmlformats.org/drawingml/2006/main',
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
  v: 'urn:schemas-microsoft-com:vml',
})
  .map(([prefix, address]) => `xmlns:${prefix}="${address}"`)
  .join(' ');
const ROOTS = { header: 'hdr', footer: 'ftr' };

/** A .docx from the XML of its body, and of other parts by kind: `styles`, `numbering`, `comments`… */
export function wordFile(body, parts = {}, change = (xml) => xml) {
  const part = (root, xml) => `<w:${root} ${NAMESPACES}>${xml}</w:${root}>`;
  const relationships = (targets) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets
      .map(
        ([kind, target]) =>
          `<Relationship Id="${kind}" Type="${OFFICE}/${kind}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`;
  const typeOf = (name, kind) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml"/>`;
  const kinds = Object.keys(parts);
  const files = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${typeOf('document', 'document.main')}${kinds.map((kind) => typeOf(kind, kind)).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'word/document.xml']]),
    'word/_rels/document.xml.rels': relationships(kinds.map((kind) => [kind, `${kind}.xml`])),
    'word/document.xml': change(part('document', `<w:body>${body}</w:body>`)),
    ...Object.fromEntries(
      kinds.map((kind) => [`word/${kind}.xml`, part(ROOTS[kind] ?? kind, parts[kind])]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

/** Plain words become a run. */
const runs = (content) =>
  [content]
    .flat()
    .map((each) => (each.startsWith('<') ? each : run(each)))
    .join('');

export const run = (text, properties = '') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}${text.startsWith('<') ? text : `<w:t xml:space="preserve">${text}</w:t>`}</w:r>`;
export const paragraph = (content, properties = '') =>
  `<w:p>${properties && `<w:pPr>${properties}</w:pPr>`}${runs(content)}</w:p>`;
export const inList = (level, list = 1) =>
  `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
export const item = (level, content, list = 1) => paragraph(content, inList(level, list));
export const styled = (style, content) => paragraph(content, `<w:pStyle w:val="${style}"/>`);
export const style = (id, xml, type = 'paragraph') =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${id}"/>${xml}</w:style>`;
export const cell = (content, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${/^<w:(?:p|tbl)>/.test(content) ? content : paragraph(content)}</w:tc>`;
export const row = (cells, properties = '') =>
  `<w:tr><w:trPr>${properties}</w:trPr>${cells.map((each) => (each.startsWith('<w:tc>') ? each : cell(each))).join('')}</w:tr>`;
export const table = (...rows) =>
  `<w:tbl>${rows.map((each) => (Array.isArray(each) ? row(each) : each)).join('')}</w:tbl>`;

let nextId = 100;
export const tracked = (name, content = [], author = 'Avery') =>
  `<w:${name} w:id="${nextId++}" w:author="${author}" w:date="2026-01-05T09:00:00Z">${name === 'del' ? runs(content).replace(/(<\/?w:)t\b/g, '$1delText') : runs(content)}</w:${name}>`;

const fieldMark = (type, inner = '') =>
  run(`<w:fldChar w:fldCharType="${type}">${inner}</w:fldChar>`);
export const field = (code, result, form = '') =>
  fieldMark('begin', form && `<w:ffData>${form}</w:ffData>`) +
  (code.startsWith('<') ? code : run(`<w:instrText xml:space="preserve"> ${code} </w:instrText>`)) +
  (result === undefined ? '' : fieldMark('separate') + runs(result)) +
  fieldMark('end');

export const level = (at, format, text, xml = '', start = 1) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>${xml}<w:lvlText w:val="${text}"/></w:lvl>`;
export const definition = (id, ...levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
export const list = (id, of, overrides = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${overrides}</w:num>`;

export const LEGAL_LEVELS = [
  level(0, 'decimal', '%1.'),
  level(1, 'decimal', '%1.%2'),
  level(2, 'lowerLetter', '(%3)'),
];
/** "1.", "1.1" and "(a)", as list 1. */
export const LEGAL = { numbering: definition(0, ...LEGAL_LEVELS) + list(1, 0) };

/** A short lease that fails two of `us-residential`'s rules. */
export const SAMPLE_DRAFT = wordFile(
  paragraph('RESIDENTIAL LEASE') +
    item(0, run('Rent', '<w:b/>')) +
    item(1, 'The rent is $1,650 per month.') +
    item(0, run('Security Deposit', '<w:b/>')) +
    item(1, 'Tenant shall pay a security deposit of $4,950.') +
    item(
      1,
      'Landlord shall return the security deposit within forty-five (45) days after this Lease ends.',
    ),
  LEGAL,
);
