/** How long the cabinet may take to get over a mishap, or to do as it is told. */
export const RECOVERY = { intervals: [100], timeout: 30_000 };

/** The longest song, or monitor check, may come first. */
export const AFTER_A_SONG = { intervals: [100], timeout: 200_000 };
