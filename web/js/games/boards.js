// The games on a board of dots, and Strings and Coins.

import { position } from "./position.js";

/** @import { Game } from "./position.js" */

export const BOARDS = {
  plain: "Plain",
  swedish: "Swedish",
  icelandic: "Icelandic",
  torus: "Torus",
};
const FLAT = {
  key: "board",
  label: "Board",
  choices: { plain: BOARDS.plain, swedish: BOARDS.swedish },
};
const THREE_RULES = { name: "three-rules", title: "Three rules (jamming model)" };
const MUST_CAPTURE = { key: "must_capture", label: "Must capture" };

/** @param {number} usual */
const rectangle = (usual) => ["Rows", "Columns"].map((label) => ({ label, usual, most: 20 }));

const WHEEL =
  "a-b b-c c-d d-e e-a a-f b-f c-f d-f e-f a-ground b-ground c-ground d-ground e-ground";
const KITE = "a-b b-c c-a a-ground b-ground";

/** @type {Record<string, Game>} */
export const BOARD_GAMES = {
  boxes: {
    title: "Dots and Boxes",
    blurb: "Close a box to win it. Easy to start, and deeper than it looks.",
    size: rectangle(4),
    options: [{ key: "board", label: "Board", choices: BOARDS }, MUST_CAPTURE],
    prompt: "Join two neighbouring dots.",
    cell: "box",
    overlay: "Chains",
    strategies: [THREE_RULES],
    cover: position(
      "boxes",
      "3x3",
      `a1-b1 a1-a2 c1-d1 b2-c2 a2-b2 b1-b2 a4-b4 d3-d4 c3-d3 c4-d4 c3-c4 a2-a3 d1-d2 b2-b3 a3-b3 b3-c3`,
    ),
    rules: [
      {
        text: "Take turns to join two neighbouring dots.",
        picture: position("boxes", "2x2", "a1-b1 b2-b3"),
      },
      {
        text: "Draw the fourth side of a box and it is yours. Then you must go again.",
        picture: position("boxes", "2x2", "a1-b1 a1-a2 a2-b2 b1-b2"),
      },
      {
        text: "When every line is drawn, the most boxes wins.",
        picture: position(
          "boxes",
          "2x2",
          "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 c1-c2 a2-a3 a3-b3 b3-c3 b2-c2 c2-c3 b2-b3",
        ),
      },
    ],
    more: "Édouard Lucas published it in 1889. You never have to take a box, unless Must capture is on, and then there is no double cross. On a Swedish board the whole rim starts drawn, and on an Icelandic one the left and bottom sides. On a torus, opposite sides are the same lines. Any board can be shown as Elwyn Berlekamp's Strings and Coins: boxes are coins, undrawn lines are strings, and you cut strings to set coins free.",
  },
  triangles: {
    title: "Dots and Triangles",
    blurb: "The same idea on a pyramid, where three sides are enough.",
    size: [{ label: "Rows", usual: 5, most: 20 }],
    options: [FLAT, MUST_CAPTURE],
    prompt: "Join two neighbouring dots.",
    cell: "triangle",
    overlay: "Chains",
    strategies: [THREE_RULES],
    cover: position(
      "triangles",
      "4",
      "a1-a2 c4-c5 a1-b2 a2-b2 a4-a5 b3-c3 a5-b5 a4-b5 a3-b4 c3-d4 c4-d5 c5-d5 a3-b3",
    ),
    rules: [
      {
        text: "Take turns to join two neighbouring dots.",
        picture: position("triangles", "2", "a1-a2 b2-b3"),
      },
      {
        text: "Draw the third side of a triangle and it is yours. Then you must go again.",
        picture: position("triangles", "2", "a1-a2 a1-b2 a2-b2"),
      },
      {
        text: "When every line is drawn, the most triangles wins.",
        picture: position(
          "triangles",
          "2",
          "a1-a2 a1-b2 a2-b2 a2-a3 b2-c3 b3-c3 a3-b3 a2-b3 b2-b3",
        ),
      },
    ],
    more: "A traditional variant. Triangles point both up and down, and you never have to take one, unless Must capture is on. Everything about chains in Dots and Boxes holds here too.",
  },

  nazareno: {
    title: "Nazareno",
    blurb: "Dots and Boxes with long straight lines.",
    size: rectangle(4),
    options: [FLAT],
    prompt: "Drag along a row or column, or tap its two ends.",
    cover: position("nazareno", "3x3", "a1-d1 a1-a3 a2-c2 b1-b4 c1-c2 b4-d4"),
    rules: [
      {
        text: "Take turns to draw one straight line, as long as you like. It may cross another, but not run along it.",
        picture: position("nazareno", "2x2", "a2-c2 b1-b3"),
      },
      {
        text: "Every box that your line closes is yours. You do not go again.",
        picture: position("nazareno", "2x2", "a1-c1 a1-a3 b1-b2 c1-c2 a2-c2"),
      },
      {
        text: "When every line is drawn, the most boxes wins.",
        picture: position("nazareno", "2x2", "a1-c1 a1-a3 b1-b2 c1-c2 a2-c2 b2-b3 a3-c3 c2-c3"),
      },
    ],
    more: "Andrea Angiolino invented it. On a Swedish board the whole rim starts drawn.",
    reading: "A line may cross or touch other lines, and you never have to close a box.",
  },
  polyp: {
    title: "Square Polyp",
    blurb: "Fit squares with arms, and fence in the most land.",
    size: rectangle(8),
    options: [
      { key: "shapes", label: "Shapes", choices: { adjacent: "Four", all: "All six" } },
      { key: "overlap_own", label: "May overlap own lines" },
    ],
    prompt: "Pick a shape, turn it, and place it on a yellow dot.",
    ending: "No more polyps fit.",
    cover: position("polyp", "4x4", "a1:c1-c2 d4:c4-c5 d1:d3-e3 a4:a3-b3"),
    rules: [
      {
        text: "Take turns to place a polyp: a square with two arms. It must stay on the dots.",
        picture: position("polyp", "3x3", "a1:c1-c2"),
      },
      {
        text: "Polyps may touch, but never share a line.",
        picture: position("polyp", "3x3", "a1:c1-c2 b3:a3-c2"),
      },
      {
        text: "Land fenced in by your colour alone is yours. When no polyp fits, the most land wins.",
        picture: position("polyp", "3x3", "a1:c1-c2 c3:b3-b4 c1:c3-d3"),
      },
    ],
    more: "Walter Joris invented it, for 9 by 9 dots. On the keyboard, the numbers pick a shape and T turns it.",
    reading:
      "The usual shapes are the four whose arms leave the same corner or neighbouring ones. Arms stay on the dots, and the rim is no fence. Land counts only if every line round it and in it has one colour. Where you may overlap your own lines, a polyp must add at least one new line, and a player with no place passes.",
  },
  coins: {
    title: "Strings and Coins",
    blurb: "Cut coins free, in any tangle that you like.",
    size: [],
    presets: {
      Wheel: WHEEL,
      Ladder: "a-b c-d e-f g-h a-c c-e e-g b-d d-f f-h a-ground b-ground g-ground h-ground",
      Necklace: "a-b a-b b-c b-c c-d c-d d-e d-e e-f e-f f-a f-a",
      "Two chains and a loop":
        "a-ground a-b b-c c-ground d-ground d-e e-f f-g g-ground h-i i-j j-k k-h",
      Cube: "a-b b-c c-d d-a e-f f-g g-h h-e a-e b-f c-g d-h",
    },
    options: [MUST_CAPTURE],
    prompt: "Cut a string. A coin that comes free is yours.",
    cell: "coin",
    overlay: "Chains",
    cover: position("coins", WHEEL, "a-f b-c a-ground a-b e-a"),
    rules: [
      {
        text: "Coins are tied to each other and to the ground. Take turns to cut a string.",
        picture: position("coins", KITE, "b-c"),
      },
      {
        text: "Cut a coin's last string and it is yours. Then you must cut again.",
        picture: position("coins", KITE, "b-c a-c"),
      },
      {
        text: "When every string is cut, the most coins wins.",
        picture: position("coins", KITE, "b-c a-c a-b a-ground b-ground"),
      },
    ],
    more: "Elwyn Berlekamp made it the general form of Dots and Boxes: boxes are coins, and undrawn lines are strings. You never have to take a coin, unless Must capture is on.",
    reading:
      "Several strings may join the same two coins, and a string from a coin to itself holds it as one to the ground does.",
  },
};
