import { posix } from 'node:path';
import { relationshipsPath, type PackagePart, type WordPackage } from '../../document/word/package';
import { escapeXml, type RevisionWriter } from './revision-xml';

const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const STRICT_OFFICE = 'http://purl.oclc.org/ooxml/officeDocument/relationships';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/package/2006/relationships';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const MOST_INITIALS = 4;

/** Our comments, which go after those that the file has. */
export class Comments {
  private readonly written: string[] = [];

  constructor(
    private readonly file: WordPackage,
    private readonly markup: RevisionWriter,
  ) {}

  /** Gives the marks that go before and after the words that it is about. */
  add(text: string, { isOnNewWords = false } = {}): [string, string] {
    const { markup } = this;
    const id = markup.nextId();
    const initials =
      markup.author
        .match(/(?<!\S)\p{L}/gu)
        ?.slice(0, MOST_INITIALS)
        .join('') ?? '';
    const paragraphs = text
      .split('\n')
      .map(
        (line, at) =>
          `<w:p>${at === 0 ? '<w:r><w:annotationRef/></w:r>' : ''}${markup.run(line)}</w:p>`,
      );
    this.written.push(
      `<w:comment ${markup.signature(id)} w:initials="${escapeXml(initials)}">${paragraphs.join('')}</w:comment>`,
    );
    const reference = `<w:r><w:commentReference w:id="${id}"/></w:r>`;
    return [
      `<w:commentRangeStart w:id="${id}"/>`,
      `<w:commentRangeEnd w:id="${id}"/>${isOnNewWords ? markup.tracked('w:ins', reference) : reference}`,
    ];
  }

  /** The new source of each part that has to change, by its path. */
  parts(): Record<string, string> {
    if (this.written.length === 0) return {};
    const { file } = this;
    const comments = this.written.join('');
    const [existing] = file.related('comments');
    if (existing) return { [existing.path]: withChildren(existing, comments) };

    const namespace = file.main.root.attributes['xmlns:w'] ?? '';
    const folder = posix.dirname(file.main.path);
    let name = 'comments.xml';
    while (file.part(posix.join(folder, name))) name = `more-${name}`;
    const path = posix.join(folder, name);
    const type = `${namespace.includes('purl.oclc.org') ? STRICT_OFFICE : OFFICE}/comments`;
    const link = `<Relationship Id="comments${this.markup.nextId()}" Type="${type}" Target="${name}"/>`;
    const links = file.part(relationshipsPath(file.main.path));
    const types = file.part('[Content_Types].xml');
    const override = `<Override PartName="/${escapeXml(path)}" ContentType="${CONTENT_TYPE}"/>`;
    return {
      [path]: `${DECLARATION}<w:comments xmlns:w="${escapeXml(namespace)}">${comments}</w:comments>`,
      [links?.path ?? relationshipsPath(file.main.path)]: links
        ? withChildren(links, link)
        : `${DECLARATION}<Relationships xmlns="${RELATIONSHIPS}">${link}</Relationships>`,
      ...(types && { [types.path]: withChildren(types, override) }),
    };
  }
}

function withChildren({ source, root }: PackagePart, children: string): string {
  const element = source.slice(root.start, root.end);
  const opened = element.endsWith('/>')
    ? `${element.slice(0, -2)}></${/[^\s</]+/.exec(element)?.[0]}>`
    : element;
  const close = opened.lastIndexOf('</');
  return source.slice(0, root.start) + opened.slice(0, close) + children + opened.slice(close);
}
