#include "server/app/export.hpp"

#include <fstream>

#include "common/record/sgf.hpp"
#include "common/record/text.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/app/games_csv.hpp"
#include "server/store/sqlite/copying.hpp"
#include "server/store/sqlite/data_folder.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

/// Far more than a game takes in any format.
constexpr std::size_t longest_exported_game = std::size_t{1} << 20U;

bool is_wanted(const proto::ArchivedGame& game, const ExportOptions& options) {
    const auto day = std::chrono::floor<std::chrono::days>(game.ended.value());
    const auto is_the_player = [&wanted = options.player](const proto::Participant& player) {
        const std::u32string name = proto::folded(*wanted);
        return player.id == wanted || proto::folded(player.name) == name ||
               proto::folded(name_with_level(player)) == name;
    };
    return day >= options.since.value_or(day) && day <= options.until.value_or(day) &&
           (!options.rule || game.settings.rule == *options.rule) &&
           (!options.player || is_the_player(game.black) || is_the_player(game.white));
}

std::string text_of(const proto::ArchivedGame& game, ExportFormat format) {
    switch (format) {
        case ExportFormat::sgf: return record::write_sgf(to_record_with_levels(game).value()).text;
        case ExportFormat::csv: return csv_row(game);
        case ExportFormat::json: break;
    }
    return proto::encode_game(game) + '\n';
}

std::size_t write_games(const StorePlace& place, std::ostream& out, const DamageReport& report,
                        const ExportOptions& options) {
    const auto check = [](const std::ostream& stream) {
        if (!stream) throw StoreError("it cannot be written: " + std::generic_category().message(errno));
    };
    const ExportFormat format = options.format.value_or(ExportFormat::json);
    const std::unique_ptr<Driver> source = place.open_to_read();
    check(out << (format == ExportFormat::csv ? csv_header() : ""));
    std::size_t count = 0;
    SqlStore(*source, report).for_each_game([&](const proto::ArchivedGame& game) {
        if (!is_wanted(game, options)) return;
        check(out << text_of(game, format));
        ++count;
    });
    check(out.flush());
    return count;
}

/// Up to and with the first `end`, which ends in a line feed; less if the file or the limit comes first.
std::string read_through(std::istream& file, std::string_view end) {
    std::string text;
    for (char byte = 0; !text.ends_with(end) && text.size() < longest_exported_game && file.get(byte);) text += byte;
    return text;
}

/// People annotate SGF, so each game must be just as it was written, with a time for each move.
bool is_exported_sgf(std::istream& file) {
    while (file.peek() != EOF) {
        const std::string text = read_through(file, ")\n");
        if (!proto::is_utf8(text)) return false;
        const record::Reading reading = record::read_sgf(text);
        if (reading.games.empty()) return false;
        const record::Record& game = reading.games.front().record;
        const bool is_from_an_archive = game.began && game.result && game.move_times.size() == game.moves.size();
        if (!is_from_an_archive || record::write_sgf(proto::to_record(proto::from_record(game)).value()).text != text)
            return false;
    }
    return true;
}

bool is_exported_json(std::string_view line) {
    const auto decoded = proto::decode_game(line);
    const auto* game = std::get_if<proto::ArchivedGame>(&decoded);
    return game != nullptr && !game->id.empty();
}

bool is_export(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return false;
    if (file.peek() == EOF || file.peek() == '(') return is_exported_sgf(file);
    const bool is_json = file.peek() == '{';
    if (!is_json && read_through(file, "\n") != csv_header()) return false;
    while (file.peek() != EOF) {
        const std::string line = read_through(file, "\n");
        if (!(is_json ? is_exported_json(line) : has_the_cells_of_a_row(line))) return false;
    }
    return true;
}

std::optional<ExportFormat> format_named_by(const fs::path& file) {
    const std::string extension = record::lower_case(file.extension().string());
    return extension.empty() ? std::nullopt : from_name<ExportFormat>(extension.substr(1));
}

}  // namespace

Export export_games(const StorePlace& place, const fs::path& file, const DamageReport& report,
                    const ExportOptions& options) {
    return explaining("cannot export " + place.name() + " to " + file.string(), [&] {
        check_destination(file, database_in(place.data_folder));
        if (!options.force && fs::exists(file) && !is_export(file))
            throw StoreError("that file exists and is no export; give --force to replace it");
        ExportOptions for_file = options;
        if (!for_file.format) for_file.format = format_named_by(file);

        const DraftFile draft(file);
        std::ofstream out(draft.path(), std::ios::binary);
        bool is_sound = true;
        const auto note_damage = [&](const std::string& damage) {
            is_sound = false;
            report(damage);
        };
        const std::size_t count = write_games(place, out, note_damage, for_file);
        return Export{draft.install_as(file, is_sound), count};
    });
}

void export_games(const StorePlace& place, std::ostream& out, const DamageReport& report,
                  const ExportOptions& options) {
    explaining("cannot export " + place.name(), [&] { write_games(place, out, report, options); });
}

}  // namespace gomoku::server
