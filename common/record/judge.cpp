#include "common/record/judge.hpp"

#include <algorithm>

#include "common/names.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

std::string why_misplaced(Refusal refusal, int size) {
    return refusal == Refusal::occupied ? "the point is taken" : "the point is off the " + dimensions(size) + " board";
}

std::string why_refused(Refusal refusal, const Game& game, const Move& move) {
    const Rules& rules = game.rules();
    if (refusal == Refusal::not_playing) return "the game is over (" + describe_result(game.result()) + ')';
    if (refusal == Refusal::occupied || refusal == Refusal::off_board) return why_misplaced(refusal, rules.size);
    if (refusal == Refusal::forbidden) {
        std::string foul(name_of(foul_at(game.board(), *move).value()));
        std::ranges::replace(foul, '_', ' ');
        return "it is forbidden to black (" + foul + ')';
    }
    if (game.opening().step() != nullptr) return "the opening does not allow it";
    if (traits_of(rules.rule).has_passes) return "it is too early to pass";
    return "the " + std::string(name_of(rules.rule)) + " rule has no pass";
}

Illegal illegal_move(std::size_t index, const Move& move, Refusal refusal, const std::string& cause) {
    return {.index = index, .refusal = refusal, .text = describe_move(index, move) + " is illegal: " + cause};
}

std::optional<Illegal> play_move(Game& game, const Move& move) {
    const Deed deed = move ? Deed(action::Move{*move}) : Deed(action::Pass{});
    if (const auto refusal = game.check(deed)) {
        return illegal_move(game.moves().size(), move, *refusal, why_refused(*refusal, game, move));
    }
    game.play(deed);
    return std::nullopt;
}

std::optional<Illegal> play_opening(Game& game, const Record& record) {
    const auto illegal_turn = [&game](const std::string& fault) {
        const std::size_t turn = game.opening().deeds().size() + 1;
        return Illegal{.index = game.moves().size(),
                       .text = "turn " + std::to_string(turn) + " of the opening " + fault};
    };
    for (const Deed& deed : record.opening) {
        const std::size_t next = game.moves().size();
        if (game.opening().step() == nullptr) return illegal_turn("comes after its end");
        if (const auto* move = std::get_if<action::Move>(&deed)) {
            if (next >= record.moves.size() || record.moves[next] != move->at) {
                return illegal_turn("is not move " + std::to_string(next + 1) + " of the game");
            }
            if (auto illegal = play_move(game, move->at)) return illegal;
        } else {
            if (game.check(deed)) return illegal_turn("is illegal");
            game.play(deed);
        }
    }
    const bool ends_early = game.opening().step() != nullptr && game.moves().size() < record.moves.size();
    return ends_early ? std::optional(illegal_turn("is missing")) : std::nullopt;
}

std::string_view manner_of(Reason reason) {
    switch (reason) {
        case Reason::five: return "with five in a row";
        case Reason::forbidden: return "by a forbidden move";
        case Reason::board_full: return "on a full board";
        case Reason::passes: return "by two passes";
        case Reason::resign: return "by resignation";
        case Reason::agreement: return "by agreement";
        case Reason::time: return "on time";
        case Reason::abandoned:
        case Reason::aborted: break;
    }
    return "by forfeit";
}

}  // namespace

Verdict judge(const Record& record) {
    Verdict verdict{Game(record.rules), std::nullopt};
    verdict.illegal = play_opening(verdict.game, record);
    if (verdict.illegal) verdict.illegal->in_opening = true;
    while (!verdict.illegal && verdict.game.moves().size() < record.moves.size()) {
        verdict.illegal = play_move(verdict.game, record.moves[verdict.game.moves().size()]);
    }
    return verdict;
}

std::optional<Illegal> find_misplaced(const Record& record) {
    Board board(record.rules.size);
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
        const Move& move = record.moves[index];
        if (!move) continue;
        if (const auto refusal = check_vacant(board, *move)) {
            return illegal_move(index, move, *refusal, why_misplaced(*refusal, board.size()));
        }
        board.place(*move, color_of_move(index));
    }
    return std::nullopt;
}

std::string describe_move(std::size_t index, const Move& move) {
    return "move " + std::to_string(index + 1) + " (" + (move ? to_string(*move) : "pass") + ')';
}

std::string describe_result(const std::optional<Result>& result) {
    if (!result) return "no result";
    if (result->reason == Reason::aborted) return "aborted";
    const std::string outcome = result->winner ? std::string(name_of(*result->winner)) + " wins " : "a draw ";
    return outcome + std::string(manner_of(result->reason));
}

}  // namespace gomoku::record
