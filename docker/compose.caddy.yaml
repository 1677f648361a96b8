# The server behind Caddy, with TLS. The name must lead to this machine, and ports 80 and 443 must be open.
# GOMOKU_DOMAIN=go.example docker compose -f docker/compose.caddy.yaml up --detach
name: gomoku

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gomoku
    pull_policy: never # It is built here, and no registry has it.
    restart: unless-stopped
    environment:
      GOMOKU_PUBLIC_URL: "https://${GOMOKU_DOMAIN:?set GOMOKU_DOMAIN to the name of this machine}"
      GOMOKU_ACCESS_CODE: "${GOMOKU_ACCESS_CODE:-}"
      GOMOKU_NO_CHAT: "${GOMOKU_NO_CHAT:-}"
      # No port of the server is published, so Caddy is the only peer that it has.
      GOMOKU_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
    networks: [public]
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [server]
    ports: ["80:80", "443:443"]
    environment:
      GOMOKU_DOMAIN: "${GOMOKU_DOMAIN}"
    networks: [public]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# On a network without IPv6, Docker relays that traffic itself, and all such visitors share one address's limits.
# Docker picks a subnet by itself only from version 27.
networks:
  public:
    enable_ipv6: ${GOMOKU_IPV6:-true}
    ipam:
      config:
        - subnet: "${GOMOKU_IPV6_SUBNET:-fd6b:3e1c:95a7::/64}"

volumes:
  data:
  certificates:
