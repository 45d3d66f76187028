import { TICKED, UNTICKED } from '../layout/glyph-text';
import { formatNumber } from './number-formats';
import { countOn, type ListPlace, type Numbering } from './numbering';
import { tidyGlyph } from './symbols';
import { childOf, childrenOf, numberOf, switchOf, valueOf, type Element } from './xml';

interface OpenField {
  code: string;
  hasResult: boolean;
  form: Element | undefined;
}

/** The lists that Word has built in for LISTNUM: each level's format, and what stands around it. */
const BUILT_IN: Record<string, string[]> = {
  NumberDefault: ['1)', 'a)', 'i)', '(1)', '(a)', '(i)', '1.', 'a.', 'i.'],
  OutlineDefault: ['I.', 'A.', '1.', 'a)', '(1)', '(a)', '(i)', '(a)', '(i)'],
};
const SAMPLES: Record<string, string> = {
  a: 'lowerLetter',
  A: 'upperLetter',
  i: 'lowerRoman',
  I: 'upperRoman',
};

/** Follows the fields of one story. A field shows its stored result, and its code is never run. */
export class Fields {
  private readonly open: OpenField[] = [];
  private inCode = 0;
  private readonly counts = new Map<string, number[]>();
  /** The list of the latest numbered paragraph, which a LISTNUM field carries on. */
  list: ListPlace | undefined;

  constructor(private readonly numbering: Numbering) {}

  /** Text there, such as a field's inside an IF, is not shown. */
  get isInCode(): boolean {
    return this.inCode > 0;
  }

  /** Word writes a field's result anew, unless it is a link's text or was typed into a form. */
  get isWorkedOut(): boolean {
    return this.open.some(({ code }) => !/^\s*(?:FORMTEXT|HYPERLINK)\b/i.test(code));
  }

  addCode(code: string): void {
    const field = this.open.at(-1);
    if (field) field.code += code;
  }

  /** Takes a `w:fldChar`. At the end of a field that stores no result, gives what Word shows. */
  pass(mark: Element): string {
    const type = mark.attributes['w:fldCharType'];
    if (type === 'begin') {
      this.open.push({ code: '', hasResult: false, form: childOf(mark, 'w:ffData') });
      this.inCode++;
      return '';
    }
    const field = this.open.at(-1);
    if (!field) return '';
    if (!field.hasResult) this.inCode--;
    field.hasResult = true;
    if (type !== 'end') return '';
    this.open.pop();
    return formValueOf(field.form) ?? this.workOut(field.code);
  }

  workOut(code: string): string {
    const [, name = '', rest = ''] = /^\s*(\w+)\s*([^]*)/.exec(code) ?? [];
    switch (name.toUpperCase()) {
      case 'SYMBOL':
        return tidyGlyph(
          String.fromCharCode(parseInt(rest)),
          /\\f\s*"([^"]*)"/.exec(rest)?.[1] ?? '',
        );
      case 'MACROBUTTON':
        return rest.replace(/^\S+\s*/, '').trim();
      case 'AUTONUM':
      case 'AUTONUMLGL':
        return `${this.count(name, 0, undefined).join('.')}.`;
      case 'LISTNUM':
        return this.listNumber(rest);
      default:
        return '';
    }
  }

  private listNumber(code: string): string {
    const name = /^"?([^\s"\\]+)/.exec(code)?.[1];
    const option = (letter: string): number | undefined =>
      numberOf(new RegExp(String.raw`\\${letter}\s*(\d+)`).exec(code)?.[1]);
    const [stated, start] = [option('l'), option('s')];
    const list = name === undefined ? this.list?.list : this.numbering.named(name);
    const under = list && list === this.list?.list ? this.list.level + 2 : 1;
    const level = Math.min(Math.max(stated ?? under, 1), 9) - 1;
    if (list) return countOn({ list, level }, start);
    const counts = this.count(name ?? 'NumberDefault', level, start);
    if (name === 'LegalDefault') return `${counts.join('.')}.`;
    const sample =
      (name === 'OutlineDefault' ? BUILT_IN.OutlineDefault : BUILT_IN.NumberDefault)?.[level] ?? '';
    return sample.replace(/\w/, (each) =>
      formatNumber(counts[level] ?? 1, SAMPLES[each] ?? 'decimal'),
    );
  }

  private count(name: string, level: number, start: number | undefined): number[] {
    const last = this.counts.get(name) ?? [];
    const outer = Array.from({ length: level }, (_, at) => last[at] ?? 1);
    const counts = [...outer, start ?? (last[level] ?? 0) + 1];
    this.counts.set(name, counts);
    return counts;
  }
}

/** The state of an old-style tick box or drop-down list. */
function formValueOf(form: Element | undefined): string | undefined {
  const box = childOf(form, 'w:checkBox');
  if (box) return (switchOf(box, 'w:checked') ?? switchOf(box, 'w:default')) ? TICKED : UNTICKED;
  const list = childOf(form, 'w:ddList');
  const chosen = numberOf(valueOf(list, 'w:result') ?? valueOf(list, 'w:default')) ?? 0;
  return childrenOf(list, 'w:listEntry')[chosen]?.attributes['w:val'];
}
