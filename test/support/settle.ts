import { vi } from "vitest";

/**
 * Lets all that is on its way arrive, while every fake clock stands still. That includes code from
 * `import()`, so a test goes the same way however slow the machine, and whichever tests ran before.
 */
export async function settle() {
  await new Promise(setImmediate);
  while (isLoading()) await vi.dynamicImportSettled();
}

/** What `dynamicImportSettled` looks at. It first sleeps, which for every timer would add minutes. */
function isLoading() {
  const { resolvingModules, evaluatedModules } = globalThis.__vitest_worker__;
  if (resolvingModules.size > 0) return true;
  for (const { promise, evaluated } of evaluatedModules.idToModuleMap.values()) {
    if (promise && !evaluated) return true;
  }
  return false;
}
