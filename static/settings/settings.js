// The settings that the server keeps. Each is saved as it changes.
import { busy } from "../kit/actions.js";
import { api, quietly } from "../kit/api.js";
import { $ } from "../kit/dom.js";
import { deviceZone } from "../kit/format.js";
import { readForm, writeForm } from "../kit/forms.js";
import { toast } from "../kit/toasts.js";
import { loadPlayer, me, requirePlayer } from "../matches/solo/player.js";

const form = $("#profile");
const useDeviceZone = $("#use-device-zone");

function draw() {
  const zone = me.time_zone ?? deviceZone();
  writeForm(form, { time_zone: zone });
  useDeviceZone.textContent = `Use ${deviceZone()}`;
  useDeviceZone.hidden = zone === deviceZone();
}

async function save(changes) {
  await busy(form, async () => {
    await requirePlayer();
    Object.assign(me, await api.patch("/me", changes));
    toast("Saved");
  });
  draw();
}

form.addEventListener("change", ({ target }) => save({ [target.name]: readForm(form)[target.name] }));
useDeviceZone.addEventListener("click", () => save({ time_zone: deviceZone() }));
quietly(loadPlayer().then(draw));
