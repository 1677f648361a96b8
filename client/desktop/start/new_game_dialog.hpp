#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "client/desktop/link/standing.hpp"
#include "client/desktop/profile.hpp"
#include "proto/request.hpp"

namespace gomoku::desktop {

/// The settings of a new room, a challenge, a game at one computer or one against the computer. It offers only what
/// goes together.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { room, shared_board, computer, challenge };

    NewGameDialog(Kind kind, QWidget* parent);

    /// For Kind::computer: starts from these choices. With no server, only offline play is offered.
    void resume(const ComputerGame& last, bool has_server);

    /// For a room or a challenge. A guest sees the choice greyed out, unless the server has no accounts.
    void offer_rating(const Standing& standing);

    /// For Kind::challenge. With none set, the user types a name.
    void set_opponent(const QString& name);

    /// For Kind::challenge: starts from one whose name the server does not know, and says so.
    void amend(const proto::request::Challenge& refused);

    std::string opponent() const { return opponent_->text().trimmed().toStdString(); }

    proto::request::Create choice() const;
    bool is_offline() const;

private:
    void add_opponent_rows();
    void add_game_rows();
    void add_clock_rows();
    void add_room_rows();

    /// Hides the rows that mean nothing for this kind of game.
    void show_rows();

    /// What a preset covers: all but who may see the room.
    proto::Settings game() const;

    /// An opening or a size that does not fit gives way to the default.
    void show_game(const proto::Settings& settings);

    Kind kind_;
    QFormLayout* form_;
    QLineEdit* opponent_;
    QComboBox* level_;
    QComboBox* place_;
    QComboBox* preset_;
    QComboBox* rule_;
    QComboBox* opening_;
    QComboBox* size_;
    QComboBox* fouls_;
    QDoubleSpinBox* minutes_;
    QSpinBox* increment_;
    QSpinBox* per_turn_;
    QComboBox* color_;
    QComboBox* delay_;
    QCheckBox* rated_;
    QCheckBox* undo_;
    QCheckBox* public_;
    QLineEdit* password_;
    bool is_showing_ = false;  ///< True while the fields change by show_game(), not by the user.
};

}  // namespace gomoku::desktop
