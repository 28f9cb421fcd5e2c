// The match page: joins the connection to the parts that draw, and the buttons to their commands.
import { confirmAction, onTap } from "../../kit/actions.js";
import { api } from "../../kit/api.js";
import { $, $$, embedded, goTo } from "../../kit/dom.js";
import { play } from "../../kit/sounds.js";
import { announce, toast } from "../../kit/toasts.js";
import { drawPhrases, offerPhrases, showPhrase } from "../friends/phrases.js";
import { drawRunningScore } from "../friends/running-score.js";
import { lookForNextGame, nextGameUrl } from "../my_games/next-game.js";
import { drawChain } from "./chain.js";
import { MatchConnection } from "./connection.js";
import { matchName, matchUrl } from "./names.js";
import { drawClocks, drawSeats } from "./seats.js";
import { drawCommands, drawStatus, isMyTurn, isPlaying } from "./status.js";
import { Table } from "./table.js";
import { drawWaitingRoom } from "./waiting-room.js";

const TICK_MS = 200;
const QUESTIONS = {
  resign: { title: "Resign this match?", detail: "It counts as a loss, whatever the score.", action: "Resign" },
  draw: { title: "Offer a draw?", detail: "The offer stands until your opponent guesses.", action: "Offer a draw", kind: "primary" },
};

const connection = new MatchConnection(embedded("snapshot"), {
  onChange: (match, before) => {
    draw(match);
    tellNews(match, before);
    if (match.version > before.version) findNextGame();
  },
  onState: (connected) => ($("#connection").hidden = connected),
  onPhrase: (frame) => showPhrase(connection.match, frame),
});
const table = new Table(connection);
const findNextGame = lookForNextGame(connection, () => draw(connection.match));

function draw(match) {
  const waiting = match.status === "waiting";
  document.title = `${isMyTurn(match) ? "Your turn" : match.seats.map((seat) => seat.name).join(" v ")} · wordgame`;
  $(".topbar-title").textContent = matchName(match);
  $("#waiting-room").hidden = !waiting;
  $("#match").hidden = waiting;
  drawCommands(match);
  if (waiting) {
    drawWaitingRoom(match);
  } else {
    drawSeats(match);
    drawChain(match);
    table.draw();
    tick();
  }
  drawPhrases(match);
  drawRunningScore(match);
}

function tick() {
  if (connection.match.status === "waiting") return;
  const match = connection.now();
  drawClocks(match);
  drawStatus(match);
}

function tellNews(match, before) {
  const myTurnBegan = isMyTurn(match) && (!isMyTurn(before) || match.move > before.move);
  if (myTurnBegan) announce("Your turn");
  if (before.status === "waiting" && match.status === "active") play("start");
  else if (myTurnBegan) play("turn");
  else if (match.move > before.move) play("row");

  const fromAnother = (seat) => seat != null && match.you !== null && seat !== match.you;
  if (isPlaying(match) && fromAnother(match.draw_offer) && before.draw_offer === null) {
    // Not a toast, which would cover the button that accepts.
    announce(`${match.seats[match.draw_offer].name} offers a draw`);
    play("turn");
  }
  if (fromAnother(match.rematch?.by) && !before.rematch) toast(`${match.seats[match.rematch.by].name} wants a rematch`);
}

async function run(command) {
  if (command === "next") location.assign(nextGameUrl());
  else await connection.command(command);
  if (command === "join") connection.connect();
}

for (const button of $$("[data-command]")) {
  const command = button.dataset.command;
  onTap(button, async () => {
    if (!QUESTIONS[command] || (await confirmAction(QUESTIONS[command]))) await run(command);
  });
}
onTap($("#status-action"), () => run($("#status-action").value));
onTap($("#join"), () => run("join"));
onTap($("#call-off"), async () => {
  await run("abort");
  location.assign("/");
});
onTap($("#rematch"), async () => {
  const next = await api.post(`/matches/${connection.match.id}/rematch`);
  goTo(matchUrl(next.id));
});
onTap($("#decline-rematch"), async () => {
  await api.post(`/matches/${connection.match.rematch.id}/abort`);
  connection.sync();
});

draw(connection.match);
connection.connect();
offerPhrases(connection.match.id);
findNextGame();
setInterval(tick, TICK_MS);
