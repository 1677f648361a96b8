#include "server/core/study/puzzle_book.hpp"

#include "common/computer/random.hpp"
#include "server/core/study/embedded.hpp"

namespace gomoku::server {
namespace {

std::vector<BuiltInPuzzle> index_built_in_puzzles() {
    std::vector<BuiltInPuzzle> index;
    for (std::string_view rest = embedded::puzzles; !rest.empty(); rest.remove_prefix(index.back().text.size() + 1)) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        const analysis::Puzzle puzzle = analysis::parse_puzzle(line).value();
        index.push_back({{id_of(puzzle), puzzle.rating}, puzzle.game.rules().rule, line});
    }
    return index;
}

}  // namespace

std::span<const BuiltInPuzzle> built_in_puzzles() {
    static const std::vector<BuiltInPuzzle> index = index_built_in_puzzles();
    return index;
}

std::optional<MinedPuzzle> find_puzzle(std::string_view id, Store& store) {
    const auto all = built_in_puzzles();
    const auto found = std::ranges::find_if(all, [id](const BuiltInPuzzle& each) { return each.rated.id == id; });
    if (found == all.end()) return store.puzzles().find(id);
    return MinedPuzzle{analysis::parse_puzzle(found->text).value()};
}

std::string puzzle_of_the_day(WallTime today) {
    constexpr int easiest = 1100;
    constexpr int hardest = 1900;
    std::vector<std::string> ids;
    for (const BuiltInPuzzle& each : built_in_puzzles()) {
        if (each.rated.rating >= easiest && each.rated.rating <= hardest) ids.push_back(each.rated.id);
    }
    std::ranges::sort(ids);  // Which mixes the rules.
    const auto day = std::chrono::floor<std::chrono::days>(today.time_since_epoch()).count();
    return ids.at(static_cast<std::size_t>(day) % ids.size());
}

std::vector<RatedPuzzle> puzzles_near(Rule rule, int rating, std::uint64_t random_bits, Store& store) {
    constexpr std::size_t most_mined_on_each_side = 200;
    constexpr int blur = 200;
    std::vector<RatedPuzzle> puzzles = store.puzzles().near(rule, rating, most_mined_on_each_side);
    for (const BuiltInPuzzle& each : built_in_puzzles()) {
        if (each.rule == rule) puzzles.push_back(each.rated);
    }
    const auto distance = [&](const RatedPuzzle& puzzle) {
        const std::uint64_t bits = random_bits ^ std::hash<std::string>()(puzzle.id);
        return std::abs(puzzle.rating - rating) + computer::Random(bits).below(blur);
    };
    std::ranges::sort(puzzles, {}, distance);
    return puzzles;
}

}  // namespace gomoku::server
