import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { LIMITS } from '../../input/limits';
import type { Span } from '../document';

/** An element, and where it stands in its part's source, so that an edit can leave the rest alone. */
export interface Element extends Span {
  /** With the prefix that Word gives its namespace, whichever the file uses. */
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

export class NestedTooDeeply extends Error {}

type Prefixes = ReadonlyMap<string, string>;

const NAMESPACES: [RegExp, string][] = [
  [/\/wordprocessingml\/(?:2006\/)?main$/, 'w:'],
  [/\/officeDocument\/(?:2006\/)?relationships$/, 'r:'],
  [/\/officeDocument\/(?:2006\/)?math$/, 'm:'],
  [/\/drawingml\/(?:2006\/)?main$/, 'a:'],
  [/\/drawingml\/(?:2006\/)?wordprocessingDrawing$/, 'wp:'],
  [/\/markup-compatibility\/2006$/, 'mc:'],
  [/\/package\/2006\/(?:relationships|content-types)$/, ''],
];

/** The parser knows no custom entities, so none can grow or reach outside the file. */
export function parseElements(source: string): Element {
  try {
    const { root } = parseXml(source, { includeOffsets: true });
    if (!root) throw new Error('It has no root element');
    return convert(root, new Map(), 1);
  } catch (error) {
    throw error instanceof RangeError ? new NestedTooDeeply() : error;
  }
}

function convert(node: XmlElement, outer: Prefixes, depth: number): Element {
  if (depth > LIMITS.wordNesting) throw new NestedTooDeeply();
  const prefixes = prefixesAt(node, outer);
  const rename = (name: string): string => {
    const local = name.indexOf(':') + 1;
    const prefix = prefixes.get(name.slice(0, local));
    return prefix === undefined ? name : prefix + name.slice(local);
  };
  const attributes: Record<string, string> = {};
  for (const [name, value] of Object.entries(node.attributes)) {
    attributes[name.includes(':') ? rename(name) : name] = value;
  }
  const children: Element[] = [];
  let text = '';
  for (const child of node.children) {
    if (child instanceof XmlElement) children.push(convert(child, prefixes, depth + 1));
    else if (child instanceof XmlText) text += child.text;
  }
  return { name: rename(node.name), attributes, children, text, start: node.start, end: node.end };
}

function prefixesAt({ attributes }: XmlElement, outer: Prefixes): Prefixes {
  let prefixes = outer;
  for (const [name, address] of Object.entries(attributes)) {
    if (!name.startsWith('xmlns')) continue;
    const usual = NAMESPACES.find(([pattern]) => pattern.test(address))?.[1];
    const own = name === 'xmlns' ? '' : `${name.slice('xmlns:'.length)}:`;
    if (usual !== undefined) prefixes = new Map(prefixes).set(own, usual);
  }
  return prefixes;
}

export function childOf(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((child) => child.name === name);
}

export function childrenOf(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

/** The outermost elements of that name, at any depth. */
export function findAll(element: Element | undefined, name: string): Element[] {
  return (
    element?.children.flatMap((each) => (each.name === name ? each : findAll(each, name))) ?? []
  );
}

/** The `w:val` of a child. */
export function valueOf(element: Element | undefined, name: string): string | undefined {
  return childOf(element, name)?.attributes['w:val'];
}

export function numberOf(value: string | undefined): number | undefined {
  const number = parseFloat(value ?? '');
  return Number.isFinite(number) ? number : undefined;
}

/** A switch is on by being there, unless it says that it is off. */
export function switchOf(element: Element | undefined, name: string): boolean | undefined {
  const child = childOf(element, name);
  return child && !/^(?:0|false|off|none)$/.test(child.attributes['w:val'] ?? '');
}
