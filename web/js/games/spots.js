// Sprouts and its variants.

import { position } from "./position.js";

/** @import { Game } from "./position.js" */

const NO_LINE_FITS =
  "No more lines fit: no two spots with a life left can reach each other, and none has two lives for a loop.";

/** @type {Record<string, Game>} */
export const SPOT_GAMES = {
  sprouts: {
    title: "Sprouts",
    blurb: "Grow curly lines from spot to spot. Whoever draws the last one wins.",
    size: [{ label: "Spots", usual: 3, most: 30 }],
    options: [
      {
        key: "surface",
        label: "Paper",
        choices: { sphere: "Flat", torus: "Torus: opposite sides join" },
      },
      { key: "misere", label: "The last line loses (misère)" },
    ],
    prompt: "Draw a line from spot to spot, or tap two spots.",
    ending: NO_LINE_FITS,
    overlay: "Lands",
    hasSurvivors: true,
    strategies: [
      {
        name: "seven-spots",
        title: "The 7-spot proof",
        keepsSeat: true,
        greeting:
          "Beat the proof! A spot survives if it still has a life, a green arc, at the end. Whatever you draw, I say that exactly 5 spots will survive, and then the last line is mine. After each of my moves I shall tell you why I made it.",
      },
    ],
    challenge: {
      title: "Beat the proof",
      teaser: "Sprouts against a plan that cannot lose",
      story:
        "A spot that still has a life at the end is a survivor. Each move uses up two lives and adds a spot with one, so the number of survivors tells how long the game was, and who won. Riccardo Focardi and Flaminia Luccio showed that with seven spots the second player can always leave exactly five. The trick is to play each face, a patch of paper between the lines, as a little game of its own. You move first, against their plan with its gaps mended, and it explains every move that it makes.",
      link: "#napkin=1&game=sprouts&start=7&person=&strategy=seven-spots",
      picture: position("sprouts", "7+ 1(8)1[2-4] 1(9)8[2]"),
    },
    cover: position("sprouts", "3+ 1(4)1[2] 2(5)4 3(6)3 1(7)3"),
    rules: [
      {
        text: "Join two spots. A new spot sprouts on your line.",
        picture: position("sprouts", "2+ 1(3)2"),
      },
      {
        text: "A line may loop back to its own spot, but lines never cross.",
        picture: position("sprouts", "3+ 1(4)1[2]"),
      },
      {
        text: "A spot has three lives, shown in green. Each line that meets it uses one.",
        picture: position("sprouts", "2+ 1(3)2 1(4)3"),
      },
      {
        text: "Whoever draws the last line wins.",
        misere: "Whoever draws the last line loses.",
        picture: position("sprouts", "1+ 1(2)1 1(3)2"),
      },
    ],
    more: "John Conway and Michael Paterson invented it in 1967. A game always ends: it lasts at least two moves for each starting spot, and fewer than three. Lines cut the page into lands, which are little games that cannot affect each other. With three or four players, the last to move wins alone. Two players can also agree that the last line loses, which is called misère. On the torus, the skin of a doughnut, the first line that goes right round does not cut the paper in two.",
  },
  weeds: {
    title: "Weeds",
    blurb: "Sprouts in which you choose how many spots grow.",
    size: [{ label: "Spots", usual: 3, most: 30 }],
    options: [{ key: "ration", label: "Two-spot moves each", most: 255 }],
    prompt: "Choose how many spots to add. Then draw from spot to spot, or tap two.",
    ending: NO_LINE_FITS,
    cover: position("weeds", "3+ 1(4,5)2 1()3 3(6,7)3"),
    rules: [
      {
        text: "Join two spots, as in Sprouts. Lines never cross, and a spot has three lives.",
        picture: position("weeds", "2+ 1(3)2"),
      },
      {
        text: "You may put no spot, one spot or two on your line.",
        picture: position("weeds", "3+ 1(4,5)2 2()3"),
      },
      {
        text: "Whoever draws the last line wins. A game that goes round in circles is a draw.",
        picture: position("weeds", "1+ 1()1"),
      },
    ],
    more: "Vladimir Ygnetovich invented it. Two new spots give back the lives that a line takes, so play could go on for ever.",
    reading:
      "The game is drawn when a position comes up for the third time, leaving aside dead spots and the shape of the lines, or after ten moves for each starting spot. The ration, which limits each player's two-spot moves, is our house rule.",
  },
  "point-set": {
    title: "Point Set",
    blurb: "Sprouts for points: close a region and score its spots.",
    size: [{ label: "Spots", usual: 5, most: 30 }],
    options: [],
    prompt: "Draw from spot to spot, or tap two. Close a region to score its spots.",
    ending: "No more lines can be drawn by the rules.",
    cover: position("point-set", "3+ 1(4)1 2(5)3 2(6)3[5] 4(7)2"),
    rules: [
      {
        text: "Join two spots and add a new one, as in Sprouts.",
        picture: position("point-set", "2+ 1(3)2"),
      },
      {
        text: "Close a region and it is yours, with a point for each spot on its edge. Nobody plays in it again.",
        picture: position("point-set", "2+ 1(3)2 1(4)2[3]"),
      },
      {
        text: "You may not shut in a separate spot or piece. When no line is left, the most points wins.",
        picture: position("point-set", "2+ 1(3)1 2(4)2"),
      },
    ],
    more: "Walter Joris invented it.",
    reading:
      "The inside is the side that is claimed. Each spot counts once, whether it is dead, new, or on a branch that hangs inside. Live spots on the edge can still be used from outside.",
  },
  brussels: {
    title: "Brussels Sprouts",
    blurb: "Crosses in place of spots, and a surprise at the end.",
    size: [{ label: "Crosses", usual: 2, most: 30 }],
    options: [],
    prompt: "Draw a line from one free end to another, or tap two.",
    ending: "No two free ends can reach each other any more.",
    cover: position("brussels", "2+ 1a(3)2c 1b(4)1c 2a(5)2b"),
    rules: [
      { text: "Each cross has four free ends.", picture: position("brussels", "2") },
      {
        text: "Join two free ends without crossing a line. A tick on your line gives a new free end on each side.",
        picture: position("brussels", "2+ 1a(3)2c"),
      },
      {
        text: "Whoever draws the last line wins. Play a few games, and see if you notice anything.",
        picture: position("brussels", "1+ 1a(2)1b 1c(3)1d 2c(4)3c"),
      },
    ],
    more: "John Conway invented it as a joke, which napkin explains once a game is over.",
    reading: "With three or four players, the last to move wins alone.",
  },
};
