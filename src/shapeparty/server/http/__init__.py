"""HTTP: the routes, the pages, and the server's network addresses."""
