// The linter's import rules, tried on planted files.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "./support/command.ts";

const BIOME = path.resolve("node_modules/@biomejs/biome/bin/biome");

const FORBIDDEN = [
  ["games/trek/a.ts", "../snake/rules/map-file/read-map.ts"],
  ["games/trek/screen/a.ts", "../../snake/rules/map-file/read-map.ts"],
  ["games/trek/screen/b.ts", "../../../games/snake/rules/map-file/read-map.ts"],
  ["games/trek/screen/c.ts", "./../../snake/rules/grid.ts"],
  ["games/trek/screen/d.ts", "../rules/../../snake/rules/grid.ts"],
  ["games/trek/screen/e.ts", "../../index.ts"],
  ["games/snake/rules/map-file/a.ts", "../../../trek/rules/space.ts"],
  ["games/nim/one/two/three/a.ts", "../../../../trek/rules/space.ts"],
  ["games/nim/rules/a.ts", "../../../ui/text.ts"],
  ["games/nim/bots/a.ts", "../screen/screen.ts"],
  ["games/nim/rulebook.ts", "../../kit/settings.ts"],
  ["games/nim/play.ts", "../../app/visit.ts"],
  ["games/nim/rules/b.ts", "../../../field/drawing/dots.ts"],
  ["games/nim/bots/b.ts", "../../../field/find-map.ts"],
  ["field/a.ts", "../games/snake/rules/types.ts"],
  ["field/maps/a.ts", "../../ui/text.ts"],
  ["field/maps/b.ts", "../drawing/dots.ts"],
  ["field/maps/map-file/a.ts", "../../find-map.ts"],
  ["kit/b.ts", "../field/maps/grid.ts"],
  ["engine/a.ts", "../ui/text.ts"],
  ["ui/widgets/a.ts", "../../engine/match.ts"],
  ["net/a.ts", "../games/battleship/rules/setup.ts"],
  ["kit/a.ts", "../games/index.ts"],
  ["app/a.ts", "../games/trek/rulebook.ts"],
  ["app/b.ts", "../node/files.ts"],
  ["node/a.ts", "../web/page.ts"],
  ["node/b.ts", "../games/trek/rulebook.ts"],
  ["web/a.ts", "../node/files.ts"],
  ["library/a.ts", "../ui/text.ts"],
];

const ALLOWED = [
  ["games/snake/rules/map-file/b.ts", "../../../../engine/problem.ts"],
  ["games/snake/rules/map-file/c.ts", "../../bots/board.ts"],
  ["games/nim/screen/a.ts", "../../../kit/play.ts"],
  ["games/nim/rules/c.ts", "../../../field/maps/grid.ts"],
  ["games/nim/screen/b.ts", "../../../field/drawing/dots.ts"],
  ["field/maps/map-file/b.ts", "../grid.ts"],
  ["field/maps/c.ts", "../../engine/rules.ts"],
  ["field/b.ts", "../kit/services.ts"],
  ["games/index.ts", "./nim/descriptor.ts"],
  ["ui/a.ts", "../engine/clock.ts"],
  ["app/c.ts", "../games/index.ts"],
];

test.each([
  ["import", (target) => `import { thing } from "${target}";\nconsole.log(thing);\n`],
  ["export", (target) => `export type { Thing } from "${target}";\n`],
  ["import()", (target) => `export const loaded = import("${target}");\n`],
])("%s is refused exactly where it crosses a boundary", (_form, source) => {
  const cwd = tempFolder();
  for (const name of ["biome.json", "scripts/lint", ".gitignore"]) {
    fs.cpSync(name, path.join(cwd, name), { recursive: true });
  }
  for (const [file, target] of [...FORBIDDEN, ...ALLOWED]) {
    fs.mkdirSync(path.dirname(path.join(cwd, "src", file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, "src", file), source(target));
  }
  const args = [BIOME, "lint", "src", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  const refused = [...stdout.matchAll(/title=plugin,file=[^,]*?src\/([^,]+)/g)].map(
    ([, file]) => file,
  );
  expect([...new Set(refused)].sort()).toEqual(FORBIDDEN.map(([file]) => file).sort());
});
