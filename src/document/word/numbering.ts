import { formatNumber } from './number-formats';
import { propertiesOf, type Styles } from './styles';
import { childOf, childrenOf, findAll, numberOf, switchOf, valueOf, type Element } from './xml';

/** A level of an automatic list. */
export interface ListPlace {
  list: List;
  level: number;
}

/** What a paragraph refers to. Several may share a definition, and then they share its count. */
interface List {
  name: string | undefined;
  levels: (Element | undefined)[];
  counts: (number | undefined)[];
  /** Where each level starts again, the first time that this list reaches it. */
  restarts: Map<number, number>;
  starts: number[];
}

const LEVELS = 9;
const LONGEST_PATTERN = 255;

/** Works out the numbers that Word shows. They are nowhere in the file. */
export class Numbering {
  private readonly lists = new Map<string, List>();

  constructor(root: Element | undefined, styles: Styles) {
    const byId = (name: string, id: string): Map<string | undefined, Element> =>
      new Map(childrenOf(root, name).map((each) => [each.attributes[id], each]));
    const definitions = byId('w:abstractNum', 'w:abstractNumId');
    const instances = byId('w:num', 'w:numId');
    const definitionOf = (id: string | undefined): Element | undefined =>
      definitions.get(valueOf(instances.get(id), 'w:abstractNumId'));
    const counts = new Map<Element, List['counts']>();
    for (const [id, instance] of instances) {
      const own = definitionOf(id);
      const [style] = styles.chain(valueOf(own, 'w:numStyleLink'));
      const definition = definitionOf(valueOf(findAll(style, 'w:numPr')[0], 'w:numId')) ?? own;
      if (id === undefined || !definition) continue;
      const shared = counts.get(definition) ?? [];
      counts.set(definition, shared);
      this.lists.set(id, listOf(definition, instance, shared));
    }
  }

  /** Where a paragraph stands, by its own properties or else its styles'. */
  placeOf(properties: Element | undefined, styles: Element[]): ListPlace | undefined {
    const settings = [properties, ...propertiesOf(styles, 'w:pPr')].map((each) =>
      childOf(each, 'w:numPr'),
    );
    const first = (name: string): string | undefined =>
      settings.map((each) => valueOf(each, name)).find((value) => value !== undefined);
    const id = first('w:numId');
    const list = id === '0' ? undefined : this.lists.get(id ?? '');
    if (!list) return undefined;
    const linked = ({ attributes }: Element): string | undefined => {
      const level = list.levels.findIndex(
        (each) => valueOf(each, 'w:pStyle') === attributes['w:styleId'],
      );
      return level < 0 ? undefined : String(level);
    };
    const stated = settings
      .map((each, at) => {
        const style = styles[at - 1];
        return valueOf(each, 'w:ilvl') ?? (style && linked(style));
      })
      .find((level) => level !== undefined);
    const level = numberOf(stated) ?? 0;
    return list.levels[level] && { list, level };
  }

  named(name: string): List | undefined {
    return [...this.lists.values()].find((list) => list.name === name);
  }
}

function listOf(definition: Element, instance: Element, counts: List['counts']): List {
  const atLevel = (parent: Element, name: string, level: number): Element | undefined =>
    childrenOf(parent, name).find(({ attributes }) => numberOf(attributes['w:ilvl']) === level);
  const list: List = {
    name: valueOf(definition, 'w:name'),
    levels: [],
    counts,
    restarts: new Map(),
    starts: [],
  };
  for (let level = 0; level < LEVELS; level++) {
    const override = atLevel(instance, 'w:lvlOverride', level);
    const format = childOf(override, 'w:lvl') ?? atLevel(definition, 'w:lvl', level);
    const restart = numberOf(valueOf(override, 'w:startOverride'));
    list.levels.push(format);
    list.starts.push(Math.trunc(restart ?? numberOf(valueOf(format, 'w:start')) ?? 0));
    if (restart !== undefined) list.restarts.set(level, Math.trunc(restart));
  }
  return list;
}

/** Counts one more at that level, or sets its count, and gives the number as Word shows it. */
export function countOn({ list, level }: ListPlace, setTo?: number): string {
  const { levels, counts, restarts, starts } = list;
  for (let outer = 0; outer < level; outer++) counts[outer] ??= starts[outer];
  const last = counts[level];
  counts[level] = setTo ?? restarts.get(level) ?? (last === undefined ? starts[level] : last + 1);
  restarts.delete(level);
  for (let inner = level + 1; inner < LEVELS; inner++) {
    const restartsAfter = numberOf(valueOf(levels[inner], 'w:lvlRestart')) ?? inner;
    if (level < restartsAfter) counts[inner] = undefined;
  }
  const isLegal = switchOf(levels[level], 'w:isLgl') === true;
  const pattern = (valueOf(levels[level], 'w:lvlText') ?? '').slice(0, LONGEST_PATTERN);
  return pattern.replace(/%([1-9])/g, (_, digit: string) => {
    const at = Number(digit) - 1;
    const format = formatAt(levels[at]);
    const inDigits = isLegal && format !== 'decimalZero' && format !== 'none';
    return formatNumber(counts[at] ?? starts[at] ?? 0, inDigits ? 'decimal' : format);
  });
}

/** A format such as "001, 002, 003" stands inside a choice of markup. */
export function formatAt(level: Element | undefined): string {
  const { attributes } = findAll(level, 'w:numFmt')[0] ?? {};
  return attributes?.['w:format'] ?? attributes?.['w:val'] ?? 'decimal';
}
