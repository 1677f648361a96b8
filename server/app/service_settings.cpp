#include <fstream>
#include <stdexcept>

#include <unistd.h>

#include "server/app/settings.hpp"
#include "server/core/base/store.hpp"
#include "server/store/postgres/url.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t max_secret_bytes = 4096;

/// The server changes its current folder.
std::filesystem::path readable_file(const std::string& name) {
    if (name.find("://") != std::string::npos) throw std::invalid_argument("it takes a file's name, and not a URL");
    if (access(name.c_str(), R_OK) != 0 || std::filesystem::is_directory(name))
        throw std::invalid_argument("cannot read " + name);
    return std::filesystem::absolute(name);
}

std::string read_secret(const std::string& name) {
    std::ifstream file(readable_file(name), std::ios::binary);
    std::string text(max_secret_bytes + 1, '\0');
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    const bool is_too_long = text.size() > max_secret_bytes;
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    if (is_too_long || text.empty() || text.find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos)
        throw std::invalid_argument(name + " must hold one line, of at most 4096 bytes");
    return text;
}

void set_database(ServerConfig& server, const std::string& url) {
    try {
        describe_postgres_url(url);
    } catch (const StoreError& error) {
        throw std::invalid_argument(error.what());
    }
    server.database = url;
}

NatsConfig& nats_of(ServerConfig& server) {
    return server.nats ? *server.nats : server.nats.emplace();
}

}  // namespace

/// Flags are applied first and the config file last, so of a URL and its file, the first to come holds.
std::vector<Setting> service_settings_of(ServerConfig& server) {
    std::vector<Setting> all;
    const auto add = [&all](const char* name, const char* value_name, const char* help, auto set) {
        all.push_back({name, value_name, help, "PostgreSQL and NATS", set});
    };
    add("database", "URL", "Keep everything in PostgreSQL: postgresql://user:password@host/name",
        [&server](const std::string& text) {
            if (!server.database) set_database(server, text);
        });
    add("database-file", "FILE", "The same, with the URL in a file", [&server](const std::string& text) {
        if (!server.database) set_database(server, read_secret(text));
    });
    add("nats", "URLS", "Be one service with the other servers of this database: nats://user:password@host",
        [&server](const std::string& text) {
            if (nats_of(server).urls.empty()) nats_of(server).urls = text;
        });
    add("nats-file", "FILE", "The same, with the URLs in a file", [&server](const std::string& text) {
        if (nats_of(server).urls.empty()) nats_of(server).urls = read_secret(text);
    });
    const auto add_file = [&](const char* name, const char* help, std::filesystem::path NatsConfig::* file) {
        add(name, "FILE", help,
            [&server, file](const std::string& text) { nats_of(server).*file = readable_file(text); });
    };
    add_file("nats-creds", "A .creds file for NATS", &NatsConfig::credentials);
    add_file("nats-ca", "The certificates to trust for NATS's TLS", &NatsConfig::authority);
    add_file("nats-cert", "This server's certificate for NATS", &NatsConfig::certificate);
    add_file("nats-key", "The key of that certificate", &NatsConfig::key);
    return all;
}

}  // namespace gomoku::server
