import { childOf, type Element } from '../../document/word/xml';

/**
 * All that a part says once the elements that `isOurs` picks out are rejected, as Word would reject
 * them. Two parts give the same string if they differ only in where their runs are cut.
 */
export function withOursRejected(root: Element, isOurs: (element: Element) => boolean): string {
  const out: string[] = [];
  let setting = '';
  const emit = (text: string, own = ''): void => {
    if (own !== setting) out.push(`\0${own}\0`);
    setting = own;
    out.push(text);
  };
  const tagOf = ({ name, attributes }: Element, ignored = ''): string =>
    `\0${name}${JSON.stringify({ ...attributes, [ignored]: undefined })}`;
  const whole = (element: Element): string =>
    isOurs(element)
      ? ''
      : `${tagOf(element)}${element.text.trim()}${element.children.map(whole).join('')}\0`;
  const settingsOf = (properties: Element | undefined): string =>
    properties?.children.map(whole).join('') ?? '';

  /** `outer` is the insertions by others that it stands in. */
  const visit = (element: Element, outer: string): void => {
    const { name, children } = element;
    const inside = (context: string): void => children.forEach((child) => visit(child, context));
    const isInsertion = name === 'w:ins' || name === 'w:moveTo';
    if (isOurs(element)) {
      if (name === 'w:del') inside(outer);
    } else if (isInsertion && children.length > 0) inside(outer + tagOf(element, 'w:id'));
    else if (name === 'w:p') visitParagraph(element, outer);
    else if (name === 'w:r') visitRun(element, outer);
    else {
      emit(tagOf(element) + element.text.trim(), outer);
      inside(outer);
      emit('\0', outer);
    }
  };

  const visitRun = (run: Element, outer: string): void => {
    const own = outer + settingsOf(childOf(run, 'w:rPr'));
    for (const node of run.children) {
      if (node.name === 'w:t' || node.name === 'w:delText') {
        if (node.text) emit(node.text, own);
      } else if (node.name !== 'w:rPr' && !isOurs(node)) emit(whole(node), own);
    }
  };

  // A paragraph's settings are in its mark, at its end. One whose mark goes joins the next.
  const visitParagraph = (paragraph: Element, outer: string): void => {
    const properties = childOf(paragraph, 'w:pPr');
    const mark = childOf(properties, 'w:rPr');
    for (const child of paragraph.children) if (child !== properties) visit(child, outer);
    if (mark?.children.some(isOurs)) return;
    const earlier = properties?.children.find(isOurs);
    const settings =
      (earlier ? childOf(earlier, 'w:pPr') : properties)?.children.filter(
        (child) => child !== mark,
      ) ?? [];
    emit(`\0¶${settings.map(whole).join('')}\0${settingsOf(mark)}`, outer);
  };

  visit(root, '');
  return out.join('');
}
