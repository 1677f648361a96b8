#include "tests/fuzz/record_fuzzer.hpp"

#include <stdexcept>

#include "client/files/encoding.hpp"
#include "client/files/files.hpp"
#include "client/files/formats.hpp"
#include "common/record/diagram.hpp"
#include "common/record/judge.hpp"
#include "common/record/text.hpp"
#include "proto/text.hpp"

namespace gomoku::test {
namespace {

void promise(bool is_kept, const std::string& what) {
    if (!is_kept) throw std::logic_error("broken promise: " + what);
}

void promise_safe_text(const std::string& text) {
    promise(proto::is_utf8(text), "text is UTF-8");
    promise(record::printable(text) == text, "text has no control characters");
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
    const bool is_short = std::max(game.black.size(), game.white.size()) <= 200;
    promise(!is_short || (copy.black == game.black && copy.white == game.white), name + " keeps the names");
    promise(copy.rules.rule == game.rules.rule, name + " keeps the rule");
    promise(format == files::Format::psq || copy == game || !written.warnings.empty(), name + " keeps all, or warns");
}

void write_tree_and_read_again(const record::ReadGame& game) {
    const record::Tree& tree = game.tree.value();
    const record::Reading again = files::read_bytes(files::write(game.record, tree, files::Format::sgf).text);
    promise(again.games.size() == 1 && again.errors.empty(), "a tree can be read again");
    promise(again.games.front().record.moves == game.record.moves, "a tree keeps its moves");

    // But for a kept spelling of a rule that has been overruled.
    record::Tree copy = again.games.front().tree.value();
    record::Notes root = copy.notes(record::Tree::root);
    if (const record::Notes before = tree.notes(record::Tree::root); before.others.contains("RU"))
        root.others["RU"] = before.others.at("RU");
    copy.set_notes(record::Tree::root, root);
    promise(copy == tree, "SGF keeps the tree");

    const record::Written library = files::write(game.record, tree, files::Format::lib);
    promise(library.error || files::read_bytes(library.text).games.size() == 1, "a library can be read again");
    const record::Position end(tree, tree.line_through(record::Tree::root).back());
    promise(end.as_game(game.record.rules.rule, Fouls::lose).board() == end.board(), "a position is a game");
}

void examine(const record::ReadGame& game) {
    const record::Record& held = game.record;
    promise(is_playable(held.rules), "the rules are playable");
    promise(Game::restore(held.rules, held.opening, held.moves, held.result).has_value(), "the game can be restored");
    promise(game.move_lines.size() == held.moves.size(), "each move has a line");
    promise(game.illegal || game.obstacle || !record::judge(held).illegal, "an illegal move is named");
    promise(std::ranges::count(record::draw_board(held), '\n') == held.rules.size + 1, "the diagram is whole");
    promise_safe_text(held.black);
    promise_safe_text(held.white);
    if (game.tree) write_tree_and_read_again(game);
    if (game.obstacle) return;
    for (const auto format : {files::Format::moves, files::Format::sgf, files::Format::psq, files::Format::json})
        write_and_read_again(held, format);
}

}  // namespace

void run_record_reader(std::string_view name, std::string_view bytes) {
    const auto readers = files::format_readers();
    const auto reader = std::ranges::find(readers, name, &files::FormatReader::name);
    promise(reader != readers.end(), "there is such a reader");
    const bool is_text = reader->kind == files::FormatReader::Kind::text;
    const auto decoded = is_text ? files::decode(bytes) : files::Decoded{std::string(bytes)};
    if (!decoded) return;
    record::ReadOptions options;
    if (bytes.size() % 7 == 0) options.rule = names<Rule>[bytes.size() % names<Rule>.size()].value;
    if (bytes.size() % 5 == 0) options.size = min_board_size + static_cast<int>(bytes.size() % 22);

    reader->recognises(decoded->text);
    const record::Reading reading = reader->read(decoded->text, options);
    promise(!reading.games.empty() || !reading.errors.empty(), "a refusal has a cause");
    for (const record::Note& warning : reading.warnings) promise_safe_text(warning.text);
    for (const record::Note& error : reading.errors) promise_safe_text(error.text);
    std::ranges::for_each(reading.games, examine);
}

}  // namespace gomoku::test
