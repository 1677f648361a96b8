# docker compose -f docker/compose.yaml up
name: gomoku

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gomoku
    pull_policy: never # It is built here, and no registry has it.
    restart: unless-stopped
    ports:
      - "${GOMOKU_PORT:-8080}:8080"
    environment:
      GOMOKU_PUBLIC_URL: "${GOMOKU_PUBLIC_URL:-}"
      GOMOKU_ACCESS_CODE: "${GOMOKU_ACCESS_CODE:-}"
      GOMOKU_NO_CHAT: "${GOMOKU_NO_CHAT:-}"
    networks: [public]
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]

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
