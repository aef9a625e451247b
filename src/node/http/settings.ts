import { numberSetting, textSetting } from "../../kit/settings.ts";
import { MAX_PORT } from "../../net/limits.ts";

export const LOOPBACK = "127.0.0.1";

export const HTTP_PORT = {
  ...numberSetting({
    flag: "http",
    label: "Port",
    help: "Serve a Snakepit bot to Battlesnake engines; 0 takes any free port.",
    min: 0,
    max: MAX_PORT,
    fallback: 0,
  }),
  placeholder: "PORT",
  unset: "",
};

export const BIND = textSetting({
  flag: "bind",
  label: "Address",
  help: "Where to listen; 0.0.0.0 serves a whole classroom.",
  placeholder: "ADDRESS",
  unset: LOOPBACK,
  takes: "an address of this machine",
  parse: (text) => text.trim() || undefined,
});
