import * as v from "valibot";
import { START } from "./grid.ts";
import { MAX_NAME_LENGTH, MAX_SIDE } from "./limits.ts";

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const rowsSchema = v.pipe(
  v.array(
    v.pipe(v.string(), v.maxLength(MAX_SIDE), v.regex(/^[#.@]+$/, "only # . and @ may be used")),
  ),
  v.minLength(1),
  v.maxLength(MAX_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "rows differ in length"),
  v.check((rows) => rows.join("").split(START).length <= 2, "there are two heads"),
);
