export const SMALLEST_SIZE = { width: 8, height: 6 } as const;
export const CLASSIC_SIZE = { width: 75, height: 23 } as const;
export const LEVEL_SIZE = { width: 40, height: 22 } as const;
export const MAX_SIDE = 500;
export const MAX_NAME_LENGTH = 40;
export const SPEEDS = { min: 1, max: 10, fallback: 5 } as const;
