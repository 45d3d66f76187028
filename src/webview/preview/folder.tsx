import type { JSX } from 'preact';
import { count } from '../../runtime/wording';
import type { FolderRow, FolderView, FromPreview } from '../../vscode/rules/messages';
import { Button, IconButton } from '../components/button';
import { VerdictBadge } from '../components/verdict-badge';

interface Props {
  folder: FolderView;
  outdated: boolean;
  post: (message: FromPreview) => void;
}

const hasChanged = ({ now, before }: FolderRow): boolean =>
  now !== undefined && before !== undefined && now.verdict !== before;

/** The rule's verdict on each document of a folder. Those that the edits changed come first. */
export function Folder({ folder, outdated, post }: Props): JSX.Element {
  const rows = folder.rows.toSorted((a, b) => Number(hasChanged(b)) - Number(hasChanged(a)));
  return (
    <section class={outdated ? 'folder outdated' : 'folder'} aria-label="Folder">
      <div class="row">
        <h2>{folder.name}</h2>
        <p role="status">{summaryOf(folder)}</p>
        <IconButton
          icon="close"
          label="Close the folder"
          onClick={() => post({ type: 'close-folder' })}
        />
      </div>
      <ul>
        {rows.map((row) => (
          <li key={row.name} class={hasChanged(row) ? 'changed' : undefined}>
            {row.now ? <VerdictBadge verdict={row.now.verdict} /> : <span class="muted">…</span>}
            <Button kind="link" onClick={() => post({ type: 'show-row', name: row.name })}>
              {row.name}
            </Button>
            {hasChanged(row) && <strong>was {row.before}</strong>}
            <span class="muted why" title={row.now?.reason}>
              {row.now?.reason}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function summaryOf({ rows, isRunning }: FolderView): string {
  const verdicts = rows.flatMap(({ now }) => now?.verdict ?? []);
  if (isRunning) return `Checked ${verdicts.length} of ${rows.length}…`;
  if (rows.length === 0) return 'It holds no PDF or Word file.';
  const totals = [...Map.groupBy(verdicts.sort(), (verdict) => verdict)].map(
    ([verdict, all]) => `${all.length} ${verdict}`,
  );
  return `${totals.join(', ')}. ${count(rows.filter(hasChanged).length, 'verdict')} changed.`;
}
