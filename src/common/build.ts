declare const ODD_VERSION: string;
declare const ODD_BUILD: string;

export const VERSION = ODD_VERSION;

/** Differs in every build, so that no cache outlives the code that wrote it. */
export const BUILD = ODD_BUILD;
