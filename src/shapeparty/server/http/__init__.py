"""HTTP: the routes, the pages, and where the server stands in the network."""
