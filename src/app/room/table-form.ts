// What whoever opens a table may choose, and the request that it makes.

import { Problem } from "../../engine/problem.ts";
import { choiceSetting, numberSetting, type Setting, type Settings } from "../../kit/settings.ts";
import type { SetupAid } from "../../kit/setup-aid.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import { UserTexts } from "../files/user-texts.ts";
import { FormValues } from "../launcher/form-values.ts";
import { offeredFields } from "../launcher/offered.ts";
import { lastSettings, rememberSettings } from "../store/last-settings.ts";
import type { Offered } from "./entries.ts";
import type { Stay } from "./stay.ts";

const PART = choiceSetting({
  flag: "part",
  label: "You",
  help: "Take a seat, or run the table for others and watch.",
  choices: ["play", "watch"],
  fallback: "play",
});

export interface TableForm {
  readonly fields: readonly Setting[];
  readonly values: FormValues;
  readonly aid: SetupAid | undefined;
  /** Throws a `Problem` if the settings will not do, here or for the room. */
  open(settings: Settings): Promise<void>;
}

export function tableForm({ visit, client }: Stay, { game, entry }: Offered): TableForm {
  const { least, most } = entry.game.seats;
  const seats = numberSetting({
    flag: "seats",
    label: "Seats",
    help: "The most who can play. You can start with fewer, or add bots.",
    min: least,
    max: most,
    fallback: entry.usualSeats,
  });
  const own = offeredFields(visit, game, entry.settings);
  const fields = [...(most > least ? [seats] : []), PART, ...own];
  const name = `${game.name}-room`;
  const aid = entry.setupAid?.(new UserTexts(visit));
  return {
    fields,
    aid: aid && whileInReach(aid, client),
    values: new FormValues(fields, lastSettings(visit.data, name, fields)),
    async open(settings) {
      settings.check(fields);
      // To read a file, a page may first have to fetch the code for it.
      if (client.connection === "reconnecting") {
        throw new Problem("The room cannot be reached just now.");
      }
      const texts = new UserTexts(visit);
      const refusal = await client.ask({
        type: "open",
        game: game.name,
        seats: settings.get(seats),
        sit: settings.get(PART) === "play",
        options: await entry.options(settings.only(own), texts),
      });
      if (refusal) throw refusal;
      rememberSettings(visit.data, name, texts.anchored(settings));
    },
  };
}

/** A preview may need code that a page has yet to fetch, so there is none during a cut. */
function whileInReach(aid: SetupAid, client: RoomClient): SetupAid {
  let isStale = false;
  return {
    ...aid,
    hasPreview: (settings) => !isStale && aid.hasPreview?.(settings) !== false,
    async prepare(settings, changed) {
      const wasStale = isStale;
      isStale = client.connection !== "connected";
      if (!isStale) await aid.prepare?.(settings, wasStale ? undefined : changed);
    },
  };
}
