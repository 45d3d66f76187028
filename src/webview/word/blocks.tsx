import { Fragment, type JSX } from 'preact';
import type { Span } from '../../document/document';
import type { ViewBlock, ViewParagraph, ViewRun, ViewTable } from '../../document/word/view';
import type { Mark } from '../../vscode/marks';
import { Icon } from '../components/icon';
import { TONE_ICONS } from '../components/tones';
import { host } from './connection';

export type LitMark = Mark & { span: Span; layer: string; current: boolean };

const ALIGNMENTS: Record<string, string> = {
  center: 'center',
  right: 'right',
  end: 'right',
  both: 'justify',
};
/** In points, of a page about 470 wide. Indents shrink with a narrow view. */
const indentOf = (points: number): string => `min(${points}pt, ${points / 4.7}%)`;

export function Blocks({ blocks, marks }: { blocks: ViewBlock[]; marks: LitMark[] }): JSX.Element {
  return (
    <>
      {blocks.map((block, at) =>
        block.type === 'table' ? (
          <Table key={at} table={block} marks={marks} />
        ) : (
          <Paragraph key={at} paragraph={block} marks={marks} />
        ),
      )}
    </>
  );
}

function Table({ table, marks }: { table: ViewTable; marks: LitMark[] }): JSX.Element {
  const total = table.widths.reduce((sum, width) => sum + width, 0);
  return (
    <table>
      <colgroup>
        {total > 0 &&
          table.widths.map((width, at) => (
            <col key={at} style={{ width: `${(100 * width) / total}%` }} />
          ))}
      </colgroup>
      <tbody>
        {table.rows.map((cells, row) => (
          <tr key={row}>
            {!!cells[0]?.column && <td class="skipped" colSpan={cells[0].column} />}
            {cells.map(({ column, columns, blocks }) => (
              <td key={column} colSpan={columns}>
                <Blocks blocks={blocks} marks={marks} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Paragraph({
  paragraph,
  marks,
}: {
  paragraph: ViewParagraph;
  marks: LitMark[];
}): JSX.Element {
  const { runs, comments, asides, indent, firstLine, alignment } = paragraph;
  const written = runs.filter(({ start }) => start !== undefined);
  const last = written.at(-1);
  const [start, end] = [written[0]?.start ?? 0, (last?.start ?? 0) + (last?.text.length ?? 0)];
  const here = marks.filter(({ span }) => span.start <= end && start <= span.end && start < end);
  const left = Math.max(indent, -firstLine, 0);
  const style = {
    paddingLeft: indentOf(left),
    textIndent: firstLine < 0 ? `calc(-1 * ${indentOf(-firstLine)})` : indentOf(firstLine),
    textAlign: ALIGNMENTS[alignment],
  };
  const isGone =
    runs.length > 0 && runs.every(({ kind }) => kind === 'deleted' || kind === 'concealed');
  return (
    <>
      <div class={isGone ? 'paragraph gone' : 'paragraph'}>
        <span class="symbols">
          {here
            .filter(({ span }) => span.start >= start)
            .map((mark) => (
              <Symbol key={`${mark.layer} ${mark.id}`} mark={mark} />
            ))}
        </span>
        <p style={style}>
          {runs.map((run, at) => (
            <Run key={at} run={run} marks={here} />
          ))}
        </p>
      </div>
      {comments.map(({ author, text }, at) => (
        <aside key={at} class="comment" aria-label="Comment">
          <strong>{author}</strong> {text}
        </aside>
      ))}
      {asides.map(
        (blocks, at) =>
          blocks.length > 0 && (
            <aside key={at} class="inset">
              <Blocks blocks={blocks} marks={marks} />
            </aside>
          ),
      )}
    </>
  );
}

function Symbol({ mark }: { mark: LitMark }): JSX.Element {
  const { layer, id, tone, label, current } = mark;
  return (
    <button
      type="button"
      class={`symbol tone-${tone}`}
      title={label}
      aria-label={label}
      aria-current={current}
      data-layer={layer}
      data-id={id}
      onClick={() => clickMark(mark)}
    >
      <Icon name={TONE_ICONS[tone]} />
    </button>
  );
}

function clickMark({ layer, id }: LitMark): void {
  host.post({ type: 'clickedMark', mark: { layer, id } });
}

function Run({ run, marks }: { run: ViewRun; marks: LitMark[] }): JSX.Element {
  const { kind, look, note, start, text } = run;
  const Tag = kind === 'inserted' ? 'ins' : kind === 'deleted' ? 'del' : 'span';
  const looks = (['bold', 'italic', 'underline'] as const).filter((name) => look[name]);
  return (
    <Tag class={[kind, ...looks].join(' ')} title={note} style={{ '--size': look.size }}>
      {start === undefined ? text : <Lit text={text} start={start} marks={marks} />}
    </Tag>
  );
}

/** The text, cut wherever a mark starts or ends. */
function Lit({
  text,
  start,
  marks,
}: {
  text: string;
  start: number;
  marks: LitMark[];
}): JSX.Element {
  const end = start + text.length;
  const edges = marks
    .flatMap(({ span }) => [span.start, span.end])
    .filter((edge) => start < edge && edge < end);
  const cuts = [...new Set([start, ...edges])].sort((a, b) => a - b);
  return (
    <>
      {cuts.map((from, at) => {
        const words = text.slice(from - start, (cuts[at + 1] ?? end) - start);
        const over = marks.filter(({ span }) => span.start <= from && from < span.end);
        const top = over.find(({ current }) => current) ?? over.at(-1);
        return (
          <Fragment key={from}>
            {top ? (
              <mark
                class={`lit tone-${top.tone}`}
                data-start={from}
                aria-current={top.current}
                onClick={() => getSelection()?.isCollapsed && clickMark(top)}
              >
                {words}
              </mark>
            ) : (
              <span data-start={from}>{words}</span>
            )}
          </Fragment>
        );
      })}
    </>
  );
}
