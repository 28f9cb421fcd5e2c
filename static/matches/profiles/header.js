// The buttons beside another player's name.
import { $, embedded } from "../../kit/dom.js";
import { drawTies } from "./ties.js";

if ($("#ties")) drawTies($("#ties"), embedded("profile"));
