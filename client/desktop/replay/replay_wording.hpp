#pragma once

#include <QStringList>

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/replay/replay.hpp"
#include "client/desktop/room/move_list.hpp"

namespace gomoku::desktop {

/// Finished games in plain words, in the user's language.
class ReplayWording {
public:
    /// When it began, in local time; empty if that is not known.
    static QString date(const proto::ArchivedGame& game);
    static QString move_count(std::size_t count);
    static QString outcome(const proto::ArchivedGame& game);

    /// Two lines, for the list of a file's games.
    static QString entry(int number, const proto::ArchivedGame& game);

    /// The opening's turns that placed no stone, with a line for those between each two stones.
    static QStringList opening_choices(const proto::ArchivedGame& game);

    /// The game's result or the variation's state, and a line that says more.
    static QString headline(const Replay& replay);
    static QString detail(const Replay& replay);

    /// The study's line, without its root.
    static std::vector<MoveList::Step> steps(const Study& study);

    /// What the node does, such as "H8".
    static QString step_name(const record::Tree& tree, record::NodeId node);

    /// What the players had left at this step of the main line. Empty if that is not known.
    static QString clocks(const Replay& replay);

    /// Empty if all moves are legal.
    static QString fault(const Replay& replay);

    static QString trouble(const FetchTrouble& trouble, const QString& if_not_found);

private:
    /// Empty for a stone or a pass.
    static QString choice(const Deed& deed, const QString& who);
};

}  // namespace gomoku::desktop
