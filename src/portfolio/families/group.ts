import type { FileFamily, OpenQuestion } from './family';
import type { FileIdentity } from './identity';
import { LettingIndex } from './letting-index';
import { lettingOf, matchOf, withPaper, type LeaseParticulars } from './match';
import { missingFrom } from './missing';
import { inDateOrder } from './order';
import type { SurveyedFile } from './survey';

/** Where the user has put a file: under another, or with `undefined`, on its own. */
export type Placements = Map<SurveyedFile, SurveyedFile | undefined>;

interface Group {
  /** The lease, with any copies of it. Empty where it is not there. */
  leases: SurveyedFile[];
  later: SurveyedFile[];
  letting: LeaseParticulars | undefined;
  questions: OpenQuestion[];
}

/** Sorts files into families by what they say. Families come in the order of their first files. */
export function groupFiles(files: SurveyedFile[], placed: Placements = new Map()): FileFamily[] {
  const grouping = new Grouping(placed);
  const isLater = (file: SurveyedFile): boolean =>
    placed.get(file) !== undefined || (file.identity?.isLater ?? false);
  const leases = files.filter((file) => !isLater(file));
  for (const file of leases) grouping.addLease(file);
  for (const file of inDateOrder(files.filter(isLater))) grouping.addLater(file);
  for (const file of leases) grouping.askIfRestating(file);

  const position = new Map(files.map((file, at) => [file, at]));
  const positionOf = ({ lease, later: [first] }: FileFamily): number => {
    const head = lease ?? first;
    return (head && position.get(head)) ?? 0;
  };
  return grouping.groups.flatMap(familiesOf).sort((a, b) => positionOf(a) - positionOf(b));
}

class Grouping {
  readonly groups: Group[] = [];
  private readonly index = new LettingIndex<Group>();
  private readonly groupOf = new Map<SurveyedFile, Group>();
  private readonly byText = new Map<string, Group>();

  constructor(private readonly placed: Placements) {}

  addLease(file: SurveyedFile): void {
    const text = file.identity?.textHash;
    const original = text === undefined ? undefined : this.byText.get(text);
    const group = original ?? this.start(file.identity);
    if (text !== undefined) this.byText.set(text, group);
    group.leases.push(file);
    this.groupOf.set(file, group);
  }

  addLater(file: SurveyedFile): void {
    if (this.groupOf.has(file)) return;
    const { identity } = file;
    const under = this.placed.get(file);
    if (under) {
      // A file may be put under another later file, which then has to find its own place first.
      this.placed.delete(file);
      this.addLater(under);
      this.placed.set(file, under);
      if (!this.groupOf.has(file)) this.join(file, this.groupOf.get(under) ?? this.start(identity));
    } else if (!identity || this.placed.has(file)) this.join(file, this.start(undefined));
    else this.join(file, this.choose(file, identity));
  }

  /** A restated or renewed lease may take the place of the one it recites, or follow it. */
  askIfRestating(file: SurveyedFile): void {
    const { identity } = file;
    const own = this.groupOf.get(file);
    if (!own || !identity?.leaseDates.length || identity.ofSublease || this.placed.has(file))
      return;
    const earlier = this.index
      .candidatesFor(identity)
      .filter((group) => group !== own && group.leases.length > 0)
      .filter(({ letting }) => letting && matchOf(identity, letting).fit === 'sure');
    ask(file, own, earlier, 'is a lease too, and recites that one');
  }

  private choose(file: SurveyedFile, identity: FileIdentity): Group {
    const matches = this.index
      .candidatesFor(identity)
      .flatMap((group) => (group.letting ? { group, ...matchOf(identity, group.letting) } : []))
      .filter(({ fit }) => fit !== 'none');
    const sure = matches.filter(({ fit }) => fit === 'sure');
    const rivals = sure.length > 0 ? sure : matches;
    const most = Math.max(...rivals.map(({ agreements }) => agreements));
    // A paper that recites no date cannot choose between a tenant's leases by a detail.
    const best = rivals.filter(
      ({ agreements }) =>
        agreements === most ||
        (identity.leaseDates.length === 0 && identity.units.own.length === 0),
    );
    const [first, second] = best;
    if (!first) return this.start(identity);
    const twin = first.group.later.find((other) => isOtherVersion(identity, other.identity));
    if (first.fit === 'sure' && !second && !twin) return first.group;

    const own = this.start(undefined);
    const reason =
      first.doubt ||
      (second ? 'fits each as well' : `is one of two versions of the ${identity.name}`);
    ask(
      file,
      own,
      best.map(({ group }) => group),
      reason,
    );
    if (twin && !second && !this.placed.has(twin)) {
      first.group.later.splice(first.group.later.indexOf(twin), 1);
      const apart = this.start(undefined);
      this.join(twin, apart);
      ask(twin, apart, [first.group], reason);
    }
    return own;
  }

  private start(identity: FileIdentity | undefined): Group {
    const letting = identity && lettingOf(identity);
    const group = { leases: [], later: [], letting, questions: [] };
    this.groups.push(group);
    if (letting) this.index.add(group, letting);
    return group;
  }

  private join(file: SurveyedFile, group: Group): void {
    group.later.push(file);
    this.groupOf.set(file, group);
    if (!group.letting || !file.identity) return;
    group.letting = withPaper(group.letting, file.identity);
    this.index.add(group, group.letting);
  }
}

function ask(file: SurveyedFile, own: Group, candidates: Group[], reason: string): void {
  const leases = candidates.flatMap(({ leases: [lease], later: [first] }) => lease ?? first ?? []);
  if (leases.length === 0) return;
  const question = { file, leases, reason };
  for (const group of [own, ...candidates]) group.questions.push(question);
}

/** A draft and the signed copy, say. Reading both would count a change twice. */
function isOtherVersion(paper: FileIdentity, other: FileIdentity | undefined): boolean {
  if (!other || paper.textHash === other.textHash || paper.name !== other.name) return false;
  if (paper.ordinal !== undefined && (!paper.date || !other.date)) return true;
  return paper.kind === 'amendment' && paper.date === other.date;
}

function familiesOf({ leases, later: all, questions }: Group): FileFamily[] {
  const byText = Map.groupBy(all, ({ identity, path }) => identity?.textHash ?? path);
  const later = inDateOrder([...byText.values()].flatMap((same) => same.slice(0, 1)));
  const copies = [...byText.values()].flatMap((same) => same.slice(1));
  const isInDoubt = leases.length === 0 && questions.some(({ file }) => all.includes(file));
  return (leases.length > 0 ? leases : [undefined]).map((lease) => {
    const missing = isInDoubt ? [] : missingFrom({ lease, later });
    return { lease, later, copies, missing, questions };
  });
}
