#pragma once

#include <QString>
#include <functional>
#include <ostream>
#include <source_location>

/// So that GoogleTest prints a QString as text.
inline void PrintTo(const QString& text, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}

namespace gomoku::test {

/// Runs Qt's event loop until the condition holds. Throws, which fails the test, if it has not within a minute.
void wait_until(const std::function<bool()>& condition, std::source_location caller = std::source_location::current());

}  // namespace gomoku::test
