import { childOf, childrenOf, findAll, switchOf, valueOf, type Element } from './xml';

/** The property lists that bear on a paragraph or a run, the strongest first. */
export type StyleCascade = (Element | undefined)[];

const LONGEST_CHAIN = 32;

export class Styles {
  private readonly byId = new Map<string, Element>();
  private readonly chains = new Map<string, Element[]>();
  private readonly defaultParagraph: string | undefined;
  readonly runDefaults: Element | undefined;
  readonly paragraphDefaults: Element | undefined;

  constructor(root: Element | undefined) {
    const styles = childrenOf(root, 'w:style');
    for (const style of styles) this.byId.set(style.attributes['w:styleId'] ?? '', style);
    this.defaultParagraph = styles.find(
      ({ attributes }) =>
        attributes['w:type'] === 'paragraph' &&
        /^(?:1|true|on)$/.test(attributes['w:default'] ?? ''),
    )?.attributes['w:styleId'];
    const defaults = childOf(root, 'w:docDefaults');
    this.runDefaults = findAll(defaults, 'w:rPr')[0];
    this.paragraphDefaults = findAll(defaults, 'w:pPr')[0];
  }

  /** A style, then those that it is based on. */
  chain(id: string | undefined): Element[] {
    if (id === undefined) return [];
    let chain = this.chains.get(id);
    if (!chain) {
      chain = [];
      let style = this.byId.get(id);
      while (style && chain.length < LONGEST_CHAIN) {
        chain.push(style);
        const base = valueOf(style, 'w:basedOn');
        style = base === undefined ? undefined : this.byId.get(base);
      }
      this.chains.set(id, chain);
    }
    return chain;
  }

  ofParagraph(properties: Element | undefined): Element[] {
    const chain = this.chain(valueOf(properties, 'w:pStyle'));
    return chain.length > 0 ? chain : this.chain(this.defaultParagraph);
  }
}

export function propertiesOf(styles: Element[], name: 'w:pPr' | 'w:rPr'): StyleCascade {
  return styles.map((style) => childOf(style, name));
}

/** The strongest setting of a property. */
export function settingOf(cascade: StyleCascade, name: string): Element | undefined {
  for (const properties of cascade) {
    const setting = childOf(properties, name);
    if (setting) return setting;
  }
  return undefined;
}

/** Each attribute of a property is inherited on its own. */
export function attributeOf(
  cascade: StyleCascade,
  name: string,
  attribute = 'w:val',
): string | undefined {
  for (const properties of cascade) {
    const value = childOf(properties, name)?.attributes[attribute];
    if (value !== undefined) return value;
  }
  return undefined;
}

export function isOn(cascade: StyleCascade, name: string): boolean {
  return (
    switchOf(
      cascade.find((properties) => childOf(properties, name)),
      name,
    ) ?? false
  );
}
