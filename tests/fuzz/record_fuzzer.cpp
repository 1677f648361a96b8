#include "tests/fuzz/record_fuzzer.hpp"

#include <stdexcept>

#include "client/files/encoding.hpp"
#include "client/files/json_games.hpp"
#include "common/record/diagram.hpp"
#include "common/record/judge.hpp"
#include "common/record/move_list.hpp"
#include "common/record/psq.hpp"
#include "common/record/sgf.hpp"
#include "common/record/text.hpp"

namespace gomoku::test {
namespace {

void promise(bool is_kept, const std::string& what) {
    if (!is_kept) throw std::logic_error("broken promise: " + what);
}

void promise_safe_text(const std::string& text) {
    const auto decoded = files::decode(text);
    promise(decoded && !decoded->guess, "text is UTF-8");
    promise(record::printable(text) == text, "text has no control characters");
}

record::Reading read_only_as(files::Format format, std::string_view text, const record::ReadOptions& options) {
    switch (format) {
        case files::Format::sgf: return record::read_sgf(text, options);
        case files::Format::psq: return record::read_psq(text, options);
        case files::Format::json: return files::read_json(text, options);
        case files::Format::moves: break;
    }
    return record::read_moves(text, options);
}

void write_and_read_again(const record::Record& game, files::Format format) {
    const std::string name(name_of(format));
    const record::Written written = files::write(game, format);
    const bool has_pass = std::ranges::find(game.moves, Move()) != game.moves.end();
    promise(written.error.has_value() == (format == files::Format::psq && has_pass), name + " holds what it can");
    if (written.error || (format == files::Format::moves && game.moves.empty())) return;

    const record::Reading again = files::read_bytes(written.text, {.size = game.rules.size});
    promise(again.games.size() == 1 && again.errors.empty(), name + " can be read again");
    const record::Record& copy = again.games.front().record;
    promise(copy.moves == game.moves, name + " keeps the moves");
    if (format == files::Format::moves) return;
    promise(copy.black == game.black && copy.white == game.white, name + " keeps the names");
    promise(copy.rules.rule == game.rules.rule, name + " keeps the rule");
    promise(format == files::Format::psq || copy == game, name + " keeps everything");
}

void examine(const record::ReadGame& game) {
    const record::Record& held = game.record;
    promise(is_playable(held.rules), "the rules are playable");
    promise(Game::restore(held.rules, held.opening, held.moves, held.result).has_value(), "the game can be restored");
    promise(game.move_lines.size() == held.moves.size(), "each move has a line");
    promise(game.illegal || !record::judge(held).illegal, "an illegal move is named");
    promise(std::ranges::count(record::draw_board(held), '\n') == held.rules.size + 1, "the diagram is whole");
    promise_safe_text(held.black);
    promise_safe_text(held.white);
    for (const auto& format : names<files::Format>) write_and_read_again(held, format.value);
}

}  // namespace

void run_record_reader(files::Format format, std::string_view bytes) {
    const auto decoded = files::decode(bytes);
    if (!decoded) return;
    record::ReadOptions options;
    if (bytes.size() % 7 == 0) options.rule = names<Rule>[bytes.size() % names<Rule>.size()].value;
    if (bytes.size() % 5 == 0) options.size = min_board_size + static_cast<int>(bytes.size() % 22);

    const record::Reading reading = read_only_as(format, decoded->text, options);
    promise(!reading.games.empty() || !reading.errors.empty(), "a refusal has a cause");
    for (const record::Note& warning : reading.warnings) promise_safe_text(warning.text);
    for (const record::Note& error : reading.errors) promise_safe_text(error.text);
    std::ranges::for_each(reading.games, examine);
}

}  // namespace gomoku::test
