#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/record/phrase.hpp"

namespace gomoku::record {

/// What all writers give. Their precondition is that the record's moves are on its board.
struct Written {
    std::string text;                   ///< UTF-8, ending in a line feed; or the bytes of a binary format.
    std::vector<std::string> warnings;  ///< What was left out or changed.
    std::optional<std::string> error;   ///< Why the format cannot hold this game. There is no text then.

    /// The same two, for translation.
    std::vector<Phrase> warning_phrases;
    Phrase error_phrase;

    static Written refused(const Phrase& cause) { return {.error = cause.english(), .error_phrase = cause}; }

    void warn(const Phrase& warning) {
        warnings.push_back(warning.english());
        warning_phrases.push_back(warning);
    }
};

}  // namespace gomoku::record
