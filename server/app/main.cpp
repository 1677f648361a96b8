#include <cstdlib>
#include <fstream>
#include <iostream>

#include <sys/stat.h>

#include "server/admin/commands.hpp"
#include "server/admin/console_link.hpp"
#include "server/app/logging.hpp"
#include "server/app/setup_link.hpp"
#include "server/store/backup.hpp"

namespace gomoku::server {
namespace {

/// The exit code of a command that did its work, but had to report a damaged room or game.
constexpr int done_but_for_damage = 3;

std::optional<std::string> read_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

void serve(const Options& options) {
    const Logging logging(options);
    const HubConfig& hub = options.server.hub;
    run_server(options.server, [&](const Bound& bound, const std::optional<std::string>& setup_code) {
        const Surroundings surroundings = look_around();
        if (setup_code) {
            std::cout << "There is no admin yet. This link makes you one, and works once: "
                      << setup_link(*setup_code, hub, bound, surroundings) << '\n';
        }
        std::cout << describe_addresses(bound, hub.public_url, surroundings);
        if (hub.access_code) std::cout << "This server is private: players need its access code, or an invite.\n";
        std::cout << std::flush;
    });
}

void restore_from(const std::string& name, const StorePlace& place, const DamageReport& report) {
    std::ifstream file;
    if (name != "-") file.open(name, std::ios::binary);
    if (!file || std::filesystem::is_directory(name)) throw std::runtime_error("cannot read " + name);
    const std::filesystem::path attic = restore(name == "-" ? std::cin : file, place, report);
    std::cout << "restored into " << (place.database ? place.name() : place.data_folder.string()) << '\n';
    if (!attic.empty()) std::cout << "what was there is now in " << attic.string() << '\n';
}

void export_to(const std::string& name, const StorePlace& place, const ExportOptions& options,
               const DamageReport& report) {
    if (name == "-") {
        export_games(place, std::cout, report, options);
        return;
    }
    const auto [file, count] = export_games(place, std::filesystem::path(name), report, options);
    std::cout << "games exported to " << file.string() << ": " << count << '\n';
}

int run(const Options& options) {
    umask(S_IRWXG | S_IRWXO);  // The database, its backups and the admin socket are for this user alone.
    bool met_damage = false;
    const auto report = [&met_damage](const std::string& damage) {
        met_damage = true;
        std::cerr << "gomoku-server: " << damage << '\n';
    };
    const StorePlace place(options.server.data, options.server.database);
    switch (options.command) {
        case Command::serve: serve(options); break;
        case Command::restore: restore_from(options.operand, place, report); break;
        case Command::backup: {
            const std::filesystem::path copy = back_up(place, options.operand, report);
            std::cout << "backed up to " << copy.string() << '\n';
            break;
        }
        case Command::copy: {
            const std::size_t rows = copy_folder_to_database(place, report);
            std::cout << "rows copied to " << place.name() << ", and compared: " << rows << '\n';
            break;
        }
        case Command::export_games: export_to(options.operand, place, options.exporting, report); break;
        case Command::admin:
            run_admin_command(options.admin, link_to_server(options.server.data), std::cin, std::cout);
            break;
    }
    return met_damage ? done_but_for_damage : EXIT_SUCCESS;
}

}  // namespace
}  // namespace gomoku::server

int main(int argc, char** argv) {
    using namespace gomoku::server;
    try {
        const auto wish = read_options({argv + 1, argv + argc}, read_variable);
        if (const auto* options = std::get_if<Options>(&wish)) return run(*options);
        std::cout << std::get<Information>(wish).text;
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "gomoku-server: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
