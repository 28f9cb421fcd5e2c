import { busy, confirmAction, copyField } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, avatar, el, embedded, fill, icon } from "../kit/dom.js";
import { button, counted, deleteAndLeave, empty, field, ladderBody, ladderUrl, onSubmit, pagedList, select, twoLines } from "./parts.js";

const page = embedded("page-data");
const path = `/clubs/${page.club.id}`;
const ROLES = [["member", "Member"], ["organiser", "Organiser"], ["owner", "Owner"]];

function drawInvitation({ invitation }) {
  const renew = button(invitation ? "New link" : "Make a link", async () => drawInvitation(await api.post(`${path}/invitation`)));
  if (!invitation) return fill($("#invitation"), el("p", { class: "notice" }, "There is no link, so nobody can join."), renew);
  const link = el("input", { readonly: true, value: `${location.origin}/clubs/join/${invitation}` });
  const revoke = button("Revoke", async () => drawInvitation(await api.delete(`${path}/invitation`)));
  return fill($("#invitation"), field("Invitation link", link), el("div", { class: "cluster" }, button("Copy", () => copyField(link), "primary"), renew, revoke));
}

async function setRole(name, role) {
  const question = { title: `Hand the club to ${name}?`, detail: "You become an organiser.", action: "Hand over" };
  if (role !== "owner" || (await confirmAction(question))) await api.patch(`${path}/members/${name}`, { role });
  location.reload();
}

function member({ name, role }) {
  const own = name === page.me;
  const action = own ? "Leave" : "Remove";
  const question = { title: own ? "Leave the club?" : `Remove ${name}?`, detail: "Games already played stay on the ladders.", action };
  const removable = role !== "owner" && (own || page.is_owner || (page.is_organiser && role === "member"));
  const onchange = ({ target }) => busy(target, () => setRole(name, target.value));
  return el(
    "li",
    { class: "list-item" },
    avatar(name),
    el("strong", { class: "grow truncate" }, name),
    page.is_owner && !own ? select(ROLES, role, { "aria-label": `Role of ${name}`, onchange }) : el("span", { class: "badge" }, role),
    removable && button(action, () => deleteAndLeave(question, `${path}/members/${name}`, own ? "/clubs" : path), "quiet"),
  );
}

const ladder = ({ id, name, system, games }) =>
  el("a", { class: "list-item", href: ladderUrl(id) }, icon("trophy"), twoLines(name, `${page.systems[system].name} · ${counted(games, "game")}`), icon("next"));

onSubmit($("#ladder-form"), async (values) => location.assign(ladderUrl((await api.post(`${path}/ladders`, ladderBody(values))).id)));
onSubmit($("#club-form"), async (values) => {
  await api.patch(path, values);
  location.reload();
});
$("#delete-club").addEventListener("click", ({ currentTarget }) => {
  const question = { title: "Delete the club?", detail: "Every ladder and game goes with it, for good.", action: "Delete" };
  busy(currentTarget, () => deleteAndLeave(question, path, "/clubs"));
});

if (page.is_organiser) drawInvitation(page.club);
fill($("#ladders"), await pagedList(`${path}/ladders`, ladder, empty("trophy", "No ladders yet", "A ladder rates the club's games. An organiser starts one.")));
if (page.is_member) fill($("#members"), (await api.get(`${path}/members`)).results.map(member));
