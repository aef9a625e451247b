// The career's autopilot. The high ranks get most of the games, since that is where it loses.

import { WEIGHTS } from "../../../src/games/trek/career/bots/weights.ts";
import { tuneCareer } from "../trek-career.ts";

await tuneCareer("src/games/trek/career/bots/weights.ts", { weights: WEIGHTS }, [2, 3, 4, 4, 5, 5]);
