#pragma once

#include <QComboBox>
#include <QDialog>

#include "common/rules.hpp"

namespace gomoku::desktop {

/// Asks for the rule and the board of a position that is to be set up.
class PositionDialog : public QDialog {
    Q_OBJECT

public:
    explicit PositionDialog(QWidget* parent);

    Rules choice() const;

private:
    void show_sizes();

    QComboBox* rule_;
    QComboBox* size_;
};

}  // namespace gomoku::desktop
