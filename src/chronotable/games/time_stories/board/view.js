// The shape of a seat's view, as rules/view.py builds it.

/**
 * @typedef {{name: string, title: string, text: string, art?: string, description?: string}} Sheet
 * @typedef {Sheet & {id: number, kind: string, where: string, hearsay?: boolean, unshared?: string}} Page
 * @typedef {{words: string, looks: string[]}} Need
 * @typedef {{title: string, text: string, ready_at: number | null}} Power
 * @typedef {Sheet & {skills: number[], resistance: number, lp: number, traits: string[], powers: Power[]}} Body
 * @typedef {{name: string, title: string, page: number, agency: boolean, ally: boolean, may_pass: boolean, powers: Power[]}} Item
 * @typedef {{name: string, title: string, text: string, look: string, amount: number, may_pass: boolean}} Counter
 * @typedef {{test: string, dice: string, powers: string[], win: number, riposte: number, hits: number}} Odds
 * @typedef {{move: string, label: string, roll?: Odds}} Option
 * @typedef {{label: string | null, needs: Need | null, past: boolean, open_to: number[], cost: string, action: boolean, used: boolean}} Choice
 * @typedef {{label: string, skills: number[], shields: string[], hits: number, retry: boolean, special: string, who: Need | null}} Test
 * @typedef {{name: string, title: string, number: number, x: number, y: number, red: boolean, here: boolean, visited: boolean}} Place
 * @typedef {{id?: string, place: string, card: string, label: string, useful: boolean}} Step
 * @typedef {{space: number, question: string, hints: string[], hints_left: number}} Puzzle
 */

/**
 * @typedef {object} Agent
 * @property {string} name
 * @property {number} seat
 * @property {Body | null} body
 * @property {number} lp
 * @property {number | null} space
 * @property {boolean} held
 * @property {boolean} owes
 * @property {number | null} back_at
 * @property {Item[]} items
 * @property {Counter[]} counters
 * @property {Option[]} options what it can do now, or once the group enters or spends a TU
 * @property {Choice[]} choices those of its receptacle and belongings
 */

/**
 * @typedef {object} Card
 * @property {string} back
 * @property {Need | null} seal
 * @property {number[]} open_to
 * @property {boolean} read by anybody
 * @property {number | null} page
 * @property {boolean} padlock
 * @property {boolean} tested its tests are won, or may not be tried again
 * @property {Test[]} tests
 * @property {Choice[]} choices
 */

/**
 * @typedef {{letter: string, card: Card | null}} Space
 * @typedef {{page: number, name: string, red: boolean, entered: boolean, spaces: Space[]}} Location
 */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {"base" | "ballot" | "placing" | "actions" | "breaking" | "returning" | "over"} phase
 * @property {number} run
 * @property {number} visit grows with each change of location
 * @property {number} tu
 * @property {number} allowance
 * @property {number[]} timers
 * @property {number} captain
 * @property {string[]} skills
 * @property {number[]} base
 * @property {Body[]} receptacles
 * @property {Agent[]} agents
 * @property {Counter[]} counters
 * @property {{picture: Sheet | null, places: Place[], cost: string}} plan
 * @property {Location | null} location
 * @property {({move: string, label: string} | null)[]} votes
 * @property {number | null} proposer
 * @property {{agent: number, faces: string[], hits: number, skulls: number} | null} roll
 * @property {Puzzle[]} puzzles
 * @property {number[]} said
 * @property {Page[]} journal
 * @property {{id: number, seat: number, text: string}[]} notes
 * @property {{ending: number, spent: number}[]} past
 * @property {{run: number, steps: Step[]}[]} known
 * @property {Step[]} queue
 * @property {{runs: number, spent: number, cards: number, cards_read: number, endings: number,
 *   endings_seen: number, missed_places: string[], missed_items: string[]} | null} debrief
 */

export {};
