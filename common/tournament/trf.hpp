#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/tournament/table.hpp"

// FIDE's Tournament Report File, TRF16, in which the opener is `w`.

namespace gomoku::tournament {

/// Any of it may be empty.
struct Heading {
    std::string name;
    std::string arbiter;
    std::string start_date;  ///< By custom YYYY/MM/DD.
    std::string end_date;
    std::string time_control;

    bool operator==(const Heading&) const = default;
};

/// Start numbers are the entrants' numbers, and names are cut to 33 characters. The format has one game a round, so a
/// knockout's deciders and an arena's games are spread over as many rounds as they need.
std::string write_trf(const Table& table, const Heading& heading);

/// An error or a warning, in English. It is safe to print, though it may quote the file.
struct TrfNote {
    int line = 0;  ///< From 1; 0 if it is about the file as a whole.
    std::string text;

    bool operator==(const TrfNote&) const = default;
};

struct TrfReading {
    /// A Swiss or a round robin within the limits, with the default tie-breaks. Entrants are numbered in the order of
    /// their start numbers. Their names are not empty and have no control characters.
    Table table;
    Heading heading;
    std::vector<Bye> requested_byes;  ///< Entered in advance for the round that is to be paired next.
    bool states_rounds = false;       ///< If not, a Swiss is taken to have no more rounds than the file shows.
    std::vector<TrfNote> warnings;
};

/// Gives the first error, if there is one. Precondition: the text is valid UTF-8.
std::variant<TrfReading, TrfNote> read_trf(std::string_view utf8);

}  // namespace gomoku::tournament
