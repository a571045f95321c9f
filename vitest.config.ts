import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{packages/*,site,functions,infra,scripts,test}/**/*.test.ts'], testTimeout: 60_000 },
});
