# Shapeparty behind Caddy, which gets and renews the certificate. See docs/hosting/container.md.
name: shapeparty

services:
  shapeparty:
    build: .
    restart: unless-stopped
    environment:
      SHAPEPARTY_PUBLIC_URL: https://${SHAPEPARTY_DOMAIN:?set it to your domain, such as party.example.org}
      # Caddy's address is the engine's choice. Publish no port here, or a neighbour could pass for a proxy.
      SHAPEPARTY_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      # From .env, if they are there.
      SHAPEPARTY_HOST_PASSWORD:
      SHAPEPARTY_KEEP_ROOMS:
      SHAPEPARTY_KEEP_ALBUMS:
      SHAPEPARTY_FRAME_ANCESTOR:
      SHAPEPARTY_LIMIT_SCALE:
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      SHAPEPARTY_DOMAIN:
    # IPv4 only: Docker relays IPv6 into an IPv4 network under its own address, so those guests would count as one.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    volumes:
      - ./container/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
