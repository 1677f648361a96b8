#include "client/record/options.hpp"

#include <stdexcept>

#include <getopt.h>

#include "client/files/encoding.hpp"
#include "common/record/text.hpp"

namespace gomoku::record_tool {
namespace {

constexpr auto flags = std::to_array<option>({
    {"to", required_argument, nullptr, 't'},
    {"rule", required_argument, nullptr, 'r'},
    {"size", required_argument, nullptr, 's'},
    {"game", required_argument, nullptr, 'g'},
    {"encoding", required_argument, nullptr, 'e'},
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, 'v'},
    {},
});

template <Named Enum>
Enum word_after(const std::string& flag, std::string_view text) {
    if (const auto value = from_name<Enum>(record::lower_case(text))) return *value;
    throw std::invalid_argument(flag + " must be one of " + list_names<Enum>() + ", not " + record::excerpt(text));
}

int number_after(const std::string& flag, std::string_view text, int least, int most) {
    const auto number = record::parse_integer(text);
    if (number >= least && number <= most) return static_cast<int>(*number);
    throw std::invalid_argument(flag + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
                                ", not " + record::excerpt(text));
}

std::string encoding_named(const std::string& name) {
    if (files::is_known_encoding(name)) return name;
    throw std::invalid_argument("--encoding must be one that iconv -l lists, such as GBK, not " +
                                record::excerpt(name));
}

Command command_named(std::string_view word) {
    if (word == "convert") return Command::convert;
    if (word == "check") return Command::check;
    if (word == "show") return Command::show;
    throw std::invalid_argument("the command must be convert, check or show, not " + record::excerpt(word));
}

/// Within a word of short options, such as -to, getopt has not yet moved on to the next argument.
std::string unknown_option(std::span<char*> arguments) {
    const std::string_view last = arguments[optind - 1];
    const bool is_long = optopt == 0 || (last.starts_with("--") && (optopt == 'h' || optopt == 'v'));
    return is_long ? std::string(last) : std::string{'-', static_cast<char>(optopt)};
}

void check_together(const Options& options) {
    if (options.files.empty()) throw std::invalid_argument("a file is needed, or - for standard input");
    if (options.command != Command::check && options.files.size() > 1) {
        throw std::invalid_argument("only check takes several files");
    }
    if ((options.command == Command::convert) != options.to.has_value()) {
        throw std::invalid_argument(options.to ? "only convert takes --to" : "convert needs --to");
    }
}

}  // namespace

std::string_view usage() {
    return R"(Converts, judges and draws game records. It reads SGF, Piskvork's PSQ and openings,
RenLib's .lib and .pos, PlayOK's downloads, RenjuBase's .bdt, renju.net's .rif, C5, move lists
and the server's JSON.

Usage:
  gomoku-record convert FILE --to moves|sgf|psq|json|lib   Print the games in that format
  gomoku-record check FILE...                              Judge each game, and name an illegal move
  gomoku-record show FILE                                  Draw each game's last position

FILE may be - for standard input. Its format is told by its content.

Options:
  --rule R       freestyle, standard, renju or caro, whatever the file says (default: the file's, or freestyle)
  --size N       The board of games that state none (default: 15)
  --game N       Only the file's Nth game
  --encoding E   The file's, such as GBK, Shift_JIS or windows-1251 (default: UTF-8, what it says, or a guess)
  --help         Print this text
  --version      Print the version

The exit code is 0 on success, 1 if a game is refused or check finds one illegal, and 2 for wrong arguments.
)";
}

Options parse_options(std::span<char*> arguments) {
    Options options;
    const auto next_flag = [arguments] {
        return getopt_long(static_cast<int>(arguments.size()), arguments.data(), ":h", flags.data(), nullptr);
    };
    for (int flag = next_flag(); flag != -1; flag = next_flag()) {
        switch (flag) {
            case 't': options.to = word_after<files::Format>("--to", optarg); break;
            case 'r': options.reading.rule = word_after<Rule>("--rule", optarg); break;
            case 's': options.reading.size = number_after("--size", optarg, min_board_size, max_board_size); break;
            case 'g': options.game = number_after("--game", optarg, 1, record::max_games); break;
            case 'e': options.reading.encoding = encoding_named(optarg); break;
            case 'h': return {.command = Command::help};
            case 'v': return {.command = Command::version};
            case ':': throw std::invalid_argument(record::excerpt(arguments[optind - 1]) + " needs a value");
            default: throw std::invalid_argument(record::excerpt(unknown_option(arguments)) + " is not an option");
        }
    }
    const std::span<char*> words = arguments.subspan(optind);
    if (words.empty()) throw std::invalid_argument("a command is needed: convert, check or show");
    options.command = command_named(words.front());
    options.files.assign(words.begin() + 1, words.end());
    // A judge must not make a move legal by guessing a board for it.
    options.reading.may_enlarge = options.command != Command::check;
    check_together(options);
    return options;
}

}  // namespace gomoku::record_tool
