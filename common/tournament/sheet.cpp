#include "common/tournament/sheet.hpp"

#include <utility>

namespace gomoku::tournament {
namespace {

/// The opener's and the other's.
std::pair<Mark, Mark> marks_of(std::optional<Outcome> result) {
    using enum Mark;
    if (!result) return {pending, pending};
    switch (*result) {
        case Outcome::opener_wins: return {win, loss};
        case Outcome::other_wins: return {loss, win};
        case Outcome::draw: return {draw, draw};
        case Outcome::opener_by_forfeit: return {forfeit_win, forfeit_loss};
        case Outcome::other_by_forfeit: return {forfeit_loss, forfeit_win};
        case Outcome::both_forfeit: break;
    }
    return {forfeit_loss, forfeit_loss};
}

}  // namespace

Entry entry_of(const Board& board, int entrant) {
    const auto [openers, others] = marks_of(board.result);
    return entrant == board.opener ? Entry{openers, board.other, true} : Entry{others, board.opener, false};
}

Entry entry_of(const Bye& bye) {
    switch (bye.kind) {
        case ByeKind::pairing: return {Mark::pairing_bye};
        case ByeKind::full: return {Mark::full_bye};
        case ByeKind::half: return {Mark::half_bye};
        case ByeKind::zero: break;
    }
    return {Mark::zero_bye};
}

char letter_of(Mark mark) {
    switch (mark) {
        case Mark::win: return '1';
        case Mark::draw: return '=';
        case Mark::loss: return '0';
        case Mark::forfeit_win: return '+';
        case Mark::forfeit_loss: return '-';
        case Mark::pending: return ' ';
        case Mark::pairing_bye: return 'U';
        case Mark::full_bye: return 'F';
        case Mark::half_bye: return 'H';
        case Mark::zero_bye:
        case Mark::absent: break;
    }
    return 'Z';
}

int score_of(const Sheet& sheet) {
    int score = 0;
    for (const Entry& entry : sheet) score += entry.score();
    return score;
}

std::vector<Sheet> sheets_by_round(std::span<const Round> rounds, std::size_t entrant_count) {
    std::vector<Sheet> sheets(entrant_count + 1, Sheet(rounds.size()));
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        for (const Board& board : rounds[index].boards) {
            if (board.is_decider) continue;
            for (const int entrant : {board.opener, board.other}) sheets[entrant][index] = entry_of(board, entrant);
        }
        for (const Bye& bye : rounds[index].byes) sheets[bye.entrant][index] = entry_of(bye);
    }
    return sheets;
}

std::vector<Sheet> sheets_of(const Table& table) {
    if (table.system != System::arena) return sheets_by_round(table.rounds, table.entrants.size());
    std::vector<Sheet> sheets(table.entrants.size() + 1);
    for (const Round& round : table.rounds) {
        for (const Board& board : round.boards) {
            for (const int entrant : {board.opener, board.other}) sheets[entrant].push_back(entry_of(board, entrant));
        }
    }
    return sheets;
}

}  // namespace gomoku::tournament
