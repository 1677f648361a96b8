# From the project's root: docker build -f docker/Dockerfile -t gomoku .
FROM debian:bookworm-slim AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
        g++ ccache cmake ninja-build pkgconf libboost-url1.81-dev nlohmann-json3-dev libspdlog-dev libcli11-dev \
        libsodium-dev libjemalloc-dev liblemon-dev libqrencode-dev libsqlite3-dev libssl-dev libutf8proc-dev \
        libpugixml-dev libuchardet-dev zlib1g-dev libpq-dev libnats-dev libcereal-dev \
 && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY CMakeLists.txt CMakePresets.json ./
COPY common common
COPY proto proto
COPY server server
COPY client client
# A builder that is given a volume at /ccache compiles only what has changed: see tests/docker/run.
ENV CCACHE_DIR=/ccache CCACHE_BASEDIR=/src CCACHE_NOHASHDIR=1
RUN cmake --preset server \
 && cmake --build --preset server \
 && cmake --install build --prefix /out --strip

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
        ca-certificates libjemalloc2 libqrencode4 libspdlog1.10 libsodium23 libsqlite3-0 libssl3 libutf8proc2 \
        libpugixml1v5 libuchardet0 zlib1g libpq5 libnats3.4 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin gomoku \
 && install -d -o gomoku -g gomoku /data
COPY --from=build /out/bin/ /usr/local/bin/
COPY docker/healthcheck /usr/local/bin/healthcheck

# `container` tells the server, under any engine, that its own addresses are of no use to players.
ENV GOMOKU_DATA=/data container=oci
USER 10001:10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s CMD ["bash", "/usr/local/bin/healthcheck"]
ENTRYPOINT ["gomoku-server"]
