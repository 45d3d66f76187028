import { render, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type {
  FromLeaderboardPage,
  SavedLeaderboard,
  ShownLeaderboard,
  ToLeaderboardPage,
} from '../../vscode/eval/messages';
import { Button } from '../components/button';
import { Busy, Empty, Notice } from '../components/states';
import { connectToHost } from '../host';
import { Plot } from './plot';
import { Differences, PlainTable, Ranking } from './tables';

const host = connectToHost<ToLeaderboardPage, FromLeaderboardPage, SavedLeaderboard>();

function App(): JSX.Element {
  const [shown, setShown] = useState<ShownLeaderboard>();
  useEffect(() => {
    const stop = host.listen((message) => {
      host.saveState(message.saved);
      setShown(message.shown);
    });
    host.post({ type: 'ready' });
    return stop;
  }, []);
  if (!shown) return <Busy label="Judging the stored runs…" />;

  const { ranking, otherVersions, unfinished } = shown.board;
  return (
    <>
      <h1>{shown.title}</h1>
      {shown.leaks && <Notice kind="warning">{shown.leaks}</Notice>}
      {ranking.length > 0 ? <CurrentVersion shown={shown} /> : <NoRuns />}
      {otherVersions.map(({ version, ranking: older }) => (
        <section key={version} class="stack">
          <h2>Another version ({version.slice(0, 8)})</h2>
          <p class="muted">Its questions, rules or documents differ, so it is ranked apart.</p>
          <Ranking ranking={older} />
        </section>
      ))}
      {unfinished.map(({ run, engine, failure }) => (
        <Notice key={run} kind="warning">
          A run by {engine} did not finish, so it has no score. {failure}
        </Notice>
      ))}
      {shown.problems.map((problem) => (
        <Notice key={problem} kind="error">
          {problem}
        </Notice>
      ))}
    </>
  );
}

function NoRuns(): JSX.Element {
  return (
    <Empty icon="graph-scatter" title="No complete run of this version yet">
      <p>Run all of its cases in the Testing view, once for each engine to compare.</p>
      <Button kind="primary" onClick={() => host.post({ type: 'showTests' })}>
        Open the Testing view
      </Button>
    </Empty>
  );
}

function CurrentVersion({ shown }: { shown: ShownLeaderboard }): JSX.Element {
  const { board, verdict, picked, differences, tables } = shown;
  const setBar = ({ validity, valueAsNumber }: HTMLInputElement): void => {
    if (validity.valid) host.post({ type: 'setBar', bar: valueAsNumber / 100 });
  };
  const [firstBar] = useState(Math.round(board.bar * 100));
  return (
    <>
      <div class="row">
        <label>
          Bar{' '}
          <input
            type="number"
            required
            min={0}
            max={100}
            defaultValue={firstBar}
            onInput={(event) => setBar(event.currentTarget)}
          />{' '}
          %
        </label>
        <p role="status">{verdict}</p>
      </div>
      <Plot board={board} />
      <Ranking
        ranking={board.ranking}
        cheapest={board.cheapest}
        picking={{ picked, toggle: (run) => host.post({ type: 'toggleRun', run }) }}
      />
      {differences ? (
        <Differences board={board} picked={picked} cases={differences} />
      ) : (
        board.ranking.length > 1 && <p class="muted">Tick two runs to see which cases differ.</p>
      )}
      {tables?.map((rows, at) => (
        <PlainTable key={at} rows={rows} />
      ))}
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement('main')));
