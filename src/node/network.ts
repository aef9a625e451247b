import { Problem } from "../engine/problem.ts";
import type { Network } from "../games/network.ts";

const missing = (): Promise<never> => Promise.reject(new Problem("Network play is not built yet."));

export const nodeNetwork: Network = { listen: missing, dial: missing };
