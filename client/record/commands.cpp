#include "client/record/commands.hpp"

#include <algorithm>
#include <iostream>

#include "common/record/diagram.hpp"
#include "common/record/judge.hpp"
#include "common/record/text.hpp"

namespace gomoku::record_tool {
namespace {

using record::ReadGame;

/// Such as "renju, 15x15, 37 moves, black wins with five in a row".
std::string summarise(const ReadGame& game) {
    const Rules& rules = game.record.rules;
    const std::size_t moves = game.record.moves.size();
    std::string text = std::string(name_of(rules.rule)) + (game.rule_is_assumed ? " (assumed), " : ", ");
    if (rules.opening != Opening::free) text.append(name_of(rules.opening)).append(", ");
    text += record::dimensions(rules.size) + ", " + std::to_string(moves) + (moves == 1 ? " move, " : " moves, ");
    text += record::describe_result(game.record.result);
    const bool ends_with_foul = moves > 0 && game.record.result && game.record.result->reason == Reason::forbidden;
    return ends_with_foul ? text + ": " + record::describe_move(moves - 1, game.record.moves.back()) : text;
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
        if (options.game) keep_only(*options.game);
    }

    bool has_succeeded() const { return has_succeeded_; }

    void convert(files::Format format) {
        if (format == files::Format::psq && games_.size() > 1) {
            fail(games_[1].line,
                 "PSQ holds one game, and there are " + std::to_string(games_.size()) + "; choose one with --game N");
            return;
        }
        const auto assumed = std::ranges::find_if(games_, &ReadGame::rule_is_assumed);
        if (format != files::Format::moves && assumed != games_.end()) {
            warn(assumed->line, "no rule is named, so " + std::string(name_of(assumed->record.rules.rule)) +
                                    " is written; --rule gives another");
        }
        for (const ReadGame& game : games_) {
            const record::Written written = files::write(game.record, format);
            for (const std::string& warning : written.warnings) warn(game.line, warning);
            if (written.error) fail(line_of_first_pass(game), *written.error);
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
            std::cout << summarise(game) << '\n' << record::draw_board(game.record);
        }
    }

private:
    /// A pass is all that a format can fail to hold.
    static int line_of_first_pass(const ReadGame& game) {
        const std::size_t index = std::ranges::find(game.record.moves, Move()) - game.record.moves.begin();
        return index < game.move_lines.size() ? game.move_lines[index] : game.line;
    }

    void keep_only(std::size_t number) {
        if (number <= games_.size()) {
            games_ = {games_[number - 1]};
        } else {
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
