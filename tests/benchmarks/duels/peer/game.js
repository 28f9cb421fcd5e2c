// Our duel as a boardgame.io game. G holds only the current board; the match log keeps the history.
const { randomInt } = require('node:crypto');
const fs = require('node:fs');
const { INVALID_MOVE } = require('boardgame.io/core');

// The driver's words and their rotations: a guess solves a puzzle about as rarely as with a real answer list.
const WORDS = fs
  .readFileSync(`${__dirname}/../words.txt`, 'utf8')
  .trim()
  .split(/\s+/)
  .flatMap((word) => [0, 1, 2, 3, 4].map((i) => word.slice(i) + word.slice(0, i)));
const DICTIONARY = new Set(WORDS);

function mark(answer, word) {
  const unmatched = [...answer].filter((letter, i) => letter !== word[i]);
  const marks = [...word].map((letter, i) => {
    if (letter === answer[i]) return 'G';
    if (!unmatched.includes(letter)) return '-';
    unmatched.splice(unmatched.indexOf(letter), 1);
    return 'Y';
  });
  return marks.join('');
}

function openPuzzle(G) {
  do G.secret = WORDS[randomInt(WORDS.length)];
  while (G.answers.includes(G.secret));
  G.rows = G.answers.map((word) => ({ word, marks: mark(G.secret, word), carried: true }));
  G.attemptsLeft = Array(2).fill(Math.max(2, 6 - G.answers.length));
}

function guess({ G, playerID }, typed) {
  // Not in setup: boardgame.io sends the initial state to clients without applying playerView.
  if (!G.secret) openPuzzle(G);
  const word = String(typed).trim().toLowerCase();
  if (!DICTIONARY.has(word) || G.rows.some((row) => row.word === word)) return INVALID_MOVE;

  const seat = Number(playerID);
  const marks = mark(G.secret, word);
  const solved = word === G.secret;
  const left = --G.attemptsLeft[seat];
  const points = [...marks].reduce((sum, m) => sum + { G: 5, Y: 2, '-': 0 }[m], solved ? 100 + 10 * left : 0);
  G.points[seat] += points;
  G.last = { word, marks, carried: false, seat, points };
  G.rows.push(G.last);
  if (solved || G.attemptsLeft.every((attempts) => attempts === 0)) {
    G.answers.push(G.secret);
    if (G.answers.length < G.puzzles) openPuzzle(G);
  }
  return undefined;
}

module.exports = {
  name: 'duel',
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true, // deltaState stays off: computing the patches made it slower
  setup: (_, { puzzles }) => ({ puzzles, answers: [], rows: [], points: [0, 0] }),
  moves: { guess: { move: guess, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G: { secret, ...visible } }) => visible,
  endIf: ({ G: { answers, puzzles, points } }) => {
    if (answers.length < puzzles) return undefined;
    return { winner: points[0] === points[1] ? null : points.indexOf(Math.max(...points)) };
  },
};
