import { api } from "../kit/api.js";
import { $ } from "../kit/dom.js";
import { chosenOptions, onCreate } from "../matches/play/options.js";

onCreate($("#invite-form"), (form) => api.post("/matches", chosenOptions(form)));
