"""One table, with no I/O. The server and the app in the browser are shells round it."""
