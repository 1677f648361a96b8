#pragma once

#include <QString>

#include "proto/presets.hpp"

namespace gomoku::desktop {

/// Rules, openings and clocks in plain words, in the user's language. A value that is not known is shown as it came.
class RulesWording {
public:
    static QString preset(proto::Preset preset);
    static QString rule(const proto::Open<Rule>& rule);
    static QString rule_in_full(Rule rule);
    static QString opening(const proto::Open<Opening>& opening);
    static QString settings(const proto::Settings& settings);
    static QString option(const proto::Open<Option>& option);
    static QString foul(const proto::Open<Foul>& foul);

    /// Such as 1:05:00, 9:58 or, near the end, 0:07.4.
    static QString time(Duration time);

    /// Such as 30 s, 5 min or 2 h.
    static QString span(Duration span);

    /// Such as 0.4 s, 12 s or 1:05.
    static QString time_taken(Duration taken);

    // Precondition of these two: it is a turn of the opening.

    /// What the seat to act is to do.
    static QString instruction(const proto::RoomState& room);

    /// The same, for those who look on.
    static QString activity(const proto::RoomState& room);

private:
    static QString task(const proto::RoomState& room);
    static QString doing(const proto::RoomState& room);

    /// The text, and after it the number of fifth moves if that is set and they are still to come.
    static QString with_fifths(const QString& text, const proto::RoomState& room);
};

}  // namespace gomoku::desktop
