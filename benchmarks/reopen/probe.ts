import { resolve } from 'node:path';
import { groupFiles } from '../../src/portfolio/families/group';
import { LiveGrid, needsRunning } from '../../src/portfolio/live-grid';
import { SignOffStore } from '../../src/portfolio/sign-offs/store';
import { workspaceJournal } from '../../src/review/runner/journal';

const ROWS_IN_VIEW = 20;
const workspace = process.cwd();
const engine = { model: 'offline' };

function stopwatch() {
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  return (label) => {
    const { user, system } = process.cpuUsage(cpu);
    const seconds = (performance.now() - started) / 1000;
    console.log(
      `${label}: ${seconds.toFixed(2)} s, ${((user + system) / 1e6).toFixed(2)} s of CPU`,
    );
  };
}

const lap = stopwatch();
const store = await SignOffStore.open(workspace);
const grid = new LiveGrid({ workspace, folder: resolve('leases') }, store, () => undefined);
await grid.update({ engine });
lap(`${grid.names.length} rows listed and grouped`);

// The last rows are the worst case for a grid that fills from the top.
grid.inView = grid.names.slice(-ROWS_IN_VIEW);
let awaited = grid.inView.length * grid.columns.length;
const options = { engine, journal: workspaceJournal(workspace), journalOnly: true };
for await (const name of grid.fill(grid.work(needsRunning), options)) {
  if (grid.inView.includes(name) && --awaited === 0) lap(`the ${ROWS_IN_VIEW} rows in view`);
}
lap(`every cell, with ${grid.count(needsRunning)} missing`);

// One landlord, one building and one day: each lease gets an amendment that only its suite places.
const [{ identity }] = grid.found.files;
for (const count of [1000, 10_000]) {
  const files = Array.from({ length: count }, (_, at) => {
    const [isLater, suite] = [at % 2 === 1, [`unit ${Math.floor(at / 2)}`]];
    const street = ['street 1 main'];
    const said = {
      ...{ isLater, textHash: String(at), date: isLater ? '2022-01-01' : '2020-01-01' },
      ...{ leaseDates: isLater ? ['2020-01-01'] : [], tenants: ['acme'] },
      ...{ units: { own: suite, all: suite }, streets: { own: street, all: street } },
    };
    return { path: String(at), stamp: '', identity: { ...identity, ...said } };
  });
  const grouped = stopwatch();
  grouped(`${count} files grouped into ${groupFiles(files).length} families`);
}
