import { tuneWithout } from "../trek-career.ts";

await tuneWithout("torpedoes");
