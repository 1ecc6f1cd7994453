// What the shell and a game's board know of each other. A game's `board/` folder holds:
//   board.js   exports `mount`, a Mount, and perhaps `HEADINGS`, the kinds of event that begin a turn
//              (or else the log heads events by the `turn` in their data)
//   setup.js   exports `setup`, a Setup
//   board.css  styles both, under the selector `[data-game="NAME"]`
//   view-types.d.ts  the types of its view, which scripts/write_types.py writes
//   cover.svg  its picture in the lobby, 480 by 240
//   review.js  exports `analyse`, an Analyse, if the game's Reviewer gives one; review.css styles it
//   lessons.js exports `guide`, a Guide, if the lobby is to offer "Learn"
// A board's root scrolls, and is a size container named `board`. base.css has the theme's variables
// and the plain controls. While the root has the class `is-in-suspense`, the log's last line is
// hidden. The keyboard goes on from the nearest `[data-resume]` when its control goes away.
// Boards may import dom.js, dialog.js, names.js, sounds.js, storage.js and rulebook.js.
// They draw with `fill`, and give
// each control a key that changes when its meaning does: see patch.js. A double tap presses once:
// see gestures.js.

/** @import * as Sent from "./snapshot-types.js" */

/** @typedef {Sent.Line} Line */
/** @typedef {Sent.Offer} Offer */
/** @typedef {Sent.Seat} Seat */

/**
 * What the server sends, with one game's view. The page itself sets `is_review`: nothing can then
 * be done, and with no seat the view shows every hand.
 * @template [View=any]
 * @typedef {Omit<Sent.Snapshot, "view" | "series"> & {
 *   view: View,
 *   series: Sent.Series & Record<string, any>,
 *   is_review?: boolean,
 * }} Snapshot
 */

/**
 * What a board can ask of its table. A refusal is shown to the player, and resolves to false.
 * @typedef {object} Table
 * @property {(move: string) => Promise<boolean>} move
 * @property {(command: string) => Promise<boolean>} command
 * @property {() => Promise<boolean>} undo
 * @property {() => Promise<boolean>} concede after a dialog that says whom it affects
 * @property {(options: Record<string, any>) => Promise<boolean>} next starts the next game
 * @property {() => void} chooseNext opens the game's set-up form for the next game
 * @property {(line: Line) => string} sentence a line with its names filled in, or "you"
 * @property {(name: string) => Promise<string>} art the URL, for an `img`, of a pack's file, such
 *   as "art/pier.svg"; the state's `may_see` is asked with that same name
 * @property {() => Promise<any>} about the box's `describe()` for this table's pack
 */

/**
 * @template [View=any]
 * @typedef {object} Board
 * @property {(snapshot: Snapshot<View>, news: Line[]) => void} update `news` is what happened
 *   since the last update, to animate; it is empty on first load
 * @property {() => string} [title] what is being played, for the header
 * @property {() => import("./dom.js").Child} [rules] the game's rules in brief
 * @property {() => boolean} [isOpenHanded] whether a shared device may change seats uncovered
 * @property {() => string} [outcome] how the game ended, in one line that gives no card away
 * @property {() => void} [destroy]
 */

/**
 * The shell mounts a new board for each game of a series, and whenever the device changes hands.
 * The board shows its own status, end screen and `series.offers`. It gives those the class `offers`,
 * since a guide leads elsewhere and hides them.
 * @typedef {(root: HTMLElement, table: Table) => Board} Mount
 */

/**
 * Draws the game's options into `root`, and returns a function that reads them.
 * @typedef {(root: HTMLElement, given: {
 *   about: any,
 *   options: Record<string, any>,
 *   series: Record<string, any> | null,
 * }) => () => Record<string, any>} Setup
 */

/** @typedef {{move: number, text: string}} Mark a moment that a game's analysis points out */

/**
 * Draws a finished game's analysis into `root`. It may return a function, to be told each move shown.
 * @template [Analysis=any]
 * @typedef {(root: HTMLElement, analysis: Analysis, review: {
 *   names: string[],
 *   go: (move: number) => void,
 *   imagine: (view: any, caption: string) => void,
 *   art: (name: string) => Promise<string>,
 *   markButtons: () => import("./dom.js").Child,
 * }) => ((move: number) => void) | undefined} Analyse
 */

/**
 * What a lesson can react to: the snapshot, with the whole of this game's log.
 * @template [View=any]
 * @typedef {Snapshot<View> & {latest: (kind: string) => Line | undefined}} Moment
 */

/**
 * The coach shows the first lesson that applies and is not done. A lesson is done once the player
 * has moved, or has pressed Next on one that asks for no move.
 * @template [View=any]
 * @typedef {object} Lesson
 * @property {string | ((now: Moment<View>) => string)} text
 * @property {(now: Moment<View>) => unknown} [when]
 * @property {string | ((now: Moment<View>) => string)} [at] a selector for the thing to look at
 * @property {string} [move] the move to make; the lesson applies only while that is legal
 * @property {boolean} [advises] the strongest bot names the move; it applies only on one's turn
 * @property {string} [onward] the label of a button that leads to the guide's `next`, in place of Next
 * @property {boolean} [repeats] it is never done
 */

/**
 * A guided first game.
 * @template [View=any]
 * @typedef {object} Guide
 * @property {object} table what `POST /api/tables` is given, beside the game's name
 * @property {Record<string, Lesson<View>>} lessons
 * @property {Record<string, any>} [next] the options of the game to play afterwards; with none, the
 *   player chooses
 * @property {(move: string) => string[]} [controls] selectors for what makes a move; the first
 *   that is in sight is pointed at
 */

/** @typedef {{name: string, style: string, about: string, strengths: number[]}} Rival */

/**
 * A game as the lobby lists it.
 * @typedef {object} Cover
 * @property {string} name
 * @property {string} title
 * @property {string} tagline
 * @property {string} minutes
 * @property {number[]} players
 * @property {number} default_players
 * @property {string} default_pack
 * @property {string[]} bots weakest first
 * @property {Record<string, Rival>} rivals
 * @property {string | null} shelf what its packs are called, if the lobby shows them side by side
 * @property {string | null} referees the game whose printed cards it is played with
 * @property {boolean} has_daily
 * @property {boolean} has_guide
 * @property {boolean} has_spoilers
 * @property {boolean} is_cooperative
 */

export {};
