// Preloaded into a measured process: reports its peak memory and CPU time, all threads included.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    process.getBuiltinModule('node:fs').writeSync(3, JSON.stringify(process.resourceUsage()));
  });
}
