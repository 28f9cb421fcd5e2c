// An organiser's form for one player: name, account, start, and merging.
import { confirmAction, smallButton } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { el } from "../kit/dom.js";
import { formDialog } from "./dialogs.js";
import { changed, page, path, system } from "./ladder-state.js";
import { field, numberOrNull, select } from "./parts.js";

function mergeOrRemove(row, done) {
  const own = `${path}/players/${row.player.id}`;
  const others = page.standings.filter((other) => other !== row).map(({ player }) => [player.id, player.name]);
  const into = select([["", "Choose a player"], ...others]);
  const merge = async () => {
    const title = `Merge ${row.player.name} into ${into.selectedOptions[0].text}?`;
    if (!into.value) into.focus();
    else if (await confirmAction({ title, detail: "Their games become one player's. This can't be undone.", action: "Merge" })) {
      done(await api.post(`${own}/merge`, { into: into.value }));
    }
  };
  const remove = row.games === row.start.games && smallButton("Remove from the ladder", async () => done(await api.delete(own)), "quiet");
  return [el("hr"), field("Another spelling of", into), el("div", { class: "cluster" }, smallButton("Merge", merge), remove)];
}

export function editPlayer(row) {
  const start = row?.start ?? { rating: null, games: 0, peak: null };
  const accounts = [["", "No account"], ...page.members.map(({ name }) => [name, name])];
  const number = (name, attributes) => el("input", { type: "number", name, value: start[name], ...attributes });
  const usual = page.ladder.start_rating ?? system().default_start;
  const fields = [
    field("Name", el("input", { name: "name", required: true, maxlength: 80, value: row?.player.name })),
    field("Member", select(accounts, row?.member, { name: "member" })),
    el("div", { class: "field-pair" }, field("Starting rating", number("rating", { placeholder: usual })), field("Earlier games", number("games", { min: 0 }))),
    field("Earlier peak, for a USCF floor", number("peak")),
  ];
  const work = async ({ name, member, rating, games, peak }) => {
    const body = { name, start: { rating: numberOrNull(rating), games: Number(games), peak: numberOrNull(peak) } };
    // Someone who has left the club is not in the list, and stays linked unless another choice is made.
    if (member || accounts.some(([account]) => account === row?.member)) body.member = member || null;
    changed((await (row ? api.patch(`${path}/players/${row.player.id}`, body) : api.post(`${path}/players`, body))).revision);
  };
  const done = (revision) => {
    dialog.close();
    changed(revision);
  };
  const dialog = formDialog({ title: row ? "Edit the player" : "Add a player", fields, action: "Save", work, after: row && mergeOrRemove(row, done) });
}
