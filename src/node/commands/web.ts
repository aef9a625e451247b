import type { Command } from "commander";
import { fileSetting, numberSetting } from "../../kit/settings.ts";
import { MAX_PORT } from "../../net/limits.ts";
import { BIND, LOOPBACK } from "../http/settings.ts";
import { addCommand, readSettings } from "./options.ts";

const PORT = numberSetting({
  flag: "port",
  label: "Port",
  help: "The port to serve on; 0 takes any that is free.",
  min: 0,
  max: MAX_PORT,
  fallback: 7448,
});

const EXPORT = fileSetting({
  flag: "export",
  label: "Export",
  help: "Write the site to a folder instead, for any static host.",
  placeholder: "DIR",
  unset: "",
  conflicts: ["port", "bind"],
});

export function addWebCommand(program: Command): void {
  const declared = [PORT, BIND, EXPORT];
  const command = addCommand(program, {
    name: "web",
    summary: "Serve the same games to a browser.",
    example: "parlor web --bind 0.0.0.0 --port 8080",
    settings: declared,
  }).action(async () => {
    const settings = readSettings(command, declared);
    const { exportSite, serveSite } = await import("../site.ts");
    const folder = settings.get(EXPORT);
    if (folder) exportSite(folder);
    else await serveSite(settings.get(PORT), settings.get(BIND) ?? LOOPBACK);
  });
}
