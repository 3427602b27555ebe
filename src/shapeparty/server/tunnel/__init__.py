"""A public https address for a server at home, by a Cloudflare quick tunnel."""
