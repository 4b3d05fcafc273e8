// The shapes of the API's JSON. docs/api.md says what they mean.

/**
 * @typedef {[number, number]} Point
 * @typedef {number | null} Period The side of a torus's square, after which the picture repeats.
 * @typedef {{ person: string } | { computer: number } | { strategy: string }} Seat
 * @typedef {"lines" | "coins"} Look
 *
 * @typedef {object} GameRecord
 * @property {string} game
 * @property {string} start
 * @property {string | null} [board]
 * @property {boolean} [must_capture]
 * @property {boolean} [misere]
 * @property {string | null} [surface]
 * @property {boolean} [dots]
 * @property {string | null} [to_move]
 * @property {string} [event]
 * @property {string} [date]
 * @property {number} [winner]
 * @property {Seat[]} seats
 * @property {string[]} [setup]
 * @property {string[]} moves
 * @property {unknown} [drawing]
 *
 * @typedef {{ move: string, index: number, at: Point, path: string, points: Point[], sweep: string[] }} Target
 * @typedef {{ name: string, at: Point }} Dot
 *
 * @typedef {object} LinesBoard
 * @property {"lines"} kind
 * @property {number} lines
 * @property {Target[]} targets
 * @property {Point[][]} drawn
 * @property {Dot[]} dots
 * @property {Dot[]} [coins]
 * @property {boolean} [runs] Whether a move may be longer than one line.
 * @property {string | null} [double_cross]
 *
 * @typedef {{ name: string, number: number, at: Point, radius: number, lives: number, is_shut_in: boolean, reach: string[] }} Spot
 * @typedef {{ kind: "sprouts", snap: number, period: Period, spots: Spot[], lines: Point[][], arms: Point[][], new_spots: number[], noun: string }} SproutsBoard
 * @typedef {{ shape: number, lines: Point[][], fits: Point[] }} Orientation
 * @typedef {{ kind: "polyp", size: Point, orientations: Orientation[] }} PolypBoard
 * @typedef {{ spots: Point[], paths: string[] }} Frame
 * @typedef {{ name: string, score: number | null, outcome: "win" | "draw" | "loss" | null }} Player
 * @typedef {{ player: number, start: number, end: number }} Turn
 *
 * @typedef {object} View
 * @property {GameRecord} record
 * @property {string} link
 * @property {string[]} notes
 * @property {string} title
 * @property {string} start
 * @property {Player[]} players
 * @property {Turn[]} turns
 * @property {number} ply
 * @property {number | null} to_move
 * @property {string | null} note
 * @property {boolean} has_coins
 * @property {string} svg
 * @property {LinesBoard | SproutsBoard | PolypBoard} board
 * @property {Frame[]} frames
 *
 * @typedef {{ from: string, to: string, way: number, enclose: number[], spots?: number }} Picked
 * @typedef {{ moves: string[] } | { gesture: { stroke: { points: Point[], spots: number } } | { pick: Picked } | { place: { square: Point, orientation: number } } }} Action
 * @typedef {{ ways: number, enclosable: number[][] }} Choices
 * @typedef {{ move: string, path: string, choices: Choices | null, tool: number | null }} Preview
 * @typedef {{ margin: number, proved: boolean }} Margin
 * @typedef {Margin & { move: string }} MoveMargin
 *
 * @typedef {object} Mistake
 * @property {number} ply
 * @property {number} turn
 * @property {number} player
 * @property {string} played
 * @property {string | null} better
 * @property {boolean} decisive
 * @property {string} text
 *
 * @typedef {{ players: string[], margins: Margin[], mistakes: Mistake[], summary: string }} Review
 *
 * @typedef {{ text: string, svg: string | null, key: { svg: string, text: string }[], more?: { title: string, text: string } }} Commentary
 *
 * @typedef {{ game: number | null, mean: number, spread: number | null }} Measure
 * @typedef {{ edges: number, runs: number, t_jam: Measure, t_end: Measure, svg: string }} Comparison
 *
 * @typedef {object} Replies
 * @property {View} open
 * @property {View} view
 * @property {View} play
 * @property {Preview} preview
 * @property {{ text: string }} export
 * @property {{ text: string }} decode
 * @property {{ moves: string[] }} think
 * @property {{ reason: Commentary | null }} explain
 * @property {{ moves: MoveMargin[] }} analyse
 * @property {{ svg: string, notes: string[] }} overlay
 * @property {Commentary} survivors
 * @property {Review} review
 * @property {Comparison} compare
 * @property {unknown} lab
 */

export {};
