import { defineConfig } from 'vitest/config';

// Vitest only lends its helpers for starting VS Code. Nothing here is a test.
export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    include: ['benchmarks/stall/run.ts'],
    testTimeout: 600_000,
    disableConsoleIntercept: true,
  },
});
