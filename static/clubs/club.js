import { busy, confirmAction, copyField, onSubmit, onTap, smallButton } from "../kit/actions.js";
import { api, everyPage } from "../kit/api.js";
import { $, el, embedded, fill, icon, tintedAvatar } from "../kit/dom.js";
import { plural } from "../kit/format.js";
import { deleteAndLeave } from "./dialogs.js";
import { empty, field, ladderBody, ladderUrl, listOf, select, twoLines } from "./parts.js";

const page = embedded("page-data");
const path = `/clubs/${page.club.id}`;
const ROLES = [["member", "Member"], ["organiser", "Organiser"], ["owner", "Owner"]];

function drawInvitation({ invitation }) {
  const renew = smallButton(invitation ? "New link" : "Make a link", async () => drawInvitation(await api.post(`${path}/invitation`)));
  if (!invitation) return fill($("#invitation"), el("p", { class: "notice" }, "There is no link, so nobody can join."), renew);
  const link = el("input", { readonly: true, value: `${location.origin}/clubs/join/${invitation}` });
  const revoke = smallButton("Revoke", async () => drawInvitation(await api.delete(`${path}/invitation`)));
  return fill($("#invitation"), field("Invitation link", link), el("div", { class: "cluster" }, smallButton("Copy", () => copyField(link), "primary"), renew, revoke));
}

/** Resolves to whether the role changed. */
async function setRole(name, role) {
  const question = { title: `Hand the club to ${name}?`, detail: "You become an organiser.", action: "Hand over" };
  if (role === "owner" && !(await confirmAction(question))) return false;
  await api.patch(`${path}/members/${name}`, { role });
  location.reload();
  return true;
}

function member({ name, role }) {
  const own = name === page.me;
  const action = own ? "Leave" : "Remove";
  const question = { title: own ? "Leave the club?" : `Remove ${name}?`, detail: "Games already played stay on the ladders.", action };
  const removable = role !== "owner" && (own || page.is_owner || (page.is_organiser && role === "member"));
  const onchange = async ({ target }) => {
    if (!(await busy(target, () => setRole(name, target.value)))) target.value = role;
  };
  return el(
    "li",
    { class: "list-item" },
    tintedAvatar(name),
    el("strong", { class: "grow truncate" }, name),
    page.is_owner && !own ? select(ROLES, role, { "aria-label": `Role of ${name}`, onchange }) : el("span", { class: "badge" }, role),
    removable && smallButton(action, () => deleteAndLeave(question, `${path}/members/${name}`, own ? "/clubs" : path), "quiet"),
  );
}

const ladder = ({ id, name, system, games }) =>
  el("a", { class: "list-item", href: ladderUrl(id) }, icon("trophy"), twoLines(name, `${page.systems[system].name} · ${plural(games, "game")}`), icon("next"));

onSubmit($("#ladder-form"), async (values) => location.assign(ladderUrl((await api.post(`${path}/ladders`, ladderBody(values))).id)));
onSubmit($("#club-form"), async (values) => {
  await api.patch(path, values);
  location.reload();
});
onTap($("#delete-club"), () =>
  deleteAndLeave({ title: "Delete the club?", detail: "Every ladder and game goes with it, for good.", action: "Delete" }, path, "/clubs"),
);

if (page.is_organiser) drawInvitation(page.club);
const noLadders = empty("trophy", "No ladders yet", "A ladder rates the club’s games. An organiser starts one.");
busy($("#ladders"), async () => fill($("#ladders"), await listOf(`${path}/ladders`, ladder, noLadders)));
if (page.is_member) busy($("#members"), async () => fill($("#members"), (await everyPage(`${path}/members`)).map(member)));
