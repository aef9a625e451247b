import type { Command } from "commander";
import { UsageProblem } from "../../engine/problem.ts";
import { JSON_OUTPUT } from "../../kit/settings.ts";
import { ORDERS, ownStyle } from "../serve/operator/order-list.ts";
import { SERVE_SETTINGS } from "../serve/settings.ts";
import { addCommand, readSettings } from "./options.ts";

const ORDERS_HELP = `
The commands are for a room that is running on the same data folder. They can
also be typed at the room's own terminal, without "parlor serve".`;

export function addServeCommand(program: Command): void {
  const serve = addCommand(program, {
    name: "serve",
    summary: "Open a room for browsers, ssh and parlor join.",
    example: "parlor serve --bind 0.0.0.0",
    settings: SERVE_SETTINGS,
  })
    .helpCommand(false)
    .addHelpText("after", ORDERS_HELP)
    .allowExcessArguments()
    .action(async () => {
      if (serve.args.length > 0) {
        const words = serve.args.join(" ").slice(0, 40);
        throw new UsageProblem(`There is no command "serve ${words}".\nSee parlor serve --help.`);
      }
      const settings = readSettings(serve, SERVE_SETTINGS);
      await (await import("../serve/run-server.ts")).runServer(settings);
    });

  for (const { name, summary, argument, hasJson } of ORDERS) {
    const settings = hasJson ? [JSON_OUTPUT] : [];
    const example = ["parlor serve", name, argument?.example].filter(Boolean).join(" ");
    const command = addCommand(serve, { name, summary, example, settings }).allowExcessArguments(
      false,
    );
    if (argument) command.argument(argument.usage, argument.help);
    command.action(async () => {
      const asJson = readSettings(command, settings).get(JSON_OUTPUT);
      const { sendOrder } = await import("../serve/operator/send-order.ts");
      await sendOrder({ name, argument: command.args.join(" "), asJson, style: ownStyle() });
    });
  }
}
