#include "common/record/judge.hpp"

#include "common/record/position.hpp"
#include "common/record/reading.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

Phrase numbered_move(std::size_t index, const Phrase& point) {
    return phrase("move {number} ({point})", {{"number", index + 1}, {"point", point}});
}

Phrase is_illegal(const Phrase& move, const Phrase& cause) {
    return phrase("{move} is illegal: {cause}", {{"move", move}, {"cause", cause}});
}

Phrase why_misplaced(Refusal refusal, int size) {
    if (refusal == Refusal::occupied) return phrase("the point is taken");
    return phrase("the point is off the {size} board", {{"size", dimensions(size)}});
}

Phrase why_forbidden(Foul foul) {
    switch (foul) {
        case Foul::overline: return phrase("it is forbidden to black (overline)");
        case Foul::double_four: return phrase("it is forbidden to black (double four)");
        case Foul::double_three: break;
    }
    return phrase("it is forbidden to black (double three)");
}

Phrase why_refused(Refusal refusal, const Game& game, const Move& move) {
    const Rules& rules = game.rules();
    if (refusal == Refusal::not_playing)
        return phrase("the game is over ({result})", {{"result", result_phrase(game.result())}});
    if (refusal == Refusal::occupied || refusal == Refusal::off_board) return why_misplaced(refusal, rules.size);
    if (refusal == Refusal::forbidden) return why_forbidden(foul_at(game.board(), *move).value());
    if (game.opening().step() != nullptr) return phrase("the opening does not allow it");
    if (traits_of(rules.rule).has_passes) return phrase("it is too early to pass");
    return phrase("the {rule} rule has no pass", {{"rule", rule_phrase(rules.rule)}});
}

Illegal illegal_move(std::size_t index, const Move& move, Refusal refusal, const Phrase& cause) {
    const Phrase words = is_illegal(move_phrase(index, move), cause);
    return {.index = index, .refusal = refusal, .text = words.english(), .phrase = words};
}

std::optional<Illegal> check_move(const Game& game, std::size_t index, const Move& move) {
    const auto refusal = game.check(deed_of(move));
    if (!refusal) return std::nullopt;
    return illegal_move(index, move, *refusal, why_refused(*refusal, game, move));
}

std::optional<Illegal> play_move(Game& game, const Move& move) {
    auto illegal = check_move(game, game.moves().size(), move);
    if (!illegal) game.play(deed_of(move));
    return illegal;
}

Phrase whose_turn(Color to_move) {
    return to_move == Color::black ? phrase("it is black's turn") : phrase("it is white's turn");
}

std::optional<Illegal> play_opening(Game& game, const Record& record) {
    const auto illegal_turn = [&game](const Phrase& fault) {
        const std::size_t turn = game.opening().deeds().size() + 1;
        const Phrase words = phrase("turn {number} of the opening {fault}", {{"number", turn}, {"fault", fault}});
        return Illegal{.index = game.moves().size(), .text = words.english(), .phrase = words};
    };
    for (const Deed& deed : record.opening) {
        const std::size_t next = game.moves().size();
        if (game.opening().step() == nullptr) return illegal_turn(phrase("comes after its end"));
        if (const auto* move = std::get_if<action::Move>(&deed)) {
            if (next >= record.moves.size() || record.moves[next] != move->at) {
                return illegal_turn(phrase("is not move {number} of the game", {{"number", next + 1}}));
            }
            if (auto illegal = play_move(game, move->at)) return illegal;
        } else {
            if (game.check(deed)) return illegal_turn(phrase("is illegal"));
            game.play(deed);
        }
    }
    const bool ends_early = game.opening().step() != nullptr && game.moves().size() < record.moves.size();
    return ends_early ? std::optional(illegal_turn(phrase("is missing"))) : std::nullopt;
}

Phrase manner_of(Reason reason) {
    switch (reason) {
        case Reason::five: return phrase("with five in a row");
        case Reason::forbidden: return phrase("by a forbidden move");
        case Reason::board_full: return phrase("on a full board");
        case Reason::passes: return phrase("by two passes");
        case Reason::resign: return phrase("by resignation");
        case Reason::agreement: return phrase("by agreement");
        case Reason::time: return phrase("on time");
        case Reason::arbiter: return phrase("by the arbiter's decision");
        case Reason::abandoned:
        case Reason::aborted: break;
    }
    return phrase("by forfeit");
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

Verdict judge_main_line(const Rules& rules, const Tree& tree) {
    Position position(tree.board_size());
    std::size_t nodes = 0;
    for (std::optional node = Tree::root; node && nodes++ <= max_moves; node = tree.first_child(*node)) {
        if (const auto play = tree.play(*node); play && tree.notes(*node).setup.empty()) {
            const Game game = position.as_game(rules.rule, rules.fouls);
            const std::size_t index = position.moves().size();
            if (play->color != game.to_move())
                return {game, illegal_move(index, play->move, Refusal::not_your_turn, whose_turn(game.to_move()))};
            if (auto illegal = check_move(game, index, play->move)) return {game, std::move(illegal)};
        }
        position.enter(tree, *node);
    }
    return {position.as_game(rules.rule, rules.fouls), std::nullopt};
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
    return move_phrase(index, move).english();
}

Phrase move_phrase(std::size_t index, const Move& move) {
    return numbered_move(index, move ? to_string(*move) : phrase("pass"));
}

std::string describe_result(const std::optional<Result>& result) {
    return result_phrase(result).english();
}

Phrase result_phrase(const std::optional<Result>& result) {
    if (!result) return phrase("no result");
    if (result->reason == Reason::aborted) return phrase("aborted");
    const Phrase how = manner_of(result->reason);
    if (result->winner == Color::black) return phrase("black wins {how}", {{"how", how}});
    if (result->winner == Color::white) return phrase("white wins {how}", {{"how", how}});
    return phrase("a draw {how}", {{"how", how}});
}

Phrase rule_phrase(Rule rule) {
    switch (rule) {
        case Rule::standard: return phrase("standard");
        case Rule::renju: return phrase("renju");
        case Rule::caro: return phrase("caro");
        case Rule::freestyle: break;
    }
    return phrase("freestyle");
}

Phrase out_of_turn_phrase(std::size_t index, const Move& move, Color to_move) {
    return is_illegal(move_phrase(index, move), whose_turn(to_move));
}

Phrase off_board_phrase(std::size_t index, const std::string& point, int size) {
    return is_illegal(numbered_move(index, point), why_misplaced(Refusal::off_board, size));
}

}  // namespace gomoku::record
