#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

#include "proto/request.hpp"

namespace gomoku::desktop {

/// The settings of a new room, or of a game at one computer.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { server, this_computer };

    NewGameDialog(Place place, QWidget* parent);

    proto::request::Create choice() const;

private:
    QComboBox* rule_;
    QComboBox* size_;
    QComboBox* color_;
    QCheckBox* undo_;
    QCheckBox* public_;
    QLineEdit* password_;
};

}  // namespace gomoku::desktop
