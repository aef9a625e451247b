import { defineConfig } from "vitest/config";

/** These need more than Node (a browser, nginx, the registry, Python), so `npm test` leaves them out. */
const APART = ["browser", "package", "examples"];

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    maxWorkers: "100%",
    projects: [
      project(
        "main",
        ["src/**/*.test.ts", "test/*.test.ts", "test/{release,sizes}/*.test.ts"],
        120_000,
      ),
      ...APART.map((name) => project(name, [`test/${name}/*.test.ts`], 600_000)),
    ],
  },
});

/** Time limits are generous, because tests wait on conditions and never measure speed. */
function project(name: string, include: string[], timeout: number) {
  const expect = { poll: { timeout: 45_000 } };
  return { test: { name, include, testTimeout: timeout, hookTimeout: timeout, expect } };
}
