// The offline page stands in at the address that was asked for, so a reload leads there.
addEventListener("online", () => location.reload());
document.getElementById("retry").addEventListener("click", () => location.reload());
