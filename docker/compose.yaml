# docker compose -f docker/compose.yaml up
name: gomoku

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gomoku
    restart: unless-stopped
    ports:
      - "${GOMOKU_PORT:-8080}:8080"
    environment:
      GOMOKU_PUBLIC_URL: "${GOMOKU_PUBLIC_URL:-}"
      GOMOKU_ACCESS_CODE: "${GOMOKU_ACCESS_CODE:-}"
      GOMOKU_NO_CHAT: "${GOMOKU_NO_CHAT:-}"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]

volumes:
  data:
