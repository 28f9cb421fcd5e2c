import { onSubmit, onTap } from "../kit/actions.js";
import { api, ApiError, quietly } from "../kit/api.js";
import { $, $$, el, fill, onWake } from "../kit/dom.js";
import { plural } from "../kit/format.js";
import { chart } from "./chart.js";
import { openMatchForm } from "./club-match.js";
import { deleteAndLeave } from "./dialogs.js";
import { editGame } from "./game-form.js";
import { games } from "./games.js";
import { history } from "./history.js";
import { changed, load, page, path, system } from "./ladder-state.js";
import { empty, ladderBody } from "./parts.js";
import { editPlayer } from "./players.js";
import { comparison, crossTable, standings } from "./tables.js";
import { watchWaiting } from "./waiting.js";

const VIEWS = { standings, games, chart, "cross-table": crossTable, systems: comparison, history };
let latest = 0;

/** The address is #view, or #view/player. */
async function draw(first = null) {
  const turn = ++latest;
  const [asked, player] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(VIEWS, asked) ? asked : "standings";
  for (const tab of $$("#tabs a")) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
  let view;
  try {
    await first;
    view = await VIEWS[name](page.standings.find((row) => row.player.id === player));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    view = empty("flag", "This can't be shown", error.detail);
  }
  if (turn !== latest) return;
  const facts = [system().name, plural(page.ladder.games, "game"), plural(page.standings.length, "player")];
  fill($("#ladder-name"), page.ladder.name);
  fill($("#ladder-facts"), facts.map((fact) => el("span", { class: "badge" }, fact)));
  fill($("#view"), view);
}

let loading;
const refresh = () => draw((loading = load()));
addEventListener("hashchange", () => draw(quietly(loading)));
document.addEventListener("ladder-changed", refresh);
onWake(refresh);
refresh();
if (page.is_member) watchWaiting(refresh);

const onClick = (id, work) => onTap($(id), () => loading.then(work));
onClick("#add-result", () => editGame());
onClick("#add-player", () => editPlayer());
onClick("#open-match", openMatchForm);
onClick("#delete-ladder", () =>
  deleteAndLeave({ title: "Delete the ladder?", detail: "Its games go with it, for good.", action: "Delete" }, path, `/clubs/${page.club.id}`),
);
onSubmit($("#ladder-form"), async (values) => {
  changed((await api.patch(path, ladderBody(values))).revision);
  $("#settings").close();
});
