"""Reports, flags, corrections and the audit log, and the admin pages where moderators deal with them."""
