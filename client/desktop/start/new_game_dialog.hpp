#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "proto/request.hpp"

namespace gomoku::desktop {

/// The settings of a new room, or of a game at one computer. It offers only what goes together.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { server, this_computer };

    NewGameDialog(Place place, QWidget* parent);

    proto::request::Create choice() const;

private:
    void add_game_rows();
    void add_clock_rows();
    void add_room_rows(bool visible);

    /// What a preset covers: all but who may see the room.
    proto::Settings game() const;

    /// An opening or a size that does not fit gives way to the default.
    void show_game(const proto::Settings& settings);

    QFormLayout* form_;
    QComboBox* preset_;
    QComboBox* rule_;
    QComboBox* opening_;
    QComboBox* size_;
    QComboBox* fouls_;
    QDoubleSpinBox* minutes_;
    QSpinBox* increment_;
    QSpinBox* per_turn_;
    QComboBox* color_;
    QCheckBox* undo_;
    QCheckBox* public_;
    QLineEdit* password_;
    bool is_showing_ = false;  ///< True while the fields change by show_game(), not by the user.
};

}  // namespace gomoku::desktop
