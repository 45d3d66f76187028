import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'host', include: ['test/host/*.test.ts'], sequence: { groupOrder: 1 } },
      },
      {
        extends: true,
        test: {
          name: 'editor',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: 'test/support/editor/global-setup.ts',
          setupFiles: 'test/support/editor/on-failure.ts',
          fileParallelism: false,
          sequence: { groupOrder: 2 },
          expect: { poll: { timeout: 60_000, interval: 200 } },
        },
      },
    ],
  },
});
