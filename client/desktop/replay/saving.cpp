#include "client/desktop/replay/saving.hpp"

namespace gomoku::desktop {
namespace {

void warn_of_unread_parts(record::Written& written, const GameFile& file) {
    if (!file.reading.errors.empty()) written.warn(record::phrase("what could not be read of the file is not saved"));
}

}  // namespace

record::Written write_shown_game(const Replay& replay, const GameFile* file, files::Format format) {
    auto game = replay.record_to_save();
    if (!game || !is_playable(game->rules))
        return record::Written::refused(record::phrase("This version of the client does not know the game's rules."));
    if (file == nullptr && replay.fault() && !replay.study().is_another_game())
        return record::Written::refused(*replay.fault());

    const bool lacks_opening = game->rules.opening != Opening::free && game->opening.empty() && !game->moves.empty();
    if (lacks_opening) game->rules.opening = Opening::free;
    record::Written written =
        files::write(*game, replay.study().tree(), format, file != nullptr ? file->reading.encoding : "UTF-8");
    if (lacks_opening)
        written.warn(record::phrase("The server has not told the opening's choices, so only its stones are saved."));
    if (file == nullptr) return written;
    if (file->reading.games.size() > 1) written.warn(record::phrase("the file's other games are not saved"));
    warn_of_unread_parts(written, *file);
    return written;
}

record::Written write_all_games(const GameFile& file, files::Format format) {
    constexpr std::size_t most_warnings = 4;
    record::Written all;
    for (std::size_t number = 1; const record::ReadGame& game : file.reading.games) {
        const record::Written written = files::write_game(game, format, file.reading.encoding);
        if (written.error) {
            return record::Written::refused(
                record::phrase("game {number}: {cause}", {{"number", number}, {"cause", written.error_phrase}}));
        }
        for (const record::Phrase& warning : written.warning_phrases) {
            if (all.warnings.size() < most_warnings && std::ranges::count(all.warnings, warning.english()) == 0)
                all.warn(warning);
        }
        all.text += written.text;
        ++number;
    }
    warn_of_unread_parts(all, file);
    return all;
}

}  // namespace gomoku::desktop
