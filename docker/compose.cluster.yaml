# Two servers on PostgreSQL and NATS, behind Caddy: see docs/cluster.md.
# docker/make-secrets
# GOMOKU_DOMAIN=go.example docker compose -f docker/compose.cluster.yaml up --detach
name: gomoku-cluster

x-server: &server
  image: gomoku
  pull_policy: never # It is built here, and no registry has it.
  restart: unless-stopped
  command: [--database-file, /run/secrets/database_url, --nats-file, /run/secrets/nats_url]
  secrets: [database_url, nats_url]
  environment:
    GOMOKU_PUBLIC_URL: "https://${GOMOKU_DOMAIN:?set GOMOKU_DOMAIN to the name of this machine}"
    GOMOKU_ACCESS_CODE: "${GOMOKU_ACCESS_CODE:-}"
    GOMOKU_NO_CHAT: "${GOMOKU_NO_CHAT:-}"
    # No port of a server is published, so Caddy is the only peer that it has.
    GOMOKU_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
  depends_on:
    postgresql: { condition: service_healthy }
    nats: { condition: service_started }
  healthcheck:
    test: [CMD, bash, /usr/local/bin/healthcheck, /readyz]
    interval: 2s
    timeout: 2s
    start_period: 30s
  stop_grace_period: 20s # Handing its rooms over may take 8 s, and closing its clients 2 s.
  networks: [public, services]
  read_only: true
  cap_drop: [ALL]

services:
  server1:
    <<: *server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    volumes:
      - server1:/data

  server2:
    <<: *server
    volumes:
      - server2:/data

  postgresql:
    image: postgres:15
    restart: unless-stopped
    secrets: [database_password]
    environment:
      POSTGRES_USER: gomoku
      POSTGRES_PASSWORD_FILE: /run/secrets/database_password
    healthcheck:
      # By TCP, since during its first start it answers on its own socket before it is set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gomoku]
      interval: 2s
      start_period: 60s
    stop_grace_period: 60s
    networks: [services]
    volumes:
      - database:/var/lib/postgresql/data

  nats:
    image: nats:2
    restart: unless-stopped
    command: [--config, /run/secrets/nats_config]
    secrets: [nats_config]
    networks: [services]
    read_only: true
    cap_drop: [ALL]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      GOMOKU_SITE: "${GOMOKU_DOMAIN}"
      GOMOKU_SERVERS: server1:8080 server2:8080
    networks: [public]
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data

secrets:
  database_password: { file: secrets/database_password }
  database_url: { file: secrets/database_url }
  nats_config: { file: secrets/nats_config }
  nats_url: { file: secrets/nats_url }

networks:
  # On a network without IPv6, Docker relays that traffic itself, and all such visitors share one address's limits.
  public:
    enable_ipv6: ${GOMOKU_IPV6:-true}
    ipam:
      config:
        - subnet: "${GOMOKU_IPV6_SUBNET:-fd6b:3e1c:95a7:1::/64}"
  services:
    internal: true

volumes:
  server1:
  server2:
  database:
  certificates:
