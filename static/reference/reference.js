// Swagger UI, in the site's theme.
import { $ } from "../kit/dom.js";
import { isDark } from "../kit/preferences.js";

const followTheme = () => document.documentElement.classList.toggle("dark-mode", isDark());

followTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
document.addEventListener("preferences", followTheme);

window.SwaggerUIBundle({
  domNode: $("#reference"),
  url: $("#reference").dataset.schema,
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  // Without the cookie, a request acts as the token given to Authorize and never as the reader's own player.
  requestInterceptor: (request) => Object.assign(request, { credentials: "omit" }),
});
