// Written by scripts/write_types.py from the Python types. Do not edit.

/** What a seat knows of a game of High Hour. */
export interface View {
  hand: Hour[];
  /** The cards on the table, in the order in which they were played. */
  trick: Hour[];
  /** How many each seat has taken. */
  tricks: number[];
}

/** A card. */
export interface Hour {
  key: string;
  name: string;
  /** The higher rank takes the trick. */
  rank: number;
}
