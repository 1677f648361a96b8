#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/names.hpp"
#include "server/store/place.hpp"
#include "server/store/sql_store.hpp"

// Both throw StoreError with a one-line reason. They write the sound games, oldest first, and report damaged ones.

namespace gomoku::server {

enum class ExportFormat : std::uint8_t { json, sgf, csv };

struct ExportOptions {
    std::optional<ExportFormat> format;  ///< By default as the file's name ends, or else JSON Lines.
    std::optional<std::chrono::sys_days>
        since;  ///< The first and the last day, in UTC, on which a game may have ended.
    std::optional<std::chrono::sys_days> until;
    std::optional<std::string> player;  ///< An id, or a name in any case.
    std::optional<Rule> rule;
    bool force = false;  ///< Allows replacing a file that is no export.
};

struct Export {
    std::filesystem::path file;  ///< As for a backup, it may have ".damaged" after its name.
    std::size_t games = 0;
};

Export export_games(const StorePlace& place, const std::filesystem::path& file, const DamageReport& report,
                    const ExportOptions& options = {});
void export_games(const StorePlace& place, std::ostream& out, const DamageReport& report,
                  const ExportOptions& options = {});

}  // namespace gomoku::server

template <>
inline constexpr auto gomoku::names<gomoku::server::ExportFormat> = std::to_array<Name<server::ExportFormat>>({
    {server::ExportFormat::json, "json"},
    {server::ExportFormat::sgf, "sgf"},
    {server::ExportFormat::csv, "csv"},
});
