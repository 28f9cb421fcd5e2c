// The form that adds a result or corrects a game.
import { smallButton } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, $$, el, fill } from "../kit/dom.js";
import { toast } from "../kit/toasts.js";
import { formDialog } from "./dialogs.js";
import { changed, page, path, system } from "./ladder-state.js";
import { field } from "./parts.js";

const PRESETS = [["First won", [1, 0]], ["Draw", [0.5, 0.5]], ["Second won", [0, 1]]];

/** What may be typed for a seat: a name on the ladder, or a member who has no place on it yet. */
function seatChoices() {
  const choices = new Map(page.standings.map(({ player }) => [player.name, { name: player.name }]));
  const taken = new Set([...choices.keys()].map((name) => name.toLowerCase()));
  const linked = new Set(page.standings.map((row) => row.member));
  for (const { name } of page.members.filter((member) => !linked.has(member.name))) {
    choices.set(taken.has(name.toLowerCase()) ? `${name} (member)` : name, { member: name });
  }
  return choices;
}

export function editGame(game) {
  const choices = seatChoices();
  fill($("#names"), [...choices.keys()].map((value) => el("option", { value })));
  const own = page.standings.find((row) => row.member === page.me)?.player.name ?? [...choices].find(([, who]) => who.member === page.me)?.[0];
  const rows = Array.from({ length: system().max_seats }, (_, index) => {
    const value = game ? game.seats[index]?.player.name : index === 0 && !page.is_organiser && own;
    return el(
      "div",
      { class: "seat-fields" },
      field(`Player ${index + 1}`, el("input", { list: "names", autocomplete: "off", required: index < 2, value })),
      field("Score", el("input", { type: "number", step: "any", required: true, value: game?.seats[index]?.score ?? Number(index === 0), "aria-label": `Score ${index + 1}` })),
    );
  });
  const preset = ([label, scores]) => smallButton(label, () => rows.forEach((row, index) => ($("[type=number]", row).value = scores[index] ?? 0)), "grow");
  const time = game?.time?.slice(0, 5) ?? "";
  const when = [field("Date", el("input", { type: "date", name: "date", value: game?.date })), field("Time", el("input", { type: "time", name: "time", value: time }))];
  const help = game ? "Every later game is rated again." : "Leave the date empty if you have just played.";

  async function work(values) {
    const typed = rows.map((row) => $$("input", row).map((input) => input.value.trim())).filter(([name]) => name);
    const seat = (name) => choices.get(name) ?? [...choices].find(([label]) => label.toLowerCase() === name.toLowerCase())?.[1] ?? { name };
    const seats = typed.map(([name, score]) => ({ ...seat(name), score: Number(score) }));
    // The field shows no seconds, so an untouched time is sent as it came.
    const body = { seats, date: values.date || null, time: (values.time === time ? game?.time : values.time) || null };
    if (game) return changed(await api.put(`${path}/games/${game.id}`, body));
    const result = await api.post(`${path}/results`, body);
    toast(result.revision ? "Result added" : "Sent. It counts once an opponent or an organiser confirms it.");
    return changed(result.revision);
  }
  const fields = [rows, el("div", { class: "cluster" }, PRESETS.map(preset)), el("div", { class: "field-pair" }, when), el("p", { class: "help" }, `The highest score wins. ${help}`)];
  formDialog({ title: game ? `Correct game ${game.id}` : "Add a result", fields, action: "Save the result", work });
}
