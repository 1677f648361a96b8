#include "client/record/commands.hpp"

#include <algorithm>
#include <iostream>
#include <set>

#include "common/record/diagram.hpp"
#include "common/record/judge.hpp"
#include "common/record/text.hpp"

namespace gomoku::record_tool {
namespace {

using record::ReadGame;

record::Position last_position(const record::Tree& tree) {
    return {tree, tree.line_through(record::Tree::root).back()};
}

/// Such as "a position of 12 stones, white to move, ".
std::string summarise_start(const record::Position& position) {
    const Board& start = position.start();
    const std::size_t stones =
        record::stones_of(Color::black, start).size() + record::stones_of(Color::white, start).size();
    return "a position of " + std::to_string(stones) + " stones, " + std::string(name_of(position.first_mover())) +
           " to move, ";
}

/// Such as "Nodes: 31, lines: 4, comments: 2". Empty for one with only the main line's moves.
std::string summarise_tree(const record::Tree& tree) {
    std::size_t nodes = 0;
    std::size_t lines = 0;
    std::size_t comments = 0;
    for (std::optional node = record::Tree::root; node; node = tree.next_in_order(*node)) {
        if (node != record::Tree::root) ++nodes;
        if (!tree.first_child(*node)) ++lines;
        if (!tree.notes(*node).comment.empty()) ++comments;
    }
    if (lines == 1 && comments == 0) return {};
    return "Nodes: " + std::to_string(nodes) + ", lines: " + std::to_string(lines) +
           ", comments: " + std::to_string(comments);
}

/// Such as "renju, 15x15, 37 moves, black wins with five in a row".
std::string summarise(const ReadGame& game) {
    const Rules& rules = game.record.rules;
    const auto position = game.obstacle ? std::optional(last_position(game.tree.value())) : std::nullopt;
    const std::vector<Move>& played = position ? position->moves() : game.record.moves;
    const std::size_t moves = played.size();
    std::string text = std::string(name_of(rules.rule)) + (game.rule_is_assumed ? " (assumed), " : ", ");
    if (rules.opening != Opening::free) text.append(name_of(rules.opening)).append(", ");
    text += record::dimensions(rules.size) + ", " + (position ? summarise_start(*position) : "");
    text += std::to_string(moves) + (moves == 1 ? " move, " : " moves, ");
    text += record::describe_result(game.record.result);
    const bool ends_with_foul = moves > 0 && game.record.result && game.record.result->reason == Reason::forbidden;
    return ends_with_foul ? text + ": " + record::describe_move(moves - 1, played.back()) : text;
}

/// One command on one file.
class Job {
public:
    Job(const std::string& file, const Options& options) : name_(file == "-" ? "<stdin>" : file) {
        record::Reading reading =
            file == "-" ? files::read_stream(std::cin, options.reading) : files::read_file(file, options.reading);
        for (const record::Note& warning : reading.warnings) warn(warning.line, warning.text);
        for (const record::Note& error : reading.errors) fail(error.line, error.text);
        games_ = std::move(reading.games);
        encoding_ = reading.encoding;
        if (options.game) keep_only(*options.game);
    }

    bool has_succeeded() const { return has_succeeded_; }

    void convert(files::Format format) {
        if (!files::holds_several_games(format) && games_.size() > 1) {
            const std::string name = format == files::Format::psq ? "PSQ" : "a RenLib library";
            fail(games_[1].line, name + " holds one game, and there are " + std::to_string(games_.size()) +
                                     "; choose one with --game N");
            return;
        }
        const auto assumed = std::ranges::find_if(games_, &ReadGame::rule_is_assumed);
        if (format != files::Format::moves && format != files::Format::lib && assumed != games_.end()) {
            warn(assumed->line, "no rule is named, so " + std::string(name_of(assumed->record.rules.rule)) +
                                    " is written; --rule gives another");
        }
        std::set<std::string> said;
        for (const ReadGame& game : games_) {
            const record::Written written = files::write_game(game, format, encoding_);
            for (const std::string& warning : written.warnings) {
                if (said.insert(warning).second) warn(game.line, warning);
            }
            if (written.error) fail(line_of_what_is_unfit(game, format), *written.error);
            std::cout << written.text;
        }
    }

    void check() {
        for (const ReadGame& game : games_) {
            const record::Note verdict = game.illegal.value_or(record::Note{game.line, "legal: " + summarise(game)});
            std::cout << files::describe(name_, verdict) << '\n';
            if (game.illegal) has_succeeded_ = false;
        }
    }

    void show() const {
        for (const ReadGame& game : games_) {
            if (&game != games_.data()) std::cout << '\n';
            if (!game.record.black.empty()) std::cout << "Black (X): " << game.record.black << '\n';
            if (!game.record.white.empty()) std::cout << "White (O): " << game.record.white << '\n';
            for (const auto& [title, text] : {std::pair{"Event", &game.record.event},
                                              {"Round", &game.record.round},
                                              {"Place", &game.record.place}}) {
                if (!text->empty()) std::cout << title << ": " << *text << '\n';
            }
            if (const std::string counts = game.tree ? summarise_tree(*game.tree) : ""; !counts.empty())
                std::cout << counts << '\n';
            std::cout << summarise(game) << '\n'
                      << (game.obstacle ? record::draw_board(last_position(*game.tree))
                                        : record::draw_board(game.record));
        }
    }

private:
    static int line_of_what_is_unfit(const ReadGame& game, files::Format format) {
        if (game.obstacle) return game.obstacle->line;
        if (format != files::Format::psq) return game.line;
        const std::size_t index = std::ranges::find(game.record.moves, Move()) - game.record.moves.begin();
        return index < game.move_lines.size() ? game.move_lines[index] : game.line;
    }

    void keep_only(std::size_t number) {
        if (number <= games_.size()) {
            games_ = {games_[number - 1]};
        } else if (!games_.empty()) {
            fail(0, "there is no game " + std::to_string(number) + " among " + std::to_string(games_.size()));
            games_.clear();
        }
    }

    void warn(int line, const std::string& text) const {
        std::cerr << files::describe(name_, {line, "warning: " + text}) + '\n';
    }

    void fail(int line, const std::string& text) {
        std::cerr << files::describe(name_, {line, "error: " + text}) + '\n';
        has_succeeded_ = false;
    }

    std::string name_;
    std::string encoding_;
    std::vector<ReadGame> games_;
    bool has_succeeded_ = true;
};

}  // namespace

bool run(const Options& options) {
    if (options.command == Command::help) std::cout << usage();
    if (options.command == Command::version) std::cout << "gomoku-record " GOMOKU_VERSION "\n";
    bool has_succeeded = true;
    for (const std::string& file : options.files) {
        Job job(file, options);
        if (options.command == Command::convert) job.convert(options.to.value());
        if (options.command == Command::check) job.check();
        if (options.command == Command::show) job.show();
        has_succeeded = has_succeeded && job.has_succeeded();
    }
    return has_succeeded;
}

}  // namespace gomoku::record_tool
