const OUR_TAG = /<(?=\s*\/?\s*(?:document|outline|passage|selection|earlier|question|rule)\b)/gi;

/** Nothing in the text or the attributes can open or close one of our tags. */
export function fence(
  tag: string,
  text: string,
  attributes: Record<string, string | number | undefined> = {},
): string {
  const written = Object.entries(attributes)
    .filter(([, value = '']) => value !== '')
    .map(([name, value]) => ` ${name}="${String(value).replace(/["<>\s]+/g, ' ')}"`);
  return `<${tag}${written.join('')}>\n${text.replace(OUR_TAG, '‹')}\n</${tag}>`;
}

/** The characters that a text takes up in a request. */
export function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}
