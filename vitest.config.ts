import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/package/**", "test/examples/**"],
    globalSetup: "test/support/build.ts",
    // Generous, because tests wait on conditions and never measure speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
