/** HTML that is ours. Anything else that goes into a page is escaped. */
export class SafeHtml {
  constructor(readonly text: string) {}
}

type Content = SafeHtml | string | number | false | undefined | Content[];

/** A template whose values stay text, unless they are `Markup` themselves. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): SafeHtml {
  return new SafeHtml(parts.map((part, at) => part + render(values[at])).join(''));
}

function render(content: Content): string {
  if (content instanceof SafeHtml) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
